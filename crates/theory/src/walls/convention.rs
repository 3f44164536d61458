//! Where the recursion for walls starts and stops.

use super::thermograph::Thermograph;
use crate::OperationError;
use crate::values::{Game, Options, ValueCache, Values};
use math::{Number, Player};

/// The lowest tax that walls reach, and the positions that the recursion stops at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Convention {
    /// From tax 0, stopping at numbers.
    #[default]
    Standard,
    /// From tax −1, stopping only at integers.
    BelowZero,
}

impl Convention {
    /// The lowest tax.
    pub fn floor(self) -> Number {
        match self {
            Self::Standard => Number::ZERO,
            Self::BelowZero => Number::MINUS_ONE,
        }
    }

    /// Whether every form of a value has its walls. If not, only the canonical form will do.
    pub fn suits_any_form(self) -> bool {
        match self {
            Self::Standard => true,
            Self::BelowZero => false,
        }
    }

    /// The thermograph of `game`, if that needs no look at its options.
    #[inline]
    pub(super) fn base_case(self, game: Game, values: &ValueCache) -> Option<Thermograph> {
        let stop = values.stop(game, Player::Left);
        let number = values.as_number(game);
        let temperature = match self {
            Self::Standard if number.is_some() => Number::MINUS_ONE,
            Self::Standard if stop == values.stop(game, Player::Right) => Number::ZERO,
            Self::BelowZero if number.is_some_and(Number::is_integer) => Number::MINUS_ONE,
            Self::Standard | Self::BelowZero => return None,
        };
        Some(Thermograph::bare_mast(&self.floor(), stop, temperature))
    }

    /// The canonical options that the recursion follows, in the order that links count them in.
    pub fn options(
        self,
        game: Game,
        player: Player,
        values: &mut Values,
    ) -> Result<Options, OperationError> {
        Ok(match self {
            Self::Standard => values.options(game, player).into(),
            Self::BelowZero => values.options_to_integers(game, player)?.into(),
        })
    }
}
