//! Games whose rules are patterns, as in `rules(left: "xo" -> ".x" any)`.
//!
//! The page links the modules that read and play them: `pattern`, `error`, `read`, `pieces` and
//! `playing`. The others find values, and are reached only through a solver or a census.

mod census;
mod contest;
mod covering;
mod covering_contest;
mod dominoes;
mod error;
mod pattern;
mod pieces;
mod planes;
mod playing;
mod read;
mod searching;
mod sensible_dominoes;
mod solver;
mod stamps;
mod studied;
mod symmetry;
mod tiles;

pub(crate) use census::{census, census_range};
pub(crate) use dominoes::estimate_domineering;
pub use error::{PatternError, PatternErrorKind};
pub use pattern::{Direction, Pattern, Patterns};
pub(crate) use pieces::{blank, cell_kinds};
pub(crate) use playing::{actions, after};
pub(crate) use sensible_dominoes::sensible_starts;
pub(crate) use solver::PatternSolver;
pub(crate) use stamps::parts;
pub(crate) use symmetry::negative;
