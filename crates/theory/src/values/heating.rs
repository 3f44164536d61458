//! Heating and overheating, which undo cooling.
//!
//! Both take G to `{∫Gᴸ + t | ∫Gᴿ − t}`, for a bonus t. Heating leaves each number as it is.
//! Overheating goes on into fractions, and makes each integer n into n copies of a unit s.

use super::cache::Values;
use super::game::{Game, Memo, Options};
use crate::OperationError;
use core::cmp::Ordering;
use math::{Limit, Player, Sides};

/// One heating or overheating, and its results so far.
struct Heating {
    /// Only overheating has a unit.
    unit: Option<Game>,
    /// What each player's move adds.
    bonuses: Sides<Game>,
    known: Memo,
}

impl Values<'_> {
    /// `game` with `bonus` paid for every move outside a number.
    pub fn heat(&mut self, game: Game, bonus: Game) -> Result<Game, OperationError> {
        if self.is_negative(bonus)? {
            return Err(OperationError::NegativeHeating);
        }
        Heating::new(None, bonus, self)?.apply(game, self)
    }

    /// `game` with `bonus` paid for every move outside an integer, and each integer n replaced by
    /// n copies of `unit`.
    pub fn overheat(
        &mut self,
        game: Game,
        unit: Game,
        bonus: Game,
    ) -> Result<Game, OperationError> {
        if self.is_negative(unit)? || self.is_negative(bonus)? {
            return Err(OperationError::NegativeOverheating);
        }
        Heating::new(Some(unit), bonus, self)?.apply(game, self)
    }

    fn is_negative(&mut self, game: Game) -> Result<bool, Limit> {
        Ok(self.compare(game, Game::ZERO)? == Some(Ordering::Less))
    }
}

impl Heating {
    fn new(unit: Option<Game>, bonus: Game, values: &mut Values) -> Result<Self, Limit> {
        let bonuses = Sides { left: bonus, right: values.negative(bonus)? };
        Ok(Self { unit, bonuses, known: Memo::default() })
    }

    fn apply(&mut self, game: Game, values: &mut Values) -> Result<Game, OperationError> {
        if let Some(&known) = self.known.get(&game) {
            return Ok(known);
        }
        if let Some(number) = values.as_number(game) {
            let Some(unit) = self.unit else { return Ok(game) };
            if number.is_integer() {
                return values.scaled(&number.clone(), unit);
            }
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in values.options_to_integers(game, player)? {
                let heated = self.apply(option, values)?;
                options[player].push(values.sum(heated, self.bonuses[player])?);
            }
        }
        let heated = values.simplify(&mut options)?;
        self.known.insert(game, heated);
        Ok(heated)
    }
}
