//! Thermographs of canonical forms.

use super::{Convention, Scaffolding, Thermograph};
use crate::Game;
use crate::OperationError;
use crate::values::{Options, Values};
use alloc::rc::Rc;
use math::descent::{Continuation, descend};
use math::{Limit, Map, Number, Player, Sides, cost};

pub type WallCache = Map<(Game, Convention), Rc<Thermograph>>;

pub struct WallBuilder<'a> {
    pub cache: &'a mut WallCache,
    pub values: Values<'a>,
}

/// A position whose scaffolds are being raised.
struct Unfinished {
    game: Game,
    untried: Sides<Options>,
    scaffolding: Scaffolding,
}

impl WallBuilder<'_> {
    /// Under the standard convention, which no value is outside of.
    pub fn thermograph(&mut self, game: Game) -> Result<Rc<Thermograph>, Limit> {
        self.build(game, Convention::Standard, |values, game, player| {
            Ok(values.unsorted_options(game, player))
        })
    }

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
        if let Some(known) = self.known(game, convention) {
            return Ok(known);
        }
        let begin = |values: &mut Values, game| -> Result<_, E> {
            let untried = Sides::try_new(|player| options(values, game, player))?;
            Ok(Unfinished { game, untried, scaffolding: Scaffolding::default() })
        };
        descend(begin(&mut self.values, game)?, |position, mut finished| {
            for player in Player::BOTH {
                while let Some(&option) = position.untried[player].last() {
                    let Some(walls) = finished.take().or_else(|| self.known(option, convention))
                    else {
                        return Ok(Continuation::Call(begin(&mut self.values, option)?));
                    };
                    position.scaffolding.raise(player, &walls, &Number::ZERO, self.values.meter)?;
                    position.untried[player].pop();
                }
            }
            let walls =
                position.scaffolding.thermograph(self.values.stop(position.game, Player::Left));
            Ok(Continuation::Return(self.remember((position.game, convention), walls)))
        })
    }

    fn known(&mut self, game: Game, convention: Convention) -> Option<Rc<Thermograph>> {
        if let Some(known) = self.cache.get(&(game, convention)) {
            return Some(known.clone());
        }
        let walls = convention.base_case(game, &self.values)?;
        Some(self.remember((game, convention), walls))
    }

    fn remember(&mut self, key: (Game, Convention), walls: Thermograph) -> Rc<Thermograph> {
        self.values.meter.hold(cost::ENTRY_BYTES + walls.bytes());
        let walls = Rc::new(walls);
        self.cache.insert(key, walls.clone());
        walls
    }
}
