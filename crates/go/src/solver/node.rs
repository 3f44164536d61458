//! What is stored for one position of a search, and for one move.
//!
//! The meter is charged for their sizes, so a larger field shortens every search that memory ends.

use super::layout::Position;
use super::lines::LinePair;
use math::{Player, Sides};

pub(super) type NodeId = u32;
/// Stands for an index that there is none of yet. An `Option` would double its size.
pub(super) const NO_INDEX: u32 = u32::MAX;

/// What one player is sure of.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bounds {
    pub(super) walls: LinePair,
    pub(super) scaffolds: LinePair,
}

/// What is known of a position without any search.
#[derive(Clone, Copy)]
pub(super) struct Assessment {
    pub(super) sure_half_points: Sides<u8>,
    pub(super) open_points: u8,
    /// Black's area less White's, if play stopped now.
    pub(super) score: i8,
}

impl Assessment {
    #[inline]
    pub(super) fn score_of(&self, player: Player) -> i8 {
        player.pick(self.score, -self.score)
    }
}

/// A ko that the komaster has just taken, and must go on with.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TakenKo {
    pub(super) komaster: Player,
    /// The bit of the point at which it cannot be taken back.
    pub(super) retake: u8,
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) taken_ko: Option<TakenKo>,
    pub(super) assessment: Assessment,
    /// With Black as komaster, and with White too unless `second_bounds` says where those are.
    pub(super) bounds: Sides<Bounds>,
    pub(super) second_bounds: u32,
    /// Where each player's moves start in the list of all, once they are listed.
    pub(super) first_move: Sides<u32>,
    pub(super) move_count: Sides<u8>,
    /// How often each player is to move here on the way to the question in hand.
    pub(super) visits: Sides<u8>,
    /// The last round of the search that asked about it, or 0.
    pub(super) round: u8,
}

impl Node {
    #[inline]
    pub(super) fn depends_on_komaster(&self) -> bool {
        self.second_bounds != NO_INDEX
    }
}

/// Most moves are never followed, so where one leads is a node only once it has been.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) to: NodeId,
    /// The bit of its point.
    pub(super) point: u8,
    /// The points that it settles for the mover.
    pub(super) gain: i8,
    /// A move that takes a ko is listed once for each komaster.
    pub(super) komaster: Option<Player>,
    /// Of the position that it leads to.
    pub(super) assessment: Assessment,
}

impl Move {
    #[inline]
    pub(super) fn node(&self) -> Option<NodeId> {
        (self.to != NO_INDEX).then_some(self.to)
    }

    #[inline]
    pub(super) fn suits(&self, komaster: Player) -> bool {
        self.komaster != Some(komaster.opponent())
    }
}
