//! Thermographs of canonical forms, by recursion on their options.

use super::convention::Convention;
use super::scaffolding::Scaffolding;
use super::thermograph::Thermograph;
use crate::OperationError;
use crate::values::{Game, Options, Values};
use alloc::rc::Rc;
use math::descent::{Continuation, descend};
use math::{Limit, Map, Number, Player, Sides, cost};

/// Every thermograph that has been built.
#[derive(Clone, Default)]
pub struct WallCache(Map<(Game, Convention), Rc<Thermograph>>);

/// The cache of thermographs, with the values that they are of.
pub struct WallBuilder<'a> {
    pub cache: &'a mut WallCache,
    pub values: Values<'a>,
}

/// A position whose scaffolds are being raised.
struct Unfinished {
    game: Game,
    /// The options that are not yet taken in. The last is next.
    untried: Sides<Options>,
    scaffolding: Scaffolding,
}

impl WallBuilder<'_> {
    /// The thermograph of `game` under the standard convention, under which every value has one.
    pub fn thermograph(&mut self, game: Game) -> Result<Rc<Thermograph>, Limit> {
        self.build(game, Convention::Standard, |values, game, player| {
            Ok(values.unsorted_options(game, player))
        })
    }

    /// The thermograph of `game` under `convention`. Below tax 0, its numbers must be dyadic.
    pub fn thermograph_under(
        &mut self,
        game: Game,
        convention: Convention,
    ) -> Result<Rc<Thermograph>, OperationError> {
        self.build(game, convention, |values, game, player| {
            convention.options(game, player, values)
        })
    }

    fn build<E: From<Limit>>(
        &mut self,
        game: Game,
        convention: Convention,
        options: impl Fn(&mut Values, Game, Player) -> Result<Options, E>,
    ) -> Result<Rc<Thermograph>, E> {
        if let Some(known) = self.without_options(game, convention) {
            return Ok(known);
        }
        let begin = |values: &mut Values, game| -> Result<Unfinished, E> {
            let untried = Sides::try_new(|player| options(values, game, player))?;
            Ok(Unfinished { game, untried, scaffolding: Scaffolding::default() })
        };
        descend(begin(&mut self.values, game)?, |position, mut finished_option| {
            for player in Player::BOTH {
                while let Some(&option) = position.untried[player].last() {
                    let known =
                        finished_option.take().or_else(|| self.without_options(option, convention));
                    let Some(walls) = known else {
                        return Ok(Continuation::Call(begin(&mut self.values, option)?));
                    };
                    position.scaffolding.raise(player, &walls, &Number::ZERO, self.values.meter)?;
                    position.untried[player].pop();
                }
            }
            let stop = self.values.stop(position.game, Player::Left);
            let thermograph = position.scaffolding.thermograph(stop);
            Ok(Continuation::Return(self.remember(position.game, convention, thermograph)))
        })
    }

    /// The thermograph of `game`, if it is cached or the recursion stops there.
    fn without_options(&mut self, game: Game, convention: Convention) -> Option<Rc<Thermograph>> {
        if let Some(known) = self.cache.0.get(&(game, convention)) {
            return Some(known.clone());
        }
        let thermograph = convention.base_case(game, &self.values)?;
        Some(self.remember(game, convention, thermograph))
    }

    fn remember(
        &mut self,
        game: Game,
        convention: Convention,
        thermograph: Thermograph,
    ) -> Rc<Thermograph> {
        self.values.meter.hold(cost::ENTRY_BYTES + thermograph.bytes());
        let thermograph = Rc::new(thermograph);
        self.cache.0.insert((game, convention), thermograph.clone());
        thermograph
    }
}
