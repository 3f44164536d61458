//! When a move to a sum is answered, for a sum whose canonical form is out of reach.
//!
//! A follow-up is read off the canonical options. Moves of which none is dominated or reversible
//! are just those options, so this works on a board where no sensible move is reversible.

use super::fights::FightId;
use super::solver::{SplitBoard, SumSolver};
use super::strategy::BoardMove;
use crate::values::Game;
use crate::walls::{FollowUp, SwitchLine, Thermograph, result_of_taking_switch};
use alloc::vec;
use alloc::vec::Vec;
use math::{Limit, Number, Piecewise, Player, Sides, cost};

/// With fewer, a move can leave a number, whose own options the test of reversals does not try.
const FEWEST_FIGHTS: usize = 3;
/// The recursion has large frames.
const LONGEST_GAME: u64 = 300;

/// The follow-up of a move to a sum.
pub struct SumFollowUp {
    pub follow_up: FollowUp,
    /// The best answer for each range of ambients, as a line of one move.
    pub answers: Vec<SwitchLine<BoardMove>>,
}

impl SumSolver<'_> {
    /// When `mover`'s move to `board` is answered. It needs no canonical form, and gives `None`
    /// where it cannot do without one.
    pub fn sum_follow_up(
        &mut self,
        board: &[Game],
        mover: Player,
    ) -> Result<Option<SumFollowUp>, Limit> {
        let SplitBoard { fights, .. } = self.split_board(board)?;
        if fights.len() < FEWEST_FIGHTS || self.longest_game(&fights) > LONGEST_GAME {
            return Ok(None);
        }
        let thermograph = self.sum_thermograph(board)?;
        let moves = Sides::try_new(|player| self.sensible_moves(board, player))?;
        if thermograph.is_number() || self.has_reversible_move(board, &moves)? {
            return Ok(None);
        }
        let option_walls: Sides<Vec<Thermograph>> = Sides::try_new(|player| {
            moves[player].iter().map(|played| self.sum_thermograph(&played.on(board))).collect()
        })?;
        let answerer = mover.opponent();
        let mut results = Vec::new();
        for answer in &moves[answerer] {
            let SplitBoard { fights, offset } = self.split_board(&answer.on(board))?;
            results
                .push(self.result_with_switch(&fights, mover)?.plus_line(&offset, &Number::ZERO));
        }
        let answers = Piecewise::shares(answerer, &results, &Number::ZERO, None)
            .into_iter()
            .map(|share| SwitchLine {
                from: share.from,
                moves: vec![moves[answerer][share.candidate]],
            })
            .collect();
        let option_walls = Sides::new(|player| &option_walls[player][..]);
        let follow_up = FollowUp::new(mover, &thermograph, option_walls, &results, self.meter())?;
        Ok(follow_up.map(|follow_up| SumFollowUp { follow_up, answers }))
    }

    /// A move is reversible if some reply to it has at least its incentive.
    fn has_reversible_move(
        &mut self,
        board: &[Game],
        moves: &Sides<Vec<BoardMove>>,
    ) -> Result<bool, Limit> {
        for player in Player::BOTH {
            for played in &moves[player] {
                let after = played.on(board);
                for reply in self.sensible_moves(&after, player.opponent())? {
                    let values = &mut self.walls.values;
                    let gained = values.incentive(board[played.region], player, played.to)?;
                    let lost =
                        values.incentive(after[reply.region], player.opponent(), reply.to)?;
                    if values.as_good(Player::Left, lost, gained)? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    /// What `player` gets by starting in `fights` plus the switch `{t|-t}`, as a function of t.
    fn result_with_switch(
        &mut self,
        fights: &[FightId],
        player: Player,
    ) -> Result<Piecewise, Limit> {
        let key = (fights.into(), player);
        if let Some(known) = self.cache.with_switch.get(&key) {
            return Ok(known.clone());
        }
        let thermograph = &self.solve(fights.into())?.thermograph;
        let mut best = result_of_taking_switch(player, thermograph.stop(player.opponent()));
        if !thermograph.is_number() {
            for choice in self.undominated(fights, player)? {
                let mut after = fights.to_vec();
                let offset = self.cache.fights.play(&mut after, player, choice);
                let local = self
                    .result_with_switch(&after, player.opponent())?
                    .plus_line(&offset, &Number::ZERO);
                let pieces = best.piece_count() + local.piece_count();
                self.meter().spend(cost::RAISE_AGAINST_SWITCH.of(pieces))?;
                best = best.best(player, &local);
            }
        }
        let result_bytes = cost::thermograph_bytes(&thermograph.mean).of(best.piece_count());
        self.meter().hold(result_bytes + cost::SOLVED_SUM_BYTES.of(fights.len()));
        self.cache.with_switch.insert(key, best.clone());
        Ok(best)
    }
}
