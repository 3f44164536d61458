//! Grids and graphs as they are written between the quotes of a term.

pub mod read_graph;
pub mod read_grid;
pub mod write_graph;
