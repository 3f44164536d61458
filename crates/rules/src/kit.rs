//! What the file of a packed ruleset is written with.

pub(super) use super::board::{Bits, Board, Symmetry, flood, groups};
pub(super) use super::packed::{Packed, Way};
pub(super) use super::prover::Outlook;
pub(super) use super::shapes::Shapes;
pub(super) use super::{Cell, CensusRange, Content, Description, Layout, Look, Manner};
pub(super) use math::Player::{self, Left, Right};
pub(super) use math::Sides;

/// The contents of a grid of plain stones.
pub(super) const STONES: &[Content] = &[
    Content::new(".·", Look::Empty, "Empty", "an empty cell"),
    Content::new("xXbB●", Look::Stone(Left), "Left", "Left’s stone"),
    Content::new("oOwW○", Look::Stone(Right), "Right", "Right’s"),
];
