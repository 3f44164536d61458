//! Heating and overheating, which undo cooling.

use super::{Game, Memo, Options, Values};
use crate::OperationError;
use core::cmp::Ordering;
use math::{Player, Sides};

/// `game` with `bonus` paid for every move outside a number. With a `unit`, it is overheating:
/// that is every move outside an integer, and each integer n becomes n copies of `unit`.
fn heat(
    game: Game,
    unit: Option<Game>,
    bonus: Game,
    values: &mut Values,
) -> Result<Game, OperationError> {
    for amount in unit.into_iter().chain([bonus]) {
        if values.compare(amount, Game::ZERO)? == Some(Ordering::Less) {
            return Err(if unit.is_some() {
                OperationError::NegativeOverheating
            } else {
                OperationError::NegativeHeating
            });
        }
    }
    let paid = Sides { left: bonus, right: values.negative(bonus)? };
    Heater { unit, paid, known: Memo::default(), values }.heat(game)
}

struct Heater<'a, 'b> {
    unit: Option<Game>,
    paid: Sides<Game>,
    known: Memo,
    values: &'a mut Values<'b>,
}

impl Heater<'_, '_> {
    fn heat(&mut self, game: Game) -> Result<Game, OperationError> {
        if let Some(&known) = self.known.get(&game) {
            return Ok(known);
        }
        match (self.values.as_number(game), self.unit) {
            (Some(_), None) => return Ok(game),
            (Some(number), Some(unit)) if number.is_integer() => {
                return self.values.scaled(&number.clone(), unit);
            }
            _ => {}
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in self.values.options_to_integers(game, player)? {
                let heated = self.heat(option)?;
                options[player].push(self.values.sum(heated, self.paid[player])?);
            }
        }
        let heated = self.values.simplify(&mut options)?;
        self.known.insert(game, heated);
        Ok(heated)
    }
}

impl Values<'_> {
    pub fn heat(&mut self, game: Game, bonus: Game) -> Result<Game, OperationError> {
        heat(game, None, bonus, self)
    }

    pub fn overheat(
        &mut self,
        game: Game,
        unit: Game,
        bonus: Game,
    ) -> Result<Game, OperationError> {
        heat(game, Some(unit), bonus, self)
    }
}
