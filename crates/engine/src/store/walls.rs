//! The temperature theory of one value: its walls, its cooling, and when a move to it is answered.

use super::Store;
use alloc::rc::Rc;
use alloc::vec::Vec;
use diagnostics::Error;
use math::{Limit, Number, Player};
use theory::{Convention, FollowUp, Game, SwitchLine, SwitchMove, Thermograph};

impl Store {
    /// The thermograph of `game` for taxes from 0 up.
    #[inline]
    pub fn thermograph(&mut self, game: Game) -> Result<Rc<Thermograph>, Limit> {
        self.walls().thermograph(game)
    }

    /// The thermograph of `game` under `convention`. Below tax 0 the recursion stops only at
    /// integers, so it fails there if `game` holds a number that is not dyadic.
    pub fn thermograph_under(
        &mut self,
        game: Game,
        convention: Convention,
    ) -> Result<Rc<Thermograph>, Error> {
        Ok(self.walls().thermograph_under(game, convention)?)
    }

    /// `game` with every move taxed by `tax`, which must be above −1. Cooling by exactly the
    /// temperature keeps an infinitesimal, and any more gives the mean.
    pub fn cool(&mut self, game: Game, tax: &Number) -> Result<Game, Error> {
        Ok(self.walls().cool(game, tax)?)
    }

    /// `game` cooled by its own temperature. A number stays as it is.
    pub fn freeze(&mut self, game: Game) -> Result<Game, Error> {
        let tax = self.thermograph(game)?.temperature.clone().max(Number::ZERO);
        self.cool(game, &tax)
    }

    /// When `mover`'s move to `game` is answered. A number has nothing to answer, and gives `None`.
    #[inline]
    pub fn follow_up(&mut self, game: Game, mover: Player) -> Result<Option<FollowUp>, Limit> {
        self.with_switch().follow_up(game, mover)
    }

    /// Best play in `game` plus the switch when `player` starts locally, for every ambient.
    #[inline]
    pub fn lines_after_answer(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<SwitchLine>, Limit> {
        self.with_switch().lines_after_answer(game, player)
    }

    /// Best play in `game` plus the switch when `player` starts by taking the switch.
    #[inline]
    pub fn line_after_switch(&mut self, game: Game, player: Player) -> Vec<SwitchMove> {
        self.with_switch().line_after_switch(game, player)
    }
}
