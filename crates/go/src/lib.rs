//! Go endgames: a board with marked regions, and the exact walls of a region. `docs/go.md` has the
//! definitions and the method.

#![no_std]

extern crate alloc;

mod bounds;
mod diagram;
mod endgame;
mod ending;
mod examples;
mod goban;
mod lines;
mod marking;
mod record;
mod region;
mod search;
mod sensible;
#[cfg(feature = "files")]
mod sgf;
mod solver;
mod stones;
mod sure;
#[cfg(test)]
mod tests;

pub use endgame::{Endgame, EndgameRegion};
pub use ending::Ending;
pub use examples::EXAMPLES;
pub use goban::{Goban, IllegalMove};
pub use marking::MarkedRegion;
pub use marking::Rectangle;
pub use record::{Record, RecordEntry};
pub use region::Region;
pub use sensible::SensiblePosition;
#[cfg(feature = "files")]
pub use sgf::{is_board, read, write_sgf};
pub use solver::MoveBounds;
pub use solver::{Solver, Watcher};
