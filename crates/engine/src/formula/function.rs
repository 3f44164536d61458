//! What formulas have beyond the notation.

use core::ops::RangeInclusive;
use math::Player::{self, Left, Right};
use theory::Comparator;

/// In the order of how tightly they bind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Connective {
    Implies,
    Or,
    And,
}

#[derive(Clone, Copy)]
pub(crate) enum Operator {
    Times,
    Over,
    Compare(Comparator),
    Not,
    Join(Connective),
    Call(Function),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Function {
    /// The argument that this player likes best.
    Best(Player),
    Abs,
    Floor,
    If,
    Wall(Player),
    Measure(Measure),
}

/// A function of one game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    IsNumber,
    IsHot,
    /// For this player, or for either.
    IsSente(Option<Player>),
    IsGote,
    IsAmbiguous,
    Depth,
    /// In this player's wall, or in both.
    Bends(Option<Player>),
    Handovers,
    BestOption(Player),
}

impl Function {
    /// Each with its name and its parameters.
    pub(crate) const ALL: &[(Self, &str, &str)] = &[
        (Self::Best(Right), "min", "x, y"),
        (Self::Best(Left), "max", "x, y"),
        (Self::Abs, "abs", "x"),
        (Self::Floor, "floor", "x"),
        (Self::If, "if", "claim, x, y"),
        (Self::Measure(Measure::IsNumber), "isNumber", "G"),
        (Self::Measure(Measure::IsHot), "isHot", "G"),
        (Self::Measure(Measure::IsSente(None)), "isSente", "G"),
        (Self::Measure(Measure::IsSente(Some(Left))), "isLeftSente", "G"),
        (Self::Measure(Measure::IsSente(Some(Right))), "isRightSente", "G"),
        (Self::Measure(Measure::IsGote), "isGote", "G"),
        (Self::Measure(Measure::IsAmbiguous), "isAmbiguous", "G"),
        (Self::Measure(Measure::Depth), "depth", "G"),
        (Self::Measure(Measure::Bends(None)), "bends", "G"),
        (Self::Measure(Measure::Bends(Some(Left))), "leftBends", "G"),
        (Self::Measure(Measure::Bends(Some(Right))), "rightBends", "G"),
        (Self::Measure(Measure::Handovers), "handovers", "G"),
        (Self::Measure(Measure::BestOption(Left)), "leftOption", "G"),
        (Self::Measure(Measure::BestOption(Right)), "rightOption", "G"),
        (Self::Wall(Left), "leftWall", "G, t"),
        (Self::Wall(Right), "rightWall", "G, t"),
    ];

    pub(crate) fn named(spelling: &str) -> Option<&'static (Self, &'static str, &'static str)> {
        let spelling = spelling.replace('_', "");
        Self::ALL.iter().find(|it| it.1.eq_ignore_ascii_case(&spelling))
    }

    pub(crate) fn arity(self) -> RangeInclusive<usize> {
        match self {
            Self::Best(_) => 2..=usize::MAX,
            Self::Abs | Self::Floor | Self::Measure(_) => 1..=1,
            Self::Wall(_) => 2..=2,
            Self::If => 3..=3,
        }
    }
}

impl Operator {
    /// Whether the operand in this place must be a claim, or must not. `None` if it must only be of
    /// the kind of the last operand.
    pub(crate) fn takes_claim(self, place: usize) -> Option<bool> {
        use theory::Relation::Equal;
        match self {
            Self::Not | Self::Join(_) => Some(true),
            Self::Call(Function::If) => (place == 0).then_some(true),
            Self::Compare(Comparator::Is(Equal) | Comparator::Unequal) => None,
            Self::Times | Self::Over | Self::Compare(_) | Self::Call(_) => Some(false),
        }
    }

    pub(crate) fn gives_claim(self, last_is_claim: bool) -> bool {
        use Measure::{IsAmbiguous, IsGote, IsHot, IsNumber, IsSente};
        match self {
            Self::Not | Self::Join(_) | Self::Compare(_) => true,
            Self::Call(Function::Measure(IsNumber | IsHot | IsSente(_) | IsGote | IsAmbiguous)) => {
                true
            }
            Self::Call(Function::If) => last_is_claim,
            Self::Times | Self::Over | Self::Call(_) => false,
        }
    }
}
