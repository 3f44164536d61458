//! Comparison of values: G ≤ H unless some Gᴸ ≥ H or some Hᴿ ≤ G.
//!
//! The stops settle most comparisons, and every one with a number. So the definition is played out
//! only between values that are not numbers, and its answers are cached.

use super::cache::{StampedAnswer, Values};
use super::cut::le_by_stops;
use super::game::Game;
use core::cmp::Ordering;
use core::hash::BuildHasher;
use core::ops::Range;
use math::descent::{Continuation, descend};
use math::{Limit, Player, cost};
use rustc_hash::FxBuildHasher;

/// The claim that `low` ≤ `high`, with the links to the options still to be tried against it.
struct Claim {
    low: Game,
    high: Game,
    left_links_of_low: Range<usize>,
    right_links_of_high: Range<usize>,
}

impl Claim {
    /// A pair that refutes the claim if its first is at most its second.
    #[inline]
    fn next_objection(&mut self, links: &[Game]) -> Option<(Game, Game)> {
        match self.left_links_of_low.next() {
            Some(link) => Some((self.high, links[link])),
            None => Some((links[self.right_links_of_high.next()?], self.low)),
        }
    }
}

impl Values<'_> {
    /// How `game` compares with `other`, or `None` when they are confused.
    pub fn compare(&mut self, game: Game, other: Game) -> Result<Option<Ordering>, Limit> {
        if game == other {
            Ok(Some(Ordering::Equal))
        } else if self.le(game, other)? {
            Ok(Some(Ordering::Less))
        } else if self.le(other, game)? {
            Ok(Some(Ordering::Greater))
        } else {
            Ok(None)
        }
    }

    /// Whether `game` is at least as good as `other` for `player`.
    #[inline]
    pub fn as_good(&mut self, player: Player, game: Game, other: Game) -> Result<bool, Limit> {
        let (low, high) = player.pick((other, game), (game, other));
        self.le(low, high)
    }

    #[inline]
    fn le(&mut self, low: Game, high: Game) -> Result<bool, Limit> {
        match self.le_without_play(low, high) {
            Some(answer) => Ok(answer),
            None => self.le_by_play(low, high),
        }
    }

    #[inline(always)]
    fn le_without_play(&self, low: Game, high: Game) -> Option<bool> {
        if low == high {
            Some(true)
        } else if self.is_ranked {
            le_by_stops(&self.brief(low).ranks, &self.brief(high).ranks)
        } else {
            self.le_by_cuts(low, high)
        }
    }

    #[inline(never)]
    fn le_by_cuts(&self, low: Game, high: Game) -> Option<bool> {
        le_by_stops(self.cuts(low), self.cuts(high))
    }

    /// The answer for two values that their stops do not tell apart, if it needs no new play.
    #[inline(always)]
    fn known_le(&self, low: Game, high: Game) -> Result<Option<bool>, Limit> {
        // Their numbers are equal, or the stops would have told.
        if self.brief(low).is_number_up_star & self.brief(high).is_number_up_star
            && let (Some(low), Some(high)) = (self.node(low).up_star, self.node(high).up_star)
        {
            return Ok(Some(high.plus(low.negative()).favours(Player::Left)));
        }
        self.meter.spend(cost::look_up(self.order.len()))?;
        let pair = low.pair(high);
        let known = self.order.find(hash(pair), |entry| entry.stamp() == pair);
        Ok(known.map(|entry| entry.answer()))
    }

    #[inline(never)]
    fn le_by_play(&mut self, low: Game, high: Game) -> Result<bool, Limit> {
        if let Some(known) = self.known_le(low, high)? {
            return Ok(known);
        }
        descend(self.begin_claim(low, high)?, |claim, objection_holds| {
            let mut is_refuted = objection_holds == Some(true);
            while !is_refuted && let Some((low, high)) = claim.next_objection(&self.links) {
                if let Some(answer) = self.le_without_play(low, high) {
                    is_refuted = answer;
                } else if let Some(answer) = self.known_le(low, high)? {
                    is_refuted = answer;
                } else {
                    return Ok(Continuation::Call(self.begin_claim(low, high)?));
                }
            }
            self.remember_claim(claim, !is_refuted);
            Ok(Continuation::Return(!is_refuted))
        })
    }

    #[inline(always)]
    fn begin_claim(&mut self, low: Game, high: Game) -> Result<Claim, Limit> {
        let left_links_of_low = self.option_links(low, Player::Left);
        let right_links_of_high = self.option_links(high, Player::Right);
        self.meter.spend(cost::COMPARE.of(left_links_of_low.len() + right_links_of_high.len()))?;
        Ok(Claim { low, high, left_links_of_low, right_links_of_high })
    }

    #[inline(always)]
    fn remember_claim(&mut self, claim: &Claim, holds: bool) {
        let pair = claim.low.pair(claim.high);
        let entry = StampedAnswer::new(pair, holds);
        self.cache.order.insert_unique(hash(pair), entry, |entry| hash(entry.stamp()));
        self.meter.hold(cost::COMPARISON_BYTES);
    }
}

fn hash(pair: u64) -> u64 {
    FxBuildHasher.hash_one(pair)
}
