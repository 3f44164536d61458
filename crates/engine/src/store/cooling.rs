//! Cooling, and the heating operators that undo it.

use super::{Game, Options, Store};
use crate::{Error, Limit, Map, Number, Player, Sides};
use alloc::format;
use core::cmp::Ordering;

type Memo = Map<Game, Game>;

impl Store {
    /// `game` with every move taxed by `tax`, which must not be negative. Cooling by exactly the
    /// temperature keeps an infinitesimal, and any more gives the mean.
    pub fn cool(&mut self, game: Game, tax: &Number) -> Result<Game, Error> {
        if tax.is_negative() {
            return Err(Error::domain(format!("Cooling needs a tax of 0 or more, not {tax}.")));
        }
        Ok(self.cool_with(game, tax, &mut Memo::default())?)
    }

    fn cool_with(&mut self, game: Game, tax: &Number, memo: &mut Memo) -> Result<Game, Limit> {
        if let Some(&known) = memo.get(&game) {
            return Ok(known);
        }
        let thermograph = self.thermograph(game)?;
        if *tax > thermograph.temperature {
            return self.number(&thermograph.mean);
        }
        let mut options = self.map_options(game, |store, player, option| {
            let cooled = store.cool_with(option, tax, memo)?;
            store.translated(cooled, &-player.gain(tax))
        })?;
        let cooled = self.simplify(&mut options)?;
        memo.insert(game, cooled);
        Ok(cooled)
    }

    /// `game` cooled by its own temperature. A number stays as it is.
    pub fn freeze(&mut self, game: Game) -> Result<Game, Error> {
        let tax = self.thermograph(game)?.temperature.clone().max(Number::ZERO);
        self.cool(game, &tax)
    }

    /// `game` with `bonus` paid for every move outside a number.
    pub fn heat(&mut self, game: Game, bonus: Game) -> Result<Game, Error> {
        self.refuse_negative("Heating", bonus)?;
        self.warm(game, None, bonus, &mut Memo::default())
    }

    /// `game` with `bonus` paid for every move outside an integer, and each integer n replaced by
    /// n copies of `unit`.
    pub fn overheat(&mut self, game: Game, unit: Game, bonus: Game) -> Result<Game, Error> {
        self.refuse_negative("Overheating", unit)?;
        self.refuse_negative("Overheating", bonus)?;
        self.warm(game, Some(unit), bonus, &mut Memo::default())
    }

    fn refuse_negative(&mut self, operation: &str, amount: Game) -> Result<(), Error> {
        if self.compare(amount, Game::ZERO)? == Some(Ordering::Less) {
            return Err(Error::domain(format!("{operation} by a negative amount is not defined.")));
        }
        Ok(())
    }

    fn warm(
        &mut self,
        game: Game,
        unit: Option<Game>,
        bonus: Game,
        memo: &mut Memo,
    ) -> Result<Game, Error> {
        if let Some(&known) = memo.get(&game) {
            return Ok(known);
        }
        match (self.as_number(game), unit) {
            (Some(_), None) => return Ok(game),
            (Some(number), Some(unit)) if number.is_integer() => {
                return self.scaled(&number.clone(), unit);
            }
            _ => {}
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            let paid = player.pick(bonus, self.negative(bonus)?);
            for option in self.options_to_integers(game, player)? {
                let warmed = self.warm(option, unit, bonus, memo)?;
                options[player].push(self.sum(warmed, paid)?);
            }
        }
        let warmed = self.simplify(&mut options)?;
        memo.insert(game, warmed);
        Ok(warmed)
    }

    /// `factor × game`, where either `factor` is whole or `game` is a number.
    pub(crate) fn scaled(&mut self, factor: &Number, game: Game) -> Result<Game, Error> {
        if let Some(number) = self.as_number(game) {
            return Ok(self.number(&(number * factor))?);
        }
        if !factor.is_integer() {
            return Err(Error::domain(format!(
                "Only a whole number of copies can be taken, not {factor}."
            )));
        }
        Ok(self.multiple(factor.to_i64().ok_or(Limit::Multiple)?, game)?)
    }
}
