//! Cooling: a tax on every move.
//!
//! G cooled by t is `{Gᴸₜ − t | Gᴿₜ + t}`, until t passes the temperature. From there on it is the
//! mean.

use super::builder::WallBuilder;
use crate::OperationError;
use crate::values::{Case, Game, Memo, Options, Values};
use math::{Limit, Number, Player, Sides};

impl WallBuilder<'_> {
    /// `game` with every move taxed by `tax`, which must be above −1. Cooling by exactly the
    /// temperature keeps an infinitesimal.
    pub fn cool(&mut self, game: Game, tax: &Number) -> Result<Game, OperationError> {
        if *tax <= Number::MINUS_ONE {
            Err(OperationError::TaxTooLow(tax.clone()))
        } else if tax.is_negative() {
            cool_below_zero(game, tax, &mut self.values)
        } else {
            Ok(self.cool_with(game, tax, &mut Memo::default())?)
        }
    }

    fn cool_with(&mut self, game: Game, tax: &Number, memo: &mut Memo) -> Result<Game, Limit> {
        if let Some(&known) = memo.get(&game) {
            return Ok(known);
        }
        let thermograph = self.thermograph(game)?;
        if *tax > thermograph.temperature {
            return self.values.number(&thermograph.mean);
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in self.values.unsorted_options(game, player) {
                let cooled = self.cool_with(option, tax, memo)?;
                options[player].push(self.values.translated(cooled, &-player.gain(tax))?);
            }
        }
        let cooled = self.values.simplify(&mut options)?;
        memo.insert(game, cooled);
        Ok(cooled)
    }
}

/// A negative tax pays for moves, so that even a fraction is moved in until the tax passes its
/// temperature.
fn cool_below_zero(game: Game, tax: &Number, values: &mut Values) -> Result<Game, OperationError> {
    values.rebuild(
        game,
        &|game, values| {
            if values.as_number(game).is_some_and(|number| is_frozen(number, tax)) {
                return Ok(Case::Base(game));
            }
            Sides::try_new(|player| values.options_to_integers(game, player)).map(Case::Needs)
        },
        &|player, cooled, values| {
            cooled.iter().map(|&option| values.translated(option, &-player.gain(tax))).collect()
        },
    )
}

/// Whether `tax` is above the temperature of `number`. That of m/2^k is −1/2^k.
fn is_frozen(number: &Number, tax: &Number) -> bool {
    number.dyadic_exponent().is_some() && tax * number.denominator() > Number::MINUS_ONE
}
