//! What the search for a winner asks of a ruleset, beyond what the search for values does.

use super::key::PositionKey;
use super::outlook::Appraisal;
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::search::{Part, SearchRules};
use math::Sides;

/// The sizes of the parts whose values are worth having. Any sizes give the same answers.
#[derive(Clone, Copy)]
pub struct Reach {
    /// A part of this size or less is always replaced by its value.
    pub small: u32,
    /// One of this size or less is, if the sum has a larger part.
    pub beside_larger: u32,
}

/// The rules, on parts in which the same bits always mean the same cells.
pub(crate) trait ContestRules<B> {
    /// Their options, and the keys that have every symmetry.
    fn search_rules(&self) -> &dyn SearchRules<B>;

    /// One of the parts of a position, given by its `cells`.
    fn part(&self, grid: &Grid, cells: &[Cell]) -> Part<B>;

    fn size(&self, part: Part<B>) -> u32;

    fn reach(&self) -> Reach;

    /// The keys of `part`, by the player to move, with only those symmetries that cost little.
    /// They need differ only from those of other parts under these same rules.
    fn quick_keys(&self, part: Part<B>) -> Sides<PositionKey>;

    /// Whether the quick keys miss symmetries that save more than they cost near the start of play.
    fn has_further_symmetries(&self) -> bool;

    /// Whether both players always have the same moves.
    fn is_impartial(&self) -> bool {
        false
    }

    fn appraise(&self, part: Part<B>) -> Appraisal;
}
