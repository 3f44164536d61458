//! Who wins with no tax, and by which moves.

use super::{Form, Move, Position, Syntax};
use crate::Store;
use alloc::vec::Vec;
use math::{Error, Player};

impl Position {
    /// `a − b`, as a sum in which each term keeps its form.
    pub fn difference(&mut self, a: Form, b: Form) -> Result<Form, Error> {
        self.add(Syntax::Sum, &[a, b.negated_if(true)], 0..0)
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
