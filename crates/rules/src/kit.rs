//! What the file of a packed ruleset is written with.

pub(super) use super::board::{Bits, Board, Symmetry};
pub(super) use super::packed::{Packed, Way};
pub(super) use super::prover::Outlook;
pub(super) use super::shapes::Shapes;
pub(super) use super::{Appearance, Cell, CellKind, CensusRange, Description, Layout, MoveKind};
pub(super) use super::{IllegalPosition, components as groups, flood};
pub(super) use math::Player::{self, Left, Right};
pub(super) use math::Sides;

/// The contents of a grid of plain stones.
pub(super) const STONES: &[CellKind] = &[
    CellKind::new(".·", Appearance::Empty, "Empty", "an empty cell"),
    CellKind::new("xXbB●", Appearance::Stone(Left), "Left", "Left’s stone"),
    CellKind::new("oOwW○", Appearance::Stone(Right), "Right", "Right’s"),
];
