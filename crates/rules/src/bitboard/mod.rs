//! Games of pieces on a grid or a strip. Their rules are written once, on sets of bits, and serve
//! the page, the solver and the census alike.

mod adapter;
mod census;
mod contest;
mod key;
mod playing;
mod position;
mod ruleset;
mod solver;

pub use key::Symmetry;
pub use position::Bitboard;
pub use ruleset::{BitMove, BitboardRuleset};
