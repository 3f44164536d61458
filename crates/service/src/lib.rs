//! Answers questions.

mod analysis;
mod board;
mod census;
mod comparison;
mod details;
mod focus;
mod game;
mod go;
mod grid;
mod ko;
mod notice;
mod sente;
mod session;
mod stops;
mod study;
mod summary;
mod tree;
mod walls;
mod winning;

use api::*;
pub use session::Session;

/// The characters that a label in a list or on a figure may take.
const SHORT_LABEL: usize = 36;
/// The characters that a label on a line of its own may take.
const LONG_LABEL: usize = 120;
/// The thousandths of the budget, about 30 ms, that a report spends on what it could do without.
const BRIEF_EFFORT: u32 = 5;
/// The effort for a canonical form that only adds a remark.
const LEAST_EFFORT: u32 = 1;
/// The whole budget, in thousandths.
const WHOLE_BUDGET: u32 = 1000;
