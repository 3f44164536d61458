//! How two values stand to each other, and the signs that claim it.

use super::outcome::Outcome;
use core::fmt;
use math::Player;
use serde::{Deserialize, Serialize};

/// How one game compares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// It is better for Left in every sum.
    Greater,
    /// It is better for Right in every sum.
    Less,
    /// Either can stand for the other in any sum.
    Equal,
    /// Which is better depends on the rest of the sum.
    Confused,
}

impl Relation {
    /// Whether `player` wins the difference by moving first.
    pub fn favours_starter(self, player: Player) -> bool {
        self == Self::Confused || self == player.pick(Self::Greater, Self::Less)
    }

    /// The relation of G to H, when G − H has this `outcome`.
    pub fn of_difference(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Left => Self::Greater,
            Outcome::Right => Self::Less,
            Outcome::Second => Self::Equal,
            Outcome::First => Self::Confused,
        }
    }
}

/// A sign such as `>` or `≥`, which claims that a [`Relation`] holds or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Comparator {
    /// `>`, `<`, `=` or `<>`.
    Is(Relation),
    /// `≠`.
    Unequal,
    /// `≥`.
    AtLeast,
    /// `≤`.
    AtMost,
    /// `⧐`.
    GreaterOrConfused,
    /// `⧏`.
    LessOrConfused,
}

impl Comparator {
    /// Whether the claim is true of two games that stand in `relation`.
    pub fn holds_for(self, relation: Relation) -> bool {
        use Relation::{Confused, Equal, Greater, Less};
        match self {
            Self::Is(claimed) => relation == claimed,
            Self::Unequal => relation != Equal,
            Self::AtLeast => matches!(relation, Greater | Equal),
            Self::AtMost => matches!(relation, Less | Equal),
            Self::GreaterOrConfused => matches!(relation, Greater | Confused),
            Self::LessOrConfused => matches!(relation, Less | Confused),
        }
    }
}

impl fmt::Display for Comparator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Is(Relation::Greater) => ">",
            Self::Is(Relation::Less) => "<",
            Self::Is(Relation::Equal) => "=",
            Self::Is(Relation::Confused) => "<>",
            Self::Unequal => "≠",
            Self::AtLeast => "≥",
            Self::AtMost => "≤",
            Self::GreaterOrConfused => "|>",
            Self::LessOrConfused => "<|",
        })
    }
}
