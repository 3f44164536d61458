//! Stops as one player sees them, in machine words.

use math::{Number, Player};
use theory::Game;
use theory::values::ValueCache;

const ONE: i32 = 1 << Number::SHORT_BITS;
/// How far below a cut that lies under a number the next number is taken. An eighth was fastest.
const STEP: i32 = ONE / 8;

/// The ranks of two cuts, where greater is better: a number's multiple, plus 1 if just above it.
#[derive(Clone, Copy)]
pub(super) struct Stops {
    pub(super) starting: i32,
    pub(super) answering: i32,
}

impl Stops {
    /// `None` if a stop is too long for a word.
    #[inline]
    pub(super) fn of(game: Game, player: Player, values: &ValueCache) -> Option<Self> {
        let ranks = values.own_ranks(game)?;
        let lefts = Self { starting: ranks.left, answering: ranks.right };
        Some(player.pick(lefts, lefts.for_opponent()))
    }

    #[inline]
    pub(super) fn of_integer(integer: i32) -> Self {
        Self { starting: integer * ONE, answering: integer * ONE + 1 }
    }

    #[inline]
    pub(super) fn for_opponent(self) -> Self {
        Self { starting: 1 - self.answering, answering: 1 - self.starting }
    }

    #[inline]
    pub(super) fn is_number(self) -> bool {
        self.starting < self.answering
    }

    /// Halfway between the two, in sixteenths.
    #[inline]
    pub(super) fn guess(self) -> i32 {
        (self.starting + self.answering) / (ONE / 8)
    }

    /// Bounds on the stops of a game whose own are from `low` to `high`, with this one added.
    #[inline]
    pub(super) fn added_to(self, [low, high]: [Self; 2]) -> [Self; 2] {
        let (starting, answering) = (self.starting & !1, self.answering & !1);
        if self.is_number() {
            return [low, high].map(|it| Self {
                starting: it.starting + starting,
                answering: it.answering + starting,
            });
        }
        let least = (low.answering + answering) & !1;
        let most_answering = (high.answering + starting).min(high.starting + answering);
        [
            Self { starting: least, answering: least },
            Self { starting: (high.starting + starting) | 1, answering: most_answering | 1 },
        ]
    }
}

/// A number that is close to the cut of this `rank`, on the side that is worse for `player`.
#[inline]
pub(super) fn number_short_of(rank: i32, player: Player) -> Number {
    let multiple = if rank & 1 == 1 { rank - 1 } else { rank - STEP };
    Number::from_short_multiple(player.pick(multiple, -multiple))
}
