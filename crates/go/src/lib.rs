//! Go endgames: a board with marked regions, and the exact walls of a region. `docs/go.md` has the
//! definitions and the method.

#![no_std]

extern crate alloc;

mod bounds;
mod diagram;
mod ending;
mod goban;
mod lines;
mod marking;
mod record;
mod region;
mod search;
mod sensible;
mod solver;
mod stones;
mod sure;
#[cfg(test)]
mod tests;

pub use ending::Ending;
pub use goban::{Goban, Illegal};
pub use marking::Marked;
pub use record::{Record, Step};
pub use region::Region;
pub use sensible::Sensible;
pub use solver::Offer;
pub use solver::{Solver, Watcher};
