//! When a move to a sum is answered, for a sum whose canonical form is out of reach.

use super::parts::FightId;
use super::{BoardMove, SumSolver};
use crate::{FollowUp, Game, SwitchLine};
use alloc::vec;
use alloc::vec::Vec;
use math::{Limit, Number, Piecewise, Player, Sides, cost};

/// With fewer, a move can leave a number, whose own options the test of reversals does not try.
const FEWEST_FIGHTS: usize = 3;
/// The recursion has large frames.
const LONGEST_GAME: u64 = 300;

/// A follow-up, and the best answer for each range of ambients.
pub struct SumFollowUp {
    pub follow_up: FollowUp,
    pub answers: Vec<SwitchLine<BoardMove>>,
}

impl SumSolver<'_> {
    pub fn sum_follow_up(
        &mut self,
        board: &[Game],
        mover: Player,
    ) -> Result<Option<SumFollowUp>, Limit> {
        let (fights, _) = self.fights(board)?;
        if fights.len() < FEWEST_FIGHTS || self.longest_game(&fights) > LONGEST_GAME {
            return Ok(None);
        }
        let (thermograph, answerer) = (self.sum_thermograph(board)?, mover.opponent());
        let moves = Sides::try_new(|player| self.sensible_moves(board, player))?;
        if thermograph.is_number() || self.has_reversal(board, &moves)? {
            return Ok(None);
        }
        let options: Sides<Vec<_>> = Sides::try_new(|player| {
            moves[player].iter().map(|&it| self.sum_thermograph(&it.on(board))).collect()
        })?;
        let mut answers = Vec::new();
        for &played in &moves[answerer] {
            let (fights, offset) = self.fights(&played.on(board))?;
            answers.push(self.with_switch(&fights, mover)?.plus_line(&offset, &Number::ZERO));
        }
        let shares = Piecewise::shares(answerer, &answers, &Number::ZERO, None).into_iter();
        let lines = shares
            .map(|math::Share { from, candidate: index, .. }| SwitchLine {
                from,
                moves: vec![moves[answerer][index]],
            })
            .collect();
        let options = Sides::new(|player| options[player].iter().collect());
        Ok(FollowUp::new(mover, &thermograph, &options, &answers, self.walls.values.meter)?
            .map(|it| SumFollowUp { follow_up: it, answers: lines }))
    }

    /// Moves of which none is dominated or reversible are the options of the canonical form.
    fn has_reversal(
        &mut self,
        board: &[Game],
        moves: &Sides<Vec<BoardMove>>,
    ) -> Result<bool, Limit> {
        for player in Player::BOTH {
            for &played in &moves[player] {
                let next = played.on(board);
                for reply in self.sensible_moves(&next, player.opponent())? {
                    let values = &mut self.walls.values;
                    let gained = values.incentive(board[played.region], player, played.to)?;
                    let lost = values.incentive(next[reply.region], player.opponent(), reply.to)?;
                    if values.as_good(Player::Left, lost, gained)? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    /// What `player` gets by starting in `fights` plus the switch `{t|-t}`, as a function of t.
    fn with_switch(&mut self, fights: &[FightId], player: Player) -> Result<Piecewise, Limit> {
        let key = (fights.into(), player);
        if let Some(known) = self.cache.with_switch.get(&key) {
            return Ok(known.clone());
        }
        let walls = &self.solve(fights.into())?.thermograph;
        let mut best =
            Piecewise::line(Number::ZERO, walls.stop(player.opponent()), player.gain(&Number::ONE));
        for choice in self.undominated(if walls.is_number() { &[] } else { fights }, player)? {
            let (mut next, parts) = (fights.to_vec(), &self.cache.parts);
            let moved = next.remove(choice.place as usize);
            let offset = parts.place(&mut next, parts.destination(moved, player, choice));
            let local =
                self.with_switch(&next, player.opponent())?.plus_line(&offset, &Number::ZERO);
            self.walls
                .values
                .meter
                .spend(cost::RAISE_AGAINST_SWITCH.of(best.piece_count() + local.piece_count()))?;
            best = best.best(player, &local);
        }
        self.walls.values.meter.hold(
            cost::thermograph_bytes(&walls.mean).of(best.piece_count())
                + cost::SOLVED_SUM_BYTES.of(fights.len()),
        );
        self.cache.with_switch.insert(key, best.clone());
        Ok(best)
    }
}
