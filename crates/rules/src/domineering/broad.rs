//! Regions with a broad inside, which go to the prover. Thin ones soon fall apart, and are solved in full.

use super::region::{Bits, Region};
use super::solver::{InFull, PLACEMENT, Search, connected, neighbours};
use crate::prover::{Outlook, Survey, Term};
use alloc::vec::Vec;
use math::{Limit, Player, Sides, limit};
use theory::values::Values;

/// With fewer cells, or with no block of 2×2, a region is quicker to solve in full.
const LEAST_CELLS: u32 = 13;
/// With fewer blocks, no proof is begun.
const LEAST_BLOCKS: u32 = 4;

/// A region's key, with its top bit set if the region lies a quarter turn from its standard image.
pub(super) type Placed = u128;

const TURNED: Placed = 1 << 127;

pub(super) fn placed((region, is_turned): (Region, bool)) -> Placed {
    region.key() | if is_turned { TURNED } else { 0 }
}

fn region(placed: Placed) -> (Region, bool) {
    let stride = ((placed & !TURNED) >> limit::REGION_BITS) as u32;
    (Region { cells: placed & ((1 << limit::REGION_BITS) - 1), stride }, placed & TURNED != 0)
}

#[inline]
fn blocks<B: Bits>(cells: B, stride: u32) -> u32 {
    let pairs = cells & cells >> 1;
    (pairs & pairs >> stride).count()
}

/// A region that is two cells wide is thin however long it is, as it has few shapes to fall into.
pub(super) fn is_broad(Region { cells, stride }: Region) -> bool {
    stride > 3 && cells.count() >= LEAST_CELLS && blocks(cells, stride) >= LEAST_BLOCKS
}

/// How many dominoes that lie along `step` fit into `cells`.
#[inline]
fn most_dominoes<B: Bits>(mut cells: B, step: u32) -> i32 {
    let mut count = 0;
    loop {
        let pairs = cells & cells >> step;
        let ends = pairs ^ pairs & cells << step;
        if ends == B::EMPTY {
            return count;
        }
        count += ends.count().cast_signed();
        cells = cells ^ ends ^ ends << step;
    }
}

/// A player is sure of the moves on cells that the opponent cannot cover.
fn outlook<B: Bits>(cells: B, steps: Sides<u32>) -> Outlook {
    let most = Sides::new(|it| most_dominoes(cells, steps[it]));
    let safe = Sides::new(|it| {
        let across = steps[it.opponent()];
        most_dominoes(cells ^ cells & (cells << across | cells >> across), steps[it])
    });
    let promise =
        |it| 8 * (most[it] + safe[it]) + 2 * (cells & cells >> steps[it]).count().cast_signed();
    Outlook {
        size: cells.count(),
        sure_lead: Sides::new(|it| safe[it] - most[it.opponent()]),
        guess: promise(Player::Left) - promise(Player::Right),
    }
}

/// The step along each player's domino.
fn steps(stride: u32, is_turned: bool) -> Sides<u32> {
    Sides::new(|it| if (it == Player::Left) == is_turned { 1 } else { stride })
}

impl Search<'_, '_> {
    fn list<B: Bits>(
        &mut self,
        (cells, stride, is_turned): (B, u32, bool),
        player: Player,
        terms: &mut Vec<Term<Placed>>,
    ) -> Result<(), Limit> {
        let step = steps(stride, is_turned)[player];
        let mut anchors = cells & cells >> step;
        while anchors != B::EMPTY {
            let anchor = B::from(1) << anchors.first();
            anchors = anchors ^ anchor;
            self.values.meter.spend_exactly(PLACEMENT[size_of::<B>() / size_of::<u128>()] / 2)?;
            let mut rest = cells ^ anchor ^ anchor << step;
            rest = rest & neighbours(rest, stride);
            while rest != B::EMPTY {
                let part = connected(B::from(1) << rest.first(), rest, stride);
                rest = rest ^ part;
                terms.push(if part.count() >= LEAST_CELLS && blocks(part, stride) > 0 {
                    let (region, is_turned_again) = Region::from_bits(part, stride);
                    Term::Part(placed((region, is_turned != is_turned_again)))
                } else {
                    let value = self.connected_value(part, stride)?;
                    Term::Solved(if is_turned { self.values.negative(value)? } else { value })
                });
            }
            terms.push(Term::End);
        }
        Ok(())
    }
}

impl Survey<Placed> for InFull {
    fn options(
        &mut self,
        part: Placed,
        player: Player,
        terms: &mut Vec<Term<Placed>>,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let ((region, is_turned), mut search) = (region(part), Search { known: self, values });
        match region.on_one_word() {
            Some(cells) => search.list((cells, region.stride, is_turned), player, terms),
            None => search.list((region.cells, region.stride, is_turned), player, terms),
        }
    }

    fn outlook(&self, part: Placed) -> Outlook {
        let (region, is_turned) = region(part);
        let steps = steps(region.stride, is_turned);
        region.on_one_word().map_or_else(|| outlook(region.cells, steps), |it| outlook(it, steps))
    }
}
