//! Domineering: Left places vertical dominoes on a grid and Right horizontal ones.
//!
//! It has a solver of its own. A position is only a shape, and a quarter turn negates it.

mod broad;
mod cells;
mod full_search;
mod polyominoes;
mod region;
mod ruleset;
mod solver;
mod square;

pub(super) use ruleset::Domineering;
