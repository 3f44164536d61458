//! Domineering: Left places vertical dominoes on a grid and Right horizontal ones.

mod grid;
mod known;
mod polyominoes;
mod region;

pub use grid::{Domino, Grid};
pub(crate) use known::Known;
pub use polyominoes::connected_regions;
