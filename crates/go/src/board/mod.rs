//! The rules of Go, a goban, and the record of a game.

mod captures;
mod cell_set;
mod errors;
mod goban;
mod record;
mod rectangle;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use captures::{Geometry, Stones};
pub(crate) use cell_set::{CellSet, SquareGrid};
pub use errors::{IllegalMove, PlayError};
pub use goban::Goban;
pub use record::{Record, RecordEntry, RecordNode};
pub use rectangle::Rectangle;
pub use text::GobanTextError;
