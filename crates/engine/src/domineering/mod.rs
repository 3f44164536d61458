//! Domineering: Left places vertical dominoes on a grid and Right horizontal ones.

mod grid;
mod polyominoes;
mod region;

pub use grid::{Domino, Grid};
pub use polyominoes::connected_regions;
