//! Who wins with no tax, and by which moves.

use super::Move;
use crate::{Form, Position, Store};
use alloc::vec::Vec;
use diagnostics::Error;
use math::Player;
use theory::Outcome;

impl Position {
    /// Who wins `form`. That of a sum does not wait for its canonical form.
    pub fn outcome(&mut self, form: Form, store: &mut Store) -> Result<Outcome, Error> {
        if let Some(parts) = self.unsummed_parts(form, store)? {
            return Ok(store.sum_outcome(&parts)?);
        }
        let game = self.value(form, store)?;
        Ok(store.outcome(game))
    }

    /// Whether `player` wins the game by making the move `played`.
    pub fn wins(&mut self, played: Move, player: Player, store: &mut Store) -> Result<bool, Error> {
        Ok(!self.outcome(played.to, store)?.is_won_by_starter(player.opponent()))
    }

    /// Like [`Position::moves`], but once only numbers are left, the moves are those inside them.
    /// So a player who can win by starting has a winning move here, unless a number is not dyadic.
    pub fn playable_moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let moves = self.moves(form, player, store)?;
        if moves.is_empty() { self.moves_in_numbers(form, player, store) } else { Ok(moves) }
    }
}
