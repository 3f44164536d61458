//! Stops as one player sees them, in machine words.
//!
//! A stop is a cut just below or just above a number. Its rank is the number times `ONE`, which is
//! even, plus 1 if the cut is above. A greater rank is better for the player.

use super::rules::Estimate;
use math::{Number, Player};
use theory::Game;
use theory::values::ValueCache;

const ONE: i32 = 1 << Number::SHORT_BITS;
/// How far below a cut that lies under a number the next number is taken. An eighth was fastest.
const PROBE_DISTANCE: i32 = ONE / 8;

/// The ranks of a player's stops when they start, and when the opponent does.
#[derive(Clone, Copy)]
pub(super) struct Stops {
    pub starting: i32,
    pub answering: i32,
}

#[derive(Clone, Copy)]
pub(super) struct StopBounds {
    pub low: Stops,
    pub high: Stops,
}

impl Stops {
    /// `None` if a stop is too long for a word.
    #[inline]
    pub fn of(game: Game, player: Player, values: &ValueCache) -> Option<Self> {
        let ranks = values.own_ranks(game)?;
        let for_left = Self { starting: ranks.left, answering: ranks.right };
        Some(player.pick(for_left, for_left.for_opponent()))
    }

    #[inline]
    pub fn of_integer(integer: i32) -> Self {
        Self { starting: integer * ONE, answering: just_above(integer * ONE) }
    }

    #[inline]
    pub fn for_opponent(self) -> Self {
        Self { starting: 1 - self.answering, answering: 1 - self.starting }
    }

    #[inline]
    pub fn is_number(self) -> bool {
        self.starting < self.answering
    }

    /// Halfway between the two, in the units of [`Estimate::guess`].
    #[inline]
    pub fn guess(self) -> i32 {
        (self.starting + self.answering) / (2 * ONE / Estimate::ONE_MOVE)
    }

    /// Bounds on the stops of a game whose own are from `low` to `high`, with this one added.
    #[inline]
    pub fn added_to(self, StopBounds { low, high }: StopBounds) -> StopBounds {
        let starting = just_below(self.starting);
        let answering = just_below(self.answering);
        if self.is_number() {
            return StopBounds { low: low.raised_by(starting), high: high.raised_by(starting) };
        }
        let least = just_below(low.answering + answering);
        let most_answering = (high.answering + starting).min(high.starting + answering);
        StopBounds {
            low: Self { starting: least, answering: least },
            high: Self {
                starting: just_above(high.starting + starting),
                answering: just_above(most_answering),
            },
        }
    }

    #[inline]
    fn raised_by(self, amount: i32) -> Self {
        Self { starting: self.starting + amount, answering: self.answering + amount }
    }
}

/// The cut below the number that the cut of this `rank` is next to.
#[inline]
fn just_below(rank: i32) -> i32 {
    rank & !1
}

/// The cut above the number that the cut of this `rank` is next to.
#[inline]
fn just_above(rank: i32) -> i32 {
    rank | 1
}

/// A number that is close to the cut of this `rank`, on the side that is worse for `player`.
#[inline]
pub(super) fn number_short_of(rank: i32, player: Player) -> Number {
    let is_above_number = rank == just_above(rank);
    let multiple = if is_above_number { just_below(rank) } else { rank - PROBE_DISTANCE };
    Number::from_short_multiple(player.pick(multiple, -multiple))
}
