//! Positions that repeat, under Berlekamp's komaster model (*The Economist's View of Combinatorial
//! Games*, 1996). `docs/kos.md` has the equations.
//!
//! A [`Graph`] and a komaster give a system of `equations`. A [`Solution`] closes in on its answer
//! with a `bound` from either side, in the order of its `dependencies`.

mod bound;
mod components;
mod dependencies;
mod equations;
mod graph;
mod play;
mod ply;
mod solution;

pub use graph::{Edge, Graph, Node, OnePlayerCycle};
pub use play::Play;
pub use ply::Ply;
pub use solution::Solution;
