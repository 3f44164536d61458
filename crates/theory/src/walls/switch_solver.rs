//! Best play in a game plus the switch `{t|-t}`, for all t ≥ 0 at once.
//!
//! The player to move either takes the switch, which leaves the game to be played out to a stop, or
//! moves in the game. So the result is the best of a straight line and the options' results.

use super::builder::WallBuilder;
use super::follow_up::{FollowUp, result_of_taking_switch};
use super::switch_line::{SwitchLine, SwitchMove};
use super::thermograph::Thermograph;
use crate::values::Game;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use math::{Limit, Map, Number, Piecewise, Player, Share, Sides, cost};
use smallvec::SmallVec;

/// Solves games plus the switch. What it finds is kept only as long as it is.
pub struct SwitchSolver<'a> {
    walls: WallBuilder<'a>,
    /// For a game and the player who starts, the result as a function of t.
    results: Map<(Game, Player), Piecewise>,
}

/// The lines of play that are finished, and the moves of the one that is being followed.
#[derive(Default)]
struct Trace {
    lines: Vec<SwitchLine>,
    moves: Vec<SwitchMove>,
}

impl<'a> SwitchSolver<'a> {
    pub fn new(walls: WallBuilder<'a>) -> Self {
        Self { walls, results: Map::default() }
    }

    /// When `mover`'s move to `game` is answered. A number has nothing to answer, and gives `None`.
    pub fn follow_up(&mut self, game: Game, mover: Player) -> Result<Option<FollowUp>, Limit> {
        let options = Sides::new(|player| self.walls.values.unsorted_options(game, player));
        let answers = self.results_of_moves(&options[mover.opponent()], mover.opponent())?;
        let option_walls: Sides<SmallVec<[Rc<Thermograph>; 4]>> = Sides::try_new(|player| {
            options[player].iter().map(|&option| self.walls.thermograph(option)).collect()
        })?;
        let thermograph = self.walls.thermograph(game)?;
        let option_walls = Sides::new(|player| &option_walls[player][..]);
        FollowUp::new(mover, &thermograph, option_walls, &answers, self.walls.values.meter)
    }

    /// Best play when `player` starts with a move in `game`, for every t.
    pub fn lines_after_answer(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<SwitchLine>, Limit> {
        let mut trace = Trace::default();
        self.trace(game, player, &Number::ZERO, None, &mut trace)?;
        Ok(trace.lines)
    }

    /// Best play when `player` starts by taking the switch.
    pub fn line_after_switch(&mut self, mut game: Game, player: Player) -> Vec<SwitchMove> {
        let mut moves = vec![SwitchMove::Switch];
        let mut mover = player.opponent();
        while let Some(option) = self.option_that_keeps_stop(game, mover) {
            moves.push(SwitchMove::Local(option));
            game = option;
            mover = mover.opponent();
        }
        moves
    }

    fn option_that_keeps_stop(&mut self, game: Game, mover: Player) -> Option<Game> {
        let values = &mut self.walls.values;
        let options = values.options(game, mover);
        let stop = values.stop(game, mover);
        options.into_iter().find(|&option| values.stop(option, mover.opponent()) == stop)
    }

    /// What `player` gets by starting in `game` plus the switch.
    fn result(&mut self, game: Game, player: Player) -> Result<Piecewise, Limit> {
        if let Some(known) = self.results.get(&(game, player)) {
            return Ok(known.clone());
        }
        let mut best = self.result_of_switching(game, player);
        let options = self.walls.values.unsorted_options(game, player);
        for local in self.results_of_moves(&options, player)? {
            let pieces = best.piece_count() + local.piece_count();
            self.walls.values.meter.spend(cost::RAISE_AGAINST_SWITCH.of(pieces))?;
            best = best.best(player, &local);
        }
        self.results.insert((game, player), best.clone());
        Ok(best)
    }

    fn result_of_switching(&self, game: Game, player: Player) -> Piecewise {
        result_of_taking_switch(player, self.walls.values.stop(game, player.opponent()).clone())
    }

    /// The result of each of `options` for the `player` who moves to it.
    fn results_of_moves(
        &mut self,
        options: &[Game],
        player: Player,
    ) -> Result<Vec<Piecewise>, Limit> {
        // There is room for the result of taking the switch too.
        let mut results = Vec::with_capacity(options.len() + 1);
        for &option in options {
            results.push(self.result(option, player.opponent())?);
        }
        Ok(results)
    }

    /// Continues the line that has come to `game` by best play for t in `from..to`, and finishes a
    /// line for each way that it goes.
    fn trace(
        &mut self,
        game: Game,
        player: Player,
        from: &Number,
        to: Option<&Number>,
        trace: &mut Trace,
    ) -> Result<(), Limit> {
        let options = self.walls.values.options(game, player);
        let mut results = self.results_of_moves(&options, player)?;
        // The first move is the answer, so it is local.
        if !trace.moves.is_empty() {
            results.push(self.result_of_switching(game, player));
        }
        let work = cost::CHOOSE_AGAINST_SWITCH.of(results.len()) + trace.moves.len() as u64;
        self.walls.values.meter.spend(work)?;
        for Share { from, to, candidate } in Piecewise::shares(player, &results, from, to) {
            if let Some(&option) = options.get(candidate) {
                trace.moves.push(SwitchMove::Local(option));
                self.trace(option, player.opponent(), &from, to.as_ref(), trace)?;
                trace.moves.pop();
            } else {
                let ending = self.line_after_switch(game, player);
                trace.lines.push(SwitchLine { from, moves: [&trace.moves[..], &ending].concat() });
            }
        }
        Ok(())
    }
}
