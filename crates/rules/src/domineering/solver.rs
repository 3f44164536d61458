//! Values of connected regions, found on bitboards.

use super::broad::{Placed, is_broad, placed};
use super::region::{Bits, Region};
use crate::prover::Prover;
use crate::ruleset::Solver;
use crate::{Cell, Diagram};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Map, Player, Sides};
use theory::Game;
use theory::values::{Options, Values};

/// At 16 bytes a slot, the table of recent regions stays in the processor's second cache.
const RECENT_BITS: u32 = 14;
const REGION_BYTES: u64 = 48;
/// The work of placing a domino and splitting what is left, on one word and on two.
pub(super) const PLACEMENT: [u64; 2] = [70, 130];

#[derive(Clone, Default)]
pub(super) struct Bitboards {
    in_full: InFull,
    prover: Prover<Placed>,
}

#[derive(Clone, Default)]
pub(super) struct InFull {
    /// Every region that has been solved, in its standard orientation.
    standard: Map<u128, Game>,
    /// Some, as they last came up. Turning a region costs several times more than looking here.
    /// The key 0 marks an empty slot.
    recent: Vec<(u64, Game)>,
}

impl Solver for Bitboards {
    fn solve(
        &mut self,
        whole: &Diagram,
        parts: &[Vec<Cell>],
        values: &mut Values,
    ) -> Result<Options, Limit> {
        // A region that is too large is refused before any work is spent on the others.
        let regions: Result<Vec<_>, _> = parts
            .iter()
            .map(|it| Region::from_grid(&whole.grid.cut_down_to(it, super::FILLED)))
            .collect();
        let Self { in_full, prover } = self;
        in_full.recent.resize(1 << RECENT_BITS, (0, Game::ZERO));
        let value = |part: (Region, bool)| match is_broad(part.0) {
            true => prover.value(placed(part), in_full, values),
            false => Search { known: in_full, values }.region_value(part),
        };
        regions?.into_iter().map(value).collect()
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

pub(super) struct Search<'a, 'b> {
    pub(super) known: &'a mut InFull,
    pub(super) values: &'a mut Values<'b>,
}

impl Search<'_, '_> {
    #[inline]
    fn region_value(&mut self, (region, turned): (Region, bool)) -> Result<Game, Limit> {
        let value = match self.known.standard.get(&region.key()) {
            Some(&known) => known,
            None => self.solve_region(region)?,
        };
        if turned { self.values.negative(value) } else { Ok(value) }
    }

    #[inline(never)]
    fn solve_region(&mut self, region: Region) -> Result<Game, Limit> {
        let value = match region.on_one_word() {
            Some(cells) => self.new_value(cells, region.stride),
            None => self.new_value(region.cells, region.stride),
        }?;
        self.known.standard.insert(region.key(), value);
        self.values.meter.hold(REGION_BYTES);
        Ok(value)
    }

    fn new_value<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Game, Limit> {
        if let Some(value) = self.across_a_bridge(cells, stride)? {
            return Ok(value);
        }
        let mut options = self.placements(cells, stride)?;
        self.values.simplify_common(&mut options)
    }

    /// Conway's splitting theorem. Let a cell that only one player can cover be all that joins A to B.
    /// That player does no worse than in A + (B with the cell), and no better than if both sides had
    /// it. So if the cell leaves the value of A as it is, the whole is that sum.
    fn across_a_bridge<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Option<Game>, Limit> {
        for (step, aside) in [(stride, 1), (1, stride)] {
            let inner = cells & cells >> step & cells << step;
            let mut bridges = inner ^ inner & (cells << aside | cells >> aside);
            while bridges != B::EMPTY {
                let bridge = B::from(1) << bridges.first();
                bridges = bridges ^ bridge;
                let first = connected(bridge >> step, cells ^ bridge, stride);
                let mut sides = [first, cells ^ bridge ^ first];
                if sides[0].count() > sides[1].count() {
                    sides.reverse();
                }
                self.values.meter.spend_exactly(PLACEMENT[size_of::<B>() / size_of::<u128>()])?;
                for side in sides.into_iter().filter(|_| sides[0].count() > 1) {
                    let value = self.connected_value(side, stride)?;
                    if value == self.connected_value(side | bridge, stride)? {
                        let rest = self.connected_value(cells ^ side, stride)?;
                        return self.values.sum(value, rest).map(Some);
                    }
                }
            }
        }
        Ok(None)
    }

    fn placements<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Sides<Options>, Limit> {
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            let step = player.pick(stride, 1);
            let mut anchors = cells & cells >> step;
            while anchors != B::EMPTY {
                let anchor = B::from(1) << anchors.first();
                anchors = anchors ^ anchor;
                self.values.meter.spend_exactly(PLACEMENT[size_of::<B>() / size_of::<u128>()])?;
                let option = self.split_value(cells ^ anchor ^ anchor << step, stride)?;
                if !options[player].contains(&option) {
                    options[player].push(option);
                }
            }
        }
        Ok(options)
    }

    #[inline]
    fn split_value<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Game, Limit> {
        let mut rest = cells & neighbours(cells, stride);
        let mut total = Game::ZERO;
        while rest != B::EMPTY {
            let region = connected(B::from(1) << rest.first(), rest, stride);
            rest = rest ^ region;
            let value = self.connected_value(region, stride)?;
            total = self.values.sum(total, value)?;
        }
        Ok(total)
    }

    #[inline]
    pub(super) fn connected_value<B: Bits>(
        &mut self,
        cells: B,
        stride: u32,
    ) -> Result<Game, Limit> {
        // A shift keeps every cell's neighbours, and so the value.
        let shifted = cells >> cells.first();
        let key = (shifted < B::from(1 << 59)).then(|| shifted.low_word() << 5 | u64::from(stride));
        if let Some(key) = key
            && self.known.recent[slot(key)].0 == key
        {
            return Ok(self.known.recent[slot(key)].1);
        }
        let value = self.region_value(Region::from_bits(cells, stride))?;
        key.into_iter().for_each(|key| self.known.recent[slot(key)] = (key, value));
        Ok(value)
    }
}

#[inline]
pub(super) fn neighbours<B: Bits>(bits: B, stride: u32) -> B {
    bits << 1 | bits >> 1 | bits << stride | bits >> stride
}

/// The cells of `within` that `seed` is joined to.
#[inline]
pub(super) fn connected<B: Bits>(seed: B, within: B, stride: u32) -> B {
    let spread = |bits: B| bits | neighbours(bits, stride) & within;
    let (mut region, mut grown) = (B::EMPTY, seed);
    while grown != region {
        region = spread(spread(grown));
        grown = spread(region);
    }
    region
}

#[inline]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - RECENT_BITS)) as usize
}
