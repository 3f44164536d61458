//! Values in a game whose every move covers free cells. Such a game ends, and keeps its value when
//! it is reflected. Broad regions go to the prover, and the rest are solved in full.

use super::pattern::Patterns;
use super::planes::Planes;
use super::stamps::Stamps;
use super::tiles::Tiles;
use crate::geometry::bits::Bits;
use crate::prover::{Estimate, ProofRules, Prover, Summand};
use alloc::vec::Vec;
use math::{Limit, Map, Player, Sides, cost};
use theory::Game;
use theory::values::{Options, Values};

// These are as in Domineering, on which they were measured.
/// With fewer cells, or with no block of 2×2, a region is quicker to solve in full.
const LEAST_CELLS: u32 = 13;
/// With fewer blocks, no proof is begun.
const LEAST_BLOCKS: u32 = 4;
/// The work of laying a tile and splitting what is left, for each word of a set.
const TILE_PRICE: u64 = 70;

/// A set that holds few enough cells for a recursion as deep as play.
pub(super) trait Word: Bits {}

impl Word for u64 {}
impl Word for u128 {}

/// All that is known of the regions whose rows are one `stride` apart.
#[derive(Clone)]
pub(super) struct CoveringSolver<B> {
    regions: Regions<B>,
    prover: Prover<B>,
}

impl<B: Word> CoveringSolver<B> {
    pub fn new(patterns: &Patterns, stride: usize) -> Self {
        let stamps = Stamps::new(patterns, stride);
        let regions =
            Regions { stamps, tiles: Tiles::new(patterns, stride), solved: Map::default() };
        Self { regions, prover: Prover::default() }
    }

    /// Where both players have the same moves all stops are alike, and a proof does not pay. Nor
    /// does one in a region that is two cells wide.
    pub fn value(&mut self, cells: B, values: &mut Values) -> Result<Game, Limit> {
        let stride = self.regions.stamps.stride;
        let blocks = self.regions.blocks(cells);
        let is_thin = stride <= 3 || cells.highest() < 2 * stride;
        let is_broad = cells.count() >= LEAST_CELLS && blocks.count() >= LEAST_BLOCKS && !is_thin;
        if is_broad && !self.regions.tiles.are_shared() {
            self.prover.value(self.regions.least_reflection(cells), &mut self.regions, values)
        } else {
            self.regions.value(cells, values)
        }
    }
}

#[derive(Clone)]
struct Regions<B> {
    stamps: Stamps<B, 1>,
    tiles: Tiles,
    /// Each is shifted to start at bit 0.
    solved: Map<B, Game>,
}

impl<B: Word> Regions<B> {
    const ENTRY_BYTES: u64 = cost::hash_entry_bytes(size_of::<(B, Game)>());
    const TILE_PRICE: u64 = TILE_PRICE * (B::CAPACITY / u64::CAPACITY) as u64;

    /// The corner of each block of 2×2.
    #[inline]
    fn blocks(&self, cells: B) -> B {
        let pairs = cells & cells >> 1;
        pairs & pairs >> self.stamps.stride
    }

    /// The least of the four reflections of `cells`, in the top left corner.
    #[inline]
    fn least_reflection(&self, cells: B) -> B {
        let stride = self.stamps.stride;
        let mut upright = cells >> (cells.lowest() / stride * stride);
        let mut upended = B::EMPTY;
        let mut used_columns = B::EMPTY;
        let mut rows = 0;
        let mut rest = upright;
        while !rest.is_empty() {
            let row = rest & (B::single(stride) - B::ONE);
            upended = upended << stride | row;
            used_columns = used_columns | row;
            rest = rest >> stride;
            rows += 1;
        }
        let left = used_columns.lowest();
        upright = upright >> left;
        upended = upended >> left;
        let last_bit = (rows - 1) * stride + used_columns.highest() - left;
        let half_turned = |image: B| image.reversed() >> (B::CAPACITY - 1 - last_bit);
        upright.min(upended).min(half_turned(upright).min(half_turned(upended)))
    }

    #[inline]
    fn value(&mut self, cells: B, values: &mut Values) -> Result<Game, Limit> {
        match self.solved.get(&(cells >> cells.lowest())) {
            Some(&known) => Ok(known),
            None => self.value_of_new(cells, values),
        }
    }

    #[inline(never)]
    fn value_of_new(&mut self, cells: B, values: &mut Values) -> Result<Game, Limit> {
        let key = cells >> cells.lowest();
        let least = self.least_reflection(cells);
        let value = if least >> least.lowest() == key {
            self.solve(least, values)?
        } else {
            self.value(least, values)?
        };
        values.meter.hold(Self::ENTRY_BYTES);
        self.solved.insert(key, value);
        Ok(value)
    }

    fn solve(&mut self, cells: B, values: &mut Values) -> Result<Game, Limit> {
        let planes = Planes::of_part(Sides { left: [cells], right: [B::EMPTY] });
        let links = self.stamps.links(&planes);
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for index in 0..self.stamps.of_player[player].len() {
                for corner in self.stamps.of_player[player][index].corners(&planes).members() {
                    values.meter.spend_exactly(Self::TILE_PRICE)?;
                    let after = self.stamps.of_player[player][index].applied(planes, corner);
                    let mut option = Game::ZERO;
                    for region in links.split(after.cells()) {
                        let value = self.value(region, values)?;
                        option = values.sum(option, value)?;
                    }
                    if !options[player].contains(&option) {
                        options[player].push(option);
                    }
                }
            }
        }
        values.simplify_common(&mut options)
    }
}

impl<B: Word> ProofRules<B> for Regions<B> {
    fn list_options(
        &mut self,
        cells: B,
        player: Player,
        summands: &mut Vec<Summand<B>>,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let planes = Planes::of_part(Sides { left: [cells], right: [B::EMPTY] });
        let links = self.stamps.links(&planes);
        for index in 0..self.stamps.of_player[player].len() {
            for corner in self.stamps.of_player[player][index].corners(&planes).members() {
                values.meter.spend_exactly(Self::TILE_PRICE / 2)?;
                let after = self.stamps.of_player[player][index].applied(planes, corner);
                for region in links.split(after.cells()) {
                    let is_large = region.count() >= LEAST_CELLS && !self.blocks(region).is_empty();
                    summands.push(if is_large {
                        Summand::Part(self.least_reflection(region))
                    } else {
                        Summand::Solved(self.value(region, values)?)
                    });
                }
                summands.push(Summand::End);
            }
        }
        Ok(())
    }

    fn estimate(&self, cells: B) -> Estimate {
        self.tiles.estimate(cells)
    }
}
