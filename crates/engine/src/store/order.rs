//! Comparison of values.

use super::{Cut, Game, Small, Store};
use crate::{Limit, Player, Sides};
use core::cmp::Ordering;
use core::hash::BuildHasher;
use rustc_hash::FxBuildHasher;

/// Who wins when the player with no move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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
    pub(crate) fn from_stops(stops: &Sides<Cut>) -> Self {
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
pub(super) fn le_by_stops(a: &Sides<Cut>, b: &Sides<Cut>) -> Option<bool> {
    if a.left > b.left || a.right > b.right {
        Some(false)
    } else {
        (a.left < b.right).then_some(true)
    }
}

impl Store {
    /// Who wins `game`.
    pub fn outcome(&self, game: Game) -> Outcome {
        Outcome::from_stops(self.cuts(game))
    }

    pub(crate) fn cuts(&self, game: Game) -> &Sides<Cut> {
        &self.node(game).stops
    }

    /// How `a` compares with `b`, or `None` when they are confused.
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
    pub(crate) fn as_good(&mut self, player: Player, a: Game, b: Game) -> Result<bool, Limit> {
        let (low, high) = player.pick((b, a), (a, b));
        self.le(low, high)
    }

    #[inline]
    fn le(&mut self, a: Game, b: Game) -> Result<bool, Limit> {
        if a == b {
            return Ok(true);
        }
        match le_by_stops(self.cuts(a), self.cuts(b)) {
            Some(answer) => Ok(answer),
            None => self.le_by_play(a, b),
        }
    }

    #[inline(never)]
    fn le_by_play(&mut self, a: Game, b: Game) -> Result<bool, Limit> {
        if let (Some(a), Some(b)) = (self.node(a).small, self.node(b).small) {
            let difference = Small { ups: b.ups - a.ups, nimber: a.nimber ^ b.nimber };
            return Ok(difference.favours(Player::Left));
        }
        self.spend(8)?;
        let (key, hash) = (a.pair(b), |key: u64| FxBuildHasher.hash_one(key));
        if let Some(known) = self.order.find(hash(key), |entry| entry >> 1 == key) {
            return Ok(known & 1 == 1);
        }
        let lefts = self.option_range(a, Player::Left);
        let rights = self.option_range(b, Player::Right);
        self.spend(24 + 2 * (lefts.len() + rights.len()) as u64)?;
        let answer = 'refuted: {
            for link in lefts {
                if self.le(b, self.links[link])? {
                    break 'refuted false;
                }
            }
            for link in rights {
                if self.le(self.links[link], a)? {
                    break 'refuted false;
                }
            }
            true
        };
        self.order.insert_unique(hash(key), key << 1 | u64::from(answer), |entry| hash(entry >> 1));
        Ok(answer)
    }
}
