//! Ordinal sums, the powers that are made from them, and Norton's and Conway's products.

use super::rebuild::{Rule, rebuild};
use super::{Game, Options, Values};
use crate::OperationError;
use alloc::vec::Vec;
use math::{Limit, Number, Player, Sides, cost};

impl Values<'_> {
    fn every_option(&mut self, game: Game) -> Result<Sides<Vec<Game>>, OperationError> {
        Sides::try_new(|player| self.options_to_zero(game, player))
    }

    /// `base : branch`, in which a move in the base takes the branch away.
    pub fn ordinal_sum(&mut self, base: Game, branch: Game) -> Result<Game, OperationError> {
        let in_base = self.every_option(base)?;
        rebuild(
            branch,
            self,
            &|branch, values| Ok(Rule::Needs(values.every_option(branch)?)),
            &|player, in_branch, _| Ok(in_base[player].iter().chain(in_branch).copied().collect()),
        )
    }

    /// `game : y`, where 1 : y is `exponent`.
    pub fn pow_to(&mut self, game: Game, exponent: &Number) -> Result<Game, OperationError> {
        if exponent.is_negative() || exponent.dyadic_exponent().is_none() {
            return Err(OperationError::PowToExponent(exponent.clone()));
        }
        if exponent.is_zero() {
            return Ok(Game::ZERO);
        }
        let branch = self.number(&without_first_sign(exponent))?;
        self.ordinal_sum(game, branch)
    }

    /// `{0 | H − game.PowTo(exponent − 1)}`, for a `game` that is `{0|H}`.
    pub fn pow(&mut self, game: Game, exponent: &Number) -> Result<Game, OperationError> {
        if *exponent < Number::ONE || exponent.dyadic_exponent().is_none() {
            return Err(OperationError::PowExponent(exponent.clone()));
        }
        let Sides { left, right } = self.every_option(game)?;
        let (&[Game::ZERO], &[reply]) = (&left[..], &right[..]) else {
            return Err(OperationError::PowBase);
        };
        let lower = self.pow_to(game, &(exponent - Number::ONE))?;
        let right = Options::from_slice(&[self.difference(reply, lower)?]);
        Ok(self.simplify(&mut Sides { left: left.into(), right })?)
    }

    /// `game` copies of `unit`.
    pub fn norton_product(&mut self, game: Game, unit: Game) -> Result<Game, OperationError> {
        if let Some(count) = self.as_integer(game) {
            return self.scaled(&count, unit);
        }
        let mut steps = Sides::<Vec<Game>>::default();
        for player in Player::BOTH {
            for option in self.options_to_zero(unit, player)? {
                let incentive = self.incentive(unit, player, option)?;
                let step = self.sum(unit, incentive)?;
                steps.left.push(step);
                steps.right.push(self.negative(step)?);
            }
        }
        let rule = |game, values: &mut Values| match values.as_integer(game) {
            Some(count) => values.scaled(&count, unit).map(Rule::Stop),
            None => values.every_option(game).map(Rule::Needs),
        };
        rebuild(game, self, &rule, &|player, products, values| {
            values.meter.spend(cost::REBUILD.of(products.len() * steps.left.len()))?;
            let pairs =
                products.iter().flat_map(|&it| steps[player].iter().map(move |&by| (it, by)));
            pairs.map(|(product, step)| values.sum(product, step)).collect()
        })
    }

    /// The product of the canonical forms, by the rule that multiplies numbers.
    pub fn conway_product(&mut self, a: Game, b: Game) -> Result<Game, OperationError> {
        let option = |terms: &[Game], values: &mut Values| -> Result<Game, Limit> {
            let sum = values.sum(terms[0], terms[1])?;
            values.difference(sum, terms[2])
        };
        rebuild((a, b), self, &conway_rule, &|_, products, values| {
            products.chunks(3).map(|terms| option(terms, values)).collect()
        })
    }

    fn as_integer(&self, game: Game) -> Option<Number> {
        self.as_number(game).filter(|number| number.is_integer()).cloned()
    }
}

/// Each option G′H + GH′ − G′H′ needs three products.
fn conway_rule(
    (a, b): (Game, Game),
    values: &mut Values,
) -> Result<Rule<(Game, Game)>, OperationError> {
    for (factor, other) in [(a, b), (b, a)] {
        if let Some(factor) = values.as_number(factor).cloned()
            && (factor.is_integer() || values.as_number(other).is_some())
        {
            return values.scaled(&factor, other).map(Rule::Stop);
        }
    }
    let (in_a, in_b) = (values.every_option(a)?, values.every_option(b)?);
    Ok(Rule::Needs(Sides::new(|player| {
        let mut needs = Vec::new();
        for mover in Player::BOTH {
            for &x in &in_a[mover] {
                for &y in &in_b[player.pick(mover, mover.opponent())] {
                    needs.extend([(x, b), (a, y), (x, y)]);
                }
            }
        }
        needs
    })))
}

/// The y with 1 : y = `number`, which is dyadic and above 0. It has the same sign expansion, less
/// the first sign.
fn without_first_sign(number: &Number) -> Number {
    if *number >= Number::ONE {
        return number - Number::ONE;
    }
    // Each halving below 1 is one more minus: 1 : −n is 1/2ⁿ, and between those the map is linear.
    let (mut scaled, mut minuses) = (number.clone(), 0);
    while scaled < Number::ONE {
        (scaled, minuses) = (&scaled + &scaled, minuses + 1);
    }
    scaled - Number::from(minuses + 1)
}
