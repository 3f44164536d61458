//! The answers that only a Go region has.

mod endings;
mod line;
mod losses;

pub(crate) use endings::report as endings;
pub use losses::Losses;
pub(crate) use losses::report as losses;
