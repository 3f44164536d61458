//! What the searches of boards keep, and the ways in that they share: from regions to fights, and
//! from fights to a packed board.

use super::fights::{Choices, FightId, Fights, Part};
use super::packed_board::{PackedBoard, Packing};
use super::stop_search::StopSearch;
use crate::values::{Cut, Game};
use crate::walls::{Thermograph, WallBuilder};
use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Limit, Map, Meter, Number, Piecewise, Player, Sides, cost};

/// With fewer fights than this, the walls come about as quickly as a stop, and serve later
/// questions too.
const FEWEST_PACKED: usize = 12;

/// A list of fights whose walls are known.
pub(super) struct Solved {
    pub(super) thermograph: Thermograph,
    /// Who moves last tells a number from a position of temperature 0.
    pub(super) stops: Sides<Cut>,
}

/// A board as a sorted list of fights, and the number that is carried outside them.
pub(super) struct SplitBoard {
    pub(super) fights: Vec<FightId>,
    pub(super) offset: Number,
}

/// All that has been found out about boards.
#[derive(Clone, Default)]
pub struct SumCache {
    pub(super) fights: Fights,
    pub(super) solved: Map<Box<[FightId]>, Rc<Solved>>,
    /// The memory that `solved` has been charged for.
    pub(super) solved_bytes: u64,
    /// What a player gets by starting in a list of fights plus the switch `{t|-t}`.
    pub(super) with_switch: Map<(Box<[FightId]>, Player), Piecewise>,
    /// The search for the stops of the boards that fit the last packing.
    pub(super) stop_search: Option<Box<StopSearch>>,
    /// No more packings are tried after one fails, since later boards are most often parts of the
    /// one that could not be packed.
    has_refused_packing: bool,
}

/// The cache of boards, with the walls and values of their regions.
pub struct SumSolver<'a> {
    pub cache: &'a mut SumCache,
    pub walls: WallBuilder<'a>,
}

impl<'a> SumSolver<'a> {
    #[inline]
    pub(super) fn meter(&self) -> &'a Meter {
        self.walls.values.meter
    }

    pub(super) fn split_region(&mut self, region: Game) -> Result<Part, Limit> {
        self.meter().spend(cost::PLACE_REGION)?;
        self.cache.fights.split(region, &mut self.walls.values)
    }

    pub(super) fn split_board(&mut self, regions: &[Game]) -> Result<SplitBoard, Limit> {
        let mut fights = Vec::new();
        let mut offset = Number::ZERO;
        for &region in regions {
            let part = self.split_region(region)?;
            offset = offset + self.cache.fights.add(&mut fights, part);
            if offset.is_too_long() {
                return Err(Limit::Digits);
            }
        }
        Ok(SplitBoard { fights, offset })
    }

    pub(super) fn undominated(
        &mut self,
        fights: &[FightId],
        player: Player,
    ) -> Result<Choices, Limit> {
        self.cache.fights.undominated(fights, player, &mut self.walls.values)
    }

    /// The most moves that can be made in `fights`.
    pub(super) fn longest_game(&self, fights: &[FightId]) -> u64 {
        let games = fights.iter().map(|&fight| self.cache.fights.game(fight));
        games.map(|game| u64::from(self.walls.values.height(game))).sum()
    }

    /// `fights` in machine words, and the search that can take it so, if that is possible and worth
    /// while. The last packing is kept for as long as boards fit it.
    pub(super) fn pack(
        &mut self,
        fights: &[FightId],
    ) -> Result<Option<(PackedBoard, &mut StopSearch)>, Limit> {
        let mut board = self.pack_as_before(fights);
        if board.is_none() && fights.len() >= FEWEST_PACKED && !self.cache.has_refused_packing {
            let packing = Packing::new(fights, &mut self.cache.fights, &mut self.walls)?;
            self.cache.has_refused_packing = packing.is_none();
            if let Some(old_search) = &self.cache.stop_search {
                self.meter().release(old_search.bytes());
            }
            self.cache.stop_search = packing.map(|packing| Box::new(StopSearch::new(packing)));
            board = self.pack_as_before(fights);
        }
        Ok(board.zip(self.cache.stop_search.as_deref_mut()))
    }

    fn pack_as_before(&self, fights: &[FightId]) -> Option<PackedBoard> {
        self.cache.stop_search.as_ref()?.packing.pack(fights)
    }
}
