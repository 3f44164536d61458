//! What follows from a position: its values, moves, thermographs and lines of best play.
//!
//! Each is a method of [`Position`](crate::Position), which keeps what has been worked out. A form
//! that needs a komaster is solved as a graph, and every other form through canonical values.

mod best_moves;
mod calls;
mod cancelling;
mod cgsuite;
mod doubling;
mod game_move;
mod go;
mod ko_graph;
mod ko_offsets;
mod kos;
mod lines;
mod moves;
mod ordinal_sums;
mod parts;
mod refusals;
mod simplification;
mod starts;
mod stop_ranks;
mod text;
mod thermographs;
mod values;
mod winner_search;
mod winning;

pub use game_move::{Move, MoveLocation};
pub use starts::Start;
