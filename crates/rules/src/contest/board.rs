//! Where a large part is played.

use super::arena::{Arena, arena};
use super::key::{PositionKey, hash};
use super::rules::ContestRules;
use crate::geometry::graph::Edge;
use crate::search::Half;
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A rectangle or a graph, under one ruleset. Each has an arena of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// A hash of the ruleset.
    pub(crate) game: PositionKey,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) edges: Vec<Edge>,
}

impl Board {
    pub(crate) fn arena<B: Half + 'static>(
        &self,
        rules: Box<dyn ContestRules<B>>,
    ) -> Box<dyn Arena> {
        // The same bits are the same cells in every strip, however long.
        let width = if self.rows == 1 { 0 } else { self.columns };
        arena(rules, self.game, hash(&(width, &self.edges)))
    }
}
