//! What follows from a position: its values, moves, thermographs and lines of best play.
//!
//! Each is a method of [`Position`](crate::Position), which keeps what has been worked out. A form
//! that needs a komaster is solved as a graph, and every other form through canonical values.

mod evaluate;
mod go;
mod kos;
mod lines;
mod moves;
mod stop_ranks;
mod winning;

pub use lines::Line;
pub use moves::{Move, MoveLocation};
