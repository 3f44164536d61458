//! Comparison of values.

use super::{Cut, Game, UpStar, Values};
use core::cmp::Ordering;
use core::hash::BuildHasher;
use core::ops::Range;
use math::descent::{Continuation, descend};
use math::{Limit, Player, Sides, cost};
use rustc_hash::FxBuildHasher;

/// Who wins when the player with no move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Left, whoever starts.
    Left,
    /// Right, whoever starts.
    Right,
    /// Whoever starts.
    First,
    /// Whoever does not start.
    Second,
}

impl Outcome {
    /// Whether `player` wins by moving first.
    pub fn is_won_by_starter(self, player: Player) -> bool {
        self == Self::First || self == player.pick(Self::Left, Self::Right)
    }

    pub fn from_stops(stops: &Sides<Cut>) -> Self {
        let zero = Cut::default();
        match (stops.left > zero, stops.right <= zero) {
            (true, true) => Self::First,
            (true, false) => Self::Left,
            (false, true) => Self::Right,
            (false, false) => Self::Second,
        }
    }
}

/// Whether a ≤ b, if their stops tell. They always do when either is a number.
#[inline]
pub(super) fn le_by_stops<T: Ord>(a: &Sides<T>, b: &Sides<T>) -> Option<bool> {
    let (fails, holds) = ((a.left > b.left) | (a.right > b.right), a.left < b.right);
    (fails | holds).then_some(!fails)
}

impl Values<'_> {
    pub fn compare(&mut self, a: Game, b: Game) -> Result<Option<Ordering>, Limit> {
        Ok(if a == b {
            Some(Ordering::Equal)
        } else if self.le(a, b)? {
            Some(Ordering::Less)
        } else {
            self.le(b, a)?.then_some(Ordering::Greater)
        })
    }

    /// Whether `a` is at least as good as `b` for `player`.
    #[inline]
    pub fn as_good(&mut self, player: Player, a: Game, b: Game) -> Result<bool, Limit> {
        let (low, high) = player.pick((b, a), (a, b));
        self.le(low, high)
    }

    #[inline]
    fn le(&mut self, a: Game, b: Game) -> Result<bool, Limit> {
        match self.le_without_play(a, b) {
            Some(answer) => Ok(answer),
            None => self.le_by_play(a, b),
        }
    }

    #[inline(always)]
    fn le_without_play(&self, a: Game, b: Game) -> Option<bool> {
        if a == b {
            Some(true)
        } else if self.is_ranked {
            le_by_stops(&self.brief(a).ranks, &self.brief(b).ranks)
        } else {
            self.le_by_cuts(a, b)
        }
    }

    #[inline(never)]
    fn le_by_cuts(&self, a: Game, b: Game) -> Option<bool> {
        le_by_stops(self.cuts(a), self.cuts(b))
    }

    #[inline(always)]
    fn known_le(&self, a: Game, b: Game) -> Result<Option<bool>, Limit> {
        if self.brief(a).is_small & self.brief(b).is_small
            && let (Some(a), Some(b)) = (self.node(a).small, self.node(b).small)
        {
            let difference = UpStar { ups: b.ups - a.ups, nimber: a.nimber ^ b.nimber };
            return Ok(Some(difference.favours(Player::Left)));
        }
        self.meter.spend(cost::look_up(self.order.len()))?;
        let key = a.pair(b);
        Ok(self.order.find(hash(key), |entry| entry >> 1 == key).map(|known| known & 1 == 1))
    }

    #[inline(always)]
    fn claim(&mut self, a: Game, b: Game) -> Result<Claim, Limit> {
        let lefts = self.option_range(a, Player::Left);
        let rights = self.option_range(b, Player::Right);
        self.meter.spend(cost::COMPARE.of(lefts.len() + rights.len()))?;
        Ok(Claim { a, b, lefts, rights })
    }

    #[inline(never)]
    fn le_by_play(&mut self, a: Game, b: Game) -> Result<bool, Limit> {
        if let Some(known) = self.known_le(a, b)? {
            return Ok(known);
        }
        descend(self.claim(a, b)?, |claim, objection_holds| {
            let mut is_refuted = objection_holds == Some(true);
            while !is_refuted && let Some((a, b)) = claim.next_objection(&self.links) {
                if let Some(answer) = self.le_without_play(a, b) {
                    is_refuted = answer;
                } else if let Some(answer) = self.known_le(a, b)? {
                    is_refuted = answer;
                } else {
                    return Ok(Continuation::Call(self.claim(a, b)?));
                }
            }
            let (key, holds) = (claim.a.pair(claim.b), !is_refuted);
            self.cache
                .order
                .insert_unique(hash(key), key << 1 | u64::from(holds), |it| hash(it >> 1));
            self.meter.hold(cost::COMPARISON_BYTES);
            Ok(Continuation::Return(holds))
        })
    }
}

/// That a ≤ b, with the links to the options that are still to be tried against it.
struct Claim {
    a: Game,
    b: Game,
    lefts: Range<usize>,
    rights: Range<usize>,
}

impl Claim {
    /// A pair that refutes the claim if its first is at most its second.
    #[inline]
    fn next_objection(&mut self, links: &[Game]) -> Option<(Game, Game)> {
        match self.lefts.next() {
            Some(link) => Some((self.b, links[link])),
            None => Some((links[self.rights.next()?], self.a)),
        }
    }
}

fn hash(key: u64) -> u64 {
    FxBuildHasher.hash_one(key)
}
