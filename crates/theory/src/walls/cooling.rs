//! Cooling: a tax on every move.

use super::WallBuilder;
use crate::Game;
use crate::OperationError;
use crate::values::{Memo, Options, Rule, Values, rebuild};
use math::{Limit, Number, Player, Sides};

fn cool(game: Game, tax: &Number, memo: &mut Memo, walls: &mut WallBuilder) -> Result<Game, Limit> {
    if let Some(&known) = memo.get(&game) {
        return Ok(known);
    }
    let thermograph = walls.thermograph(game)?;
    if *tax > thermograph.temperature {
        return walls.values.number(&thermograph.mean);
    }
    let mut options = Sides::<Options>::default();
    for player in Player::BOTH {
        for option in walls.values.unsorted_options(game, player) {
            let cooled = cool(option, tax, memo, walls)?;
            options[player].push(walls.values.translated(cooled, &-player.gain(tax))?);
        }
    }
    let cooled = walls.values.simplify(&mut options)?;
    memo.insert(game, cooled);
    Ok(cooled)
}

/// A negative tax pays for moves, so that even a fraction is moved in once it is below its temperature.
fn cool_below_zero(game: Game, tax: &Number, values: &mut Values) -> Result<Game, OperationError> {
    if *tax <= Number::MINUS_ONE {
        return Err(OperationError::TaxTooLow(tax.clone()));
    }
    let rule = |game, values: &mut Values| {
        let is_cold = |it: &Number| {
            it.dyadic_exponent().is_some() && tax * it.as_fraction().1 > Number::MINUS_ONE
        };
        if values.as_number(game).is_some_and(is_cold) {
            return Ok(Rule::Stop(game));
        }
        Sides::try_new(|player| values.options_to_integers(game, player)).map(Rule::Needs)
    };
    rebuild(game, values, &rule, &|player, cooled, values| {
        cooled.iter().map(|&option| values.translated(option, &-player.gain(tax))).collect()
    })
}

impl WallBuilder<'_> {
    pub fn cool(&mut self, game: Game, tax: &Number) -> Result<Game, OperationError> {
        if tax.is_negative() {
            return cool_below_zero(game, tax, &mut self.values);
        }
        Ok(cool(game, tax, &mut Memo::default(), self)?)
    }
}
