//! Go endgames: a board with marked regions, and the exact walls of a region. `docs/go.md` has the
//! definitions and the method.
//!
//! ```
//! use thermograph::rules::go::Goban;
//! use thermograph::{Position, Store};
//!
//! let diagram = "$$ ------------\n$$ X S S S S O\n$$ X X X O O O";
//! let text = Goban::from_diagram(diagram)?.start.regions()[0].region.term();
//! let mut store = Store::new();
//! let mut position = Position::read(&text, &mut store)?;
//! let walls = position.thermographs_by_komaster(position.root(), &mut store)?;
//! assert_eq!(walls.left.temperature.to_string(), "1");
//! # Ok::<(), thermograph::Error>(())
//! ```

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
pub(crate) use sensible::Sensible;
pub use solver::Offer;
pub(crate) use solver::{Solver, Watcher};
