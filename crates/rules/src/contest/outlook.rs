//! What is sure and what is likely of a game that has not been played out. It adds up over a sum.

use super::key::PositionKey;
use crate::prover::Estimate;
use math::{Number, Player, Sides};
use theory::Game;
use theory::values::ValueCache;

const FRACTION_BITS: u32 = 8;
/// Leads are counted in units of which this many make 1.
pub(super) const ONE: i32 = 1 << FRACTION_BITS;
/// A lead that is sure is taken to be no greater than this, so that no sum of them makes up for
/// one that is unknown.
const GREATEST_LEAD: i32 = 256 * ONE;

/// What a ruleset can tell of a large part without playing it, in 256ths of a move.
#[derive(Clone, Copy)]
pub struct Appraisal {
    /// Answers rest on it.
    pub sure_lead: Sides<SureLead>,
    /// Left's likely lead. Like `effort`, it decides only which moves are tried first.
    pub guess: i32,
    /// The lead that a player would give up to be spared a search of the part.
    pub effort: i32,
}

impl Appraisal {
    pub const ONE_MOVE: i32 = ONE;
    /// What an atomic weight of 1 counts for in a `guess`.
    pub const ONE_UP: i32 = ONE / 4;

    /// For rules that give no hint: more moves are likely to be better, and to be more work.
    #[inline]
    pub fn by_moves(moves: Sides<i32>) -> Self {
        Self {
            sure_lead: Sides::new(|_| SureLead::UNKNOWN),
            guess: ONE / 4 * (moves.left - moves.right),
            effort: ONE / 32 * (moves.left + moves.right),
        }
    }
}

impl From<Estimate> for Appraisal {
    #[inline]
    fn from(estimate: Estimate) -> Self {
        Self {
            sure_lead: Sides::new(|player| SureLead::at_least(ONE * estimate.sure_lead[player])),
            guess: ONE / Estimate::ONE_MOVE * estimate.guess,
            effort: 0,
        }
    }
}

/// What one player is sure of in a game G, on their own side of 0.
#[derive(Clone, Copy)]
pub struct SureLead {
    /// G is at least this.
    answering: i32,
    /// G is greater than, or confused with, every whole count of units below this.
    starting: i32,
}

impl SureLead {
    pub const UNKNOWN: Self = Self::at_least(i32::MIN / 2);
    /// That of either player in an infinitesimal.
    pub const NEARLY_ZERO: Self = Self::at_least(-1);

    #[inline]
    pub const fn at_least(lead: i32) -> Self {
        Self { answering: lead, starting: lead }
    }

    /// The same, if the player also has an option that is at least `lead`.
    #[inline]
    pub fn or_moving_to(self, lead: i32) -> Self {
        Self { starting: self.starting.max(lead + 1), ..self }
    }

    /// What the stops of `game` say.
    pub(super) fn of(game: Game, player: Player, values: &ValueCache) -> Self {
        let Some(ranks) = values.own_ranks(game) else {
            let stop = player.gain(values.stop(game, player.opponent()));
            let moves = stop.min(Number::from(i64::from(GREATEST_LEAD / ONE))).floor().to_i64();
            return match moves.and_then(|moves| i16::try_from(moves).ok()) {
                Some(moves) => Self::at_least(ONE * i32::from(moves) - 1),
                None => Self::UNKNOWN,
            };
        };
        // A rank is even at a number, and one more just above it.
        let (starting, answering) =
            player.pick((ranks.left, ranks.right), (1 - ranks.right, 1 - ranks.left));
        let in_units = |rank: i32| rank >> (Number::SHORT_BITS - FRACTION_BITS);
        Self {
            answering: in_units(answering - 1).min(GREATEST_LEAD),
            starting: (in_units(starting - 1) + 1).min(GREATEST_LEAD),
        }
    }

    /// The player may start in either game, and answers in the other.
    #[inline]
    fn plus(self, other: Self) -> Self {
        let starting_here = self.starting.saturating_add(other.answering);
        let starting_there = self.answering.saturating_add(other.starting);
        Self {
            answering: self.answering.saturating_add(other.answering),
            starting: starting_here.max(starting_there),
        }
    }
}

/// All that the search knows of a term or of a sum, short of its options.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// By the player to move. Two terms are opposite if each has the other's keys, swapped.
    pub keys: Sides<PositionKey>,
    pub sure_lead: Sides<SureLead>,
    /// The same of its atomic weight. It is unknown unless the game is all small.
    pub sure_weight: Sides<SureLead>,
    /// As in [`Appraisal`].
    pub guess: i32,
    /// As in [`Appraisal`].
    pub effort: i32,
}

impl Outlook {
    #[inline]
    pub fn of_part(keys: Sides<PositionKey>, appraisal: Appraisal) -> Self {
        Self {
            keys,
            sure_lead: appraisal.sure_lead,
            sure_weight: Sides::new(|_| SureLead::UNKNOWN),
            guess: appraisal.guess,
            effort: appraisal.effort,
        }
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        for player in Player::BOTH {
            self.keys[player] = self.keys[player].wrapping_add(other.keys[player]);
            self.sure_lead[player] = self.sure_lead[player].plus(other.sure_lead[player]);
            self.sure_weight[player] = self.sure_weight[player].plus(other.sure_weight[player]);
        }
        self.guess = self.guess.saturating_add(other.guess);
        self.effort = self.effort.saturating_add(other.effort);
    }

    /// Whether `starter` wins, if the bounds tell. An all-small game is won by a player whose atomic
    /// weight is 2 or more, and by a starter whose atomic weight is not 0 or less.
    #[inline]
    pub fn is_won_by_starter(&self, starter: Player) -> Option<bool> {
        let other = starter.opponent();
        let wins =
            (self.sure_lead[starter].starting > 0) | (self.sure_weight[starter].starting > 0);
        let loses =
            (self.sure_lead[other].answering >= 0) | (self.sure_weight[other].answering >= 2 * ONE);
        (wins | loses).then_some(wins)
    }

    /// How much `mover` would like to move to this.
    #[inline]
    pub fn appeal(&self, mover: Player) -> i32 {
        mover.pick(self.guess, self.guess.saturating_neg()).saturating_sub(self.effort)
    }
}
