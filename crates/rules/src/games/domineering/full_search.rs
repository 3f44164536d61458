//! Values of connected regions, by trying every sensible domino.

use super::region::{OrientedRegion, Region, Word, joined_to, split};
use super::square;
use crate::patterns::sensible_starts;
use alloc::vec::Vec;
use math::{Limit, Map, Player, Sides};
use theory::Game;
use theory::values::{Options, Values};

/// At 16 bytes a slot, the cache of recent regions stays in the processor's second cache.
const RECENT_SLOT_BITS: u32 = 14;
/// What the meter holds for each region that is solved.
const REGION_BYTES: u64 = 48;
/// The work of placing a domino and splitting what is left.
const PLACEMENT_ON_THE_SQUARE: u64 = 30;
const PLACEMENT_ON_ONE_WORD: u64 = 60;
const PLACEMENT_ON_TWO_WORDS: u64 = 110;
/// The work of finding the two sides of a bridge.
const BRIDGE: u64 = 12;

#[inline]
pub(super) fn placement_price<B: Word>(stride: usize) -> u64 {
    if size_of::<B>() > size_of::<u64>() {
        PLACEMENT_ON_TWO_WORDS
    } else if stride == square::STRIDE {
        PLACEMENT_ON_THE_SQUARE
    } else {
        PLACEMENT_ON_ONE_WORD
    }
}

#[derive(Clone)]
pub(super) struct SolvedRegions {
    /// Every region that has been solved, by [`Region::key`].
    all: Map<u128, Game>,
    /// Some, as they last came up. Turning a region costs several times more than looking here.
    recent: Vec<RecentRegion>,
}

impl Default for SolvedRegions {
    fn default() -> Self {
        let empty_slot = RecentRegion { key: 0, value: Game::ZERO };
        Self { all: Map::default(), recent: alloc::vec![empty_slot; 1 << RECENT_SLOT_BITS] }
    }
}

#[derive(Clone, Copy)]
struct RecentRegion {
    /// No region has the key 0.
    key: u64,
    value: Game,
}

impl RecentRegion {
    const STRIDE_BITS: u32 = 5;

    /// The cells and the stride in one word, if they fit.
    #[inline]
    fn key<B: Word>(cells: B, stride: usize) -> Option<u64> {
        // A shift keeps every cell's neighbours, and so the value.
        let shifted = cells >> cells.lowest();
        if shifted >= B::from(1 << (u64::BITS - Self::STRIDE_BITS)) {
            return None;
        }
        Some(shifted.low_bits() << Self::STRIDE_BITS | stride as u64)
    }

    /// Fibonacci hashing.
    #[inline]
    fn slot(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - RECENT_SLOT_BITS)) as usize
    }
}

pub(super) struct FullSearch<'a, 'values> {
    pub solved: &'a mut SolvedRegions,
    pub values: &'a mut Values<'values>,
}

impl FullSearch<'_, '_> {
    #[inline]
    pub fn value(&mut self, oriented: OrientedRegion) -> Result<Game, Limit> {
        let value = match self.solved.all.get(&oriented.region.key()) {
            Some(&known) => known,
            None => self.solve(oriented.region)?,
        };
        if oriented.is_turned { self.values.negative(value) } else { Ok(value) }
    }

    /// The value of connected `cells`.
    #[inline]
    pub fn value_of_bits<B: Word>(&mut self, cells: B, stride: usize) -> Result<Game, Limit> {
        let recent_key = RecentRegion::key(cells, stride);
        if let Some(key) = recent_key {
            let recent = self.solved.recent[RecentRegion::slot(key)];
            if recent.key == key {
                return Ok(recent.value);
            }
        }
        let value = self.value(OrientedRegion::from_bits(cells, stride))?;
        if let Some(key) = recent_key {
            self.solved.recent[RecentRegion::slot(key)] = RecentRegion { key, value };
        }
        Ok(value)
    }

    #[inline(never)]
    fn solve(&mut self, region: Region) -> Result<Game, Limit> {
        let value = match region.on_one_word() {
            Some(cells) => self.solve_bits(cells, region.stride)?,
            None => self.solve_bits(region.cells, region.stride)?,
        };
        self.solved.all.insert(region.key(), value);
        self.values.meter.hold(REGION_BYTES);
        Ok(value)
    }

    fn solve_bits<B: Word>(&mut self, cells: B, stride: usize) -> Result<Game, Limit> {
        if let Some((side, value)) = self.side_of_a_bridge(cells, stride, u32::MAX)? {
            let rest = self.value_of_bits(cells ^ side, stride)?;
            return self.values.sum(value, rest);
        }
        let mut options = self.options(cells, stride)?;
        self.values.simplify_common(&mut options)
    }

    /// Conway's splitting theorem. Let a cell that only one player can cover be all that joins A to B.
    /// That player does no worse than in A + (B with the cell), and no better than if both sides had
    /// it. So if the cell leaves the value of A as it is, the whole is that sum.
    ///
    /// This gives such an A of at most `most_cells`, with its value.
    pub fn side_of_a_bridge<B: Word>(
        &mut self,
        cells: B,
        stride: usize,
        most_cells: u32,
    ) -> Result<Option<(B, Game)>, Limit> {
        for (along, across) in [(stride, 1), (1, stride)] {
            let between_two = cells & cells >> along & cells << along;
            let bridges = between_two & !(cells << across | cells >> across);
            for bridge in bridges.members() {
                let mut smaller = joined_to(bridge >> along, cells ^ bridge, stride);
                let mut larger = cells ^ bridge ^ smaller;
                if smaller.count() > larger.count() {
                    core::mem::swap(&mut smaller, &mut larger);
                }
                self.values.meter.spend_exactly(BRIDGE)?;
                if smaller.count() <= 1 {
                    continue;
                }
                for side in [smaller, larger] {
                    if side.count() > most_cells {
                        break;
                    }
                    let value = self.value_of_bits(side, stride)?;
                    if value == self.value_of_bits(side | bridge, stride)? {
                        return Ok(Some((side, value)));
                    }
                }
            }
        }
        Ok(None)
    }

    fn options<B: Word>(&mut self, cells: B, stride: usize) -> Result<Sides<Options>, Limit> {
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            let (along, across) = player.pick((stride, 1), (1, stride));
            for start in sensible_starts(cells, along, across).members() {
                self.values.meter.spend_exactly(placement_price::<B>(stride))?;
                options[player].push(self.sum_of_regions(cells ^ start ^ start << along, stride)?);
            }
        }
        Ok(options)
    }

    #[inline]
    fn sum_of_regions<B: Word>(&mut self, cells: B, stride: usize) -> Result<Game, Limit> {
        let mut total = Game::ZERO;
        for region in split(cells, stride) {
            let value = self.value_of_bits(region, stride)?;
            total = self.values.sum(total, value)?;
        }
        Ok(total)
    }
}
