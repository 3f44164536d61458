//! Answers about a Go region.

mod endings;
mod losses;

pub(crate) use endings::report as endings;
pub(crate) use losses::report as losses;
