//! Regions with a broad inside, which go to the prover. Thin ones soon fall apart, and are solved in full.
//!
//! The prover knows a region by its [`OrientedRegion::key`].

use super::full_search::{FullSearch, SolvedRegions, placement_price};
use super::region::{OrientedRegion, Region, Word, domino_starts, split};
use crate::geometry::bits::Bits;
use crate::patterns::{estimate_domineering, sensible_starts};
use crate::prover::{Estimate, ProofRules, Summand};
use alloc::vec::Vec;
use math::{Limit, Player};
use theory::Game;
use theory::values::Values;

/// With fewer cells, no proof is begun.
const LEAST_CELLS: u32 = 13;
/// A part with no more cells is quicker to solve in full.
const MOST_CELLS_IN_FULL: u32 = 10;
/// With fewer blocks, no proof is begun.
const LEAST_BLOCKS: u32 = 4;
/// A region that is two cells wide is thin however long it is, as it has few shapes to fall into.
const LEAST_WIDTH: usize = 3;

/// Whether a proof is begun on `region`.
pub(super) fn is_broad(Region { cells, stride }: Region) -> bool {
    let width = stride - 1;
    width >= LEAST_WIDTH && cells.count() >= LEAST_CELLS && blocks(cells, stride) >= LEAST_BLOCKS
}

/// How many blocks of 2×2 `cells` have, overlapping or not.
#[inline]
fn blocks<B: Word>(cells: B, stride: usize) -> u32 {
    domino_starts(domino_starts(cells, 1), stride).count()
}

impl ProofRules<u128> for SolvedRegions {
    fn list_options(
        &mut self,
        key: u128,
        player: Player,
        summands: &mut Vec<Summand<u128>>,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let oriented = OrientedRegion::from_key(key);
        let search = &mut FullSearch { solved: self, values };
        match oriented.region.on_one_word() {
            Some(cells) => list_options(cells, oriented, player, summands, search),
            None => list_options(oriented.region.cells, oriented, player, summands, search),
        }
    }

    fn estimate(&self, key: u128) -> Estimate {
        let OrientedRegion { region, is_turned } = OrientedRegion::from_key(key);
        let upright_player = if is_turned { Player::Right } else { Player::Left };
        match region.on_one_word() {
            Some(cells) => estimate_domineering(cells, region.stride, upright_player),
            None => estimate_domineering(region.cells, region.stride, upright_player),
        }
    }
}

/// `cells` are those of `oriented`, on the fewest words.
fn list_options<B: Word>(
    cells: B,
    oriented: OrientedRegion,
    player: Player,
    summands: &mut Vec<Summand<u128>>,
    search: &mut FullSearch,
) -> Result<(), Limit> {
    let OrientedRegion { region: Region { stride, .. }, is_turned } = oriented;
    let is_upright = (player == Player::Left) != is_turned;
    let (along, across) = if is_upright { (stride, 1) } else { (1, stride) };
    let solved = |upright: Game, values: &mut Values| {
        if is_turned { values.negative(upright) } else { Ok(upright) }.map(Summand::Solved)
    };
    for start in sensible_starts(cells, along, across).members() {
        search.values.meter.spend_exactly(placement_price::<B>(stride) / 2)?;
        for mut part in split(cells ^ start ^ start << along, stride) {
            while part.count() > MOST_CELLS_IN_FULL
                && let Some((side, value)) =
                    search.side_of_a_bridge(part, stride, MOST_CELLS_IN_FULL)?
            {
                summands.push(solved(value, search.values)?);
                part = part ^ side;
            }
            if part.count() > MOST_CELLS_IN_FULL {
                let large_part = OrientedRegion::from_bits(part, stride).turned_if(is_turned);
                summands.push(Summand::Part(large_part.key()));
            } else {
                summands.push(solved(search.value_of_bits(part, stride)?, search.values)?);
            }
        }
        summands.push(Summand::End);
    }
    Ok(())
}
