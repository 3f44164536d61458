//! How much of a tree the user has asked to see, and how much they may.

use api::{Path, Tree};
use math::Player;

/// Nothing unfolds past this many nodes, which a page still draws within a frame or two.
pub(super) const MOST_NODES: usize = 200;
const MOST_OPTIONS_A_SIDE: usize = MOST_NODES / 4;

/// The nodes that the user has asked to see.
#[derive(Clone, Copy)]
pub(super) struct Wishes<'a> {
    pub(super) opened: &'a [(Player, usize)],
    pub(super) unfolded: &'a [Path],
}

impl Wishes<'_> {
    /// Whether `path` leads to such a node, or is on the way to one.
    pub(super) fn include(&self, path: &[(Player, usize)]) -> bool {
        self.opened.starts_with(path) || self.unfolded.iter().any(|wish| wish.starts_with(path))
    }

    /// How many options a side shows at `path`, besides any that are asked for.
    pub(super) fn options_at(&self, path: &[(Player, usize)]) -> usize {
        let times_unfolded = self.unfolded.iter().filter(|&wish| wish == path).count();
        (Tree::USUAL_OPTIONS * (1 + times_unfolded)).min(MOST_OPTIONS_A_SIDE)
    }
}
