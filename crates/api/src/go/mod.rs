//! Questions about a Go region.

mod line;
mod losses;

pub use losses::Losses;
