//! Regions with a broad inside, which go to the prover. Thin ones soon fall apart, and are solved in full.
//!
//! The prover knows a region by its [`OrientedRegion::key`].

use super::full_search::{FullSearch, SolvedRegions, placement_price};
use super::region::{OrientedRegion, Region, Word, domino_starts, split};
use crate::geometry::bits::Bits;
use crate::prover::{Estimate, ProofRules, Summand};
use alloc::vec::Vec;
use math::{Limit, Player, Sides};
use theory::values::Values;

/// With fewer cells, or with no block of 2×2, a region is quicker to solve in full.
const LEAST_CELLS: u32 = 13;
/// With fewer blocks, no proof is begun.
const LEAST_BLOCKS: u32 = 4;
/// A region that is two cells wide is thin however long it is, as it has few shapes to fall into.
const LEAST_WIDTH: usize = 3;
// What each of these adds to a player's guessed lead, which only orders the prover's moves.
const FITTING_DOMINO_WEIGHT: i32 = 8;
const SAFE_DOMINO_WEIGHT: i32 = 8;
const MOVE_WEIGHT: i32 = 2;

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

/// For each player, how many bits apart the cells of their domino are.
fn spacings(oriented: OrientedRegion) -> Sides<usize> {
    let stride = oriented.region.stride;
    if oriented.is_turned {
        Sides { left: 1, right: stride }
    } else {
        Sides { left: stride, right: 1 }
    }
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
        let oriented = OrientedRegion::from_key(key);
        match oriented.region.on_one_word() {
            Some(cells) => estimate(cells, spacings(oriented)),
            None => estimate(oriented.region.cells, spacings(oriented)),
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
    let spacing = spacings(oriented)[player];
    for start in domino_starts(cells, spacing).members() {
        search.values.meter.spend_exactly(placement_price::<B>() / 2)?;
        for part in split(cells ^ start ^ start << spacing, stride) {
            if part.count() >= LEAST_CELLS && blocks(part, stride) > 0 {
                let large_part = OrientedRegion::from_bits(part, stride).turned_if(is_turned);
                summands.push(Summand::Part(large_part.key()));
            } else {
                let upright = search.value_of_bits(part, stride)?;
                let value = if is_turned { search.values.negative(upright)? } else { upright };
                summands.push(Summand::Solved(value));
            }
        }
        summands.push(Summand::End);
    }
    Ok(())
}

/// A player is sure of the moves on cells that the opponent cannot cover.
fn estimate<B: Word>(cells: B, spacings: Sides<usize>) -> Estimate {
    let fitting = Sides::new(|player| most_dominoes(cells, spacings[player]));
    let safe = Sides::new(|player| {
        let across = spacings[player.opponent()];
        let safe_cells = cells & !(cells << across | cells >> across);
        most_dominoes(safe_cells, spacings[player])
    });
    let prospects = Sides::new(|player| {
        let moves = domino_starts(cells, spacings[player]).signed_count();
        FITTING_DOMINO_WEIGHT * fitting[player]
            + SAFE_DOMINO_WEIGHT * safe[player]
            + MOVE_WEIGHT * moves
    });
    Estimate {
        size: cells.count(),
        sure_lead: Sides::new(|player| safe[player] - fitting[player.opponent()]),
        guess: prospects.left - prospects.right,
    }
}

/// How many dominoes of one direction fit into `cells` at once.
#[inline]
fn most_dominoes<B: Word>(mut cells: B, spacing: usize) -> i32 {
    let mut count = 0;
    loop {
        let first_in_line = domino_starts(cells, spacing) & !(cells << spacing);
        if first_in_line.is_empty() {
            return count;
        }
        count += first_in_line.signed_count();
        cells = cells ^ first_in_line ^ first_in_line << spacing;
    }
}
