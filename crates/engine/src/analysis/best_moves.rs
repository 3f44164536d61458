//! Which of a player's moves is the best at each tax.

use super::Move;
use crate::{Position, Store};
use alloc::vec::Vec;
use diagnostics::Error;
use math::{Number, Piecewise, Player, cost};

/// A move, and the taxes at which it is the best.
pub(super) struct BestMove {
    pub(super) played: Move,
    pub(super) from: Number,
    pub(super) to: Option<Number>,
}

impl Position {
    /// The best of `player`'s `moves` at each tax between `from` and `to`, in rising order of tax.
    #[inline(never)]
    pub(super) fn best_among(
        &mut self,
        moves: &[Move],
        player: Player,
        from: &Number,
        to: &Number,
        store: &mut Store,
    ) -> Result<Vec<BestMove>, Error> {
        if moves.is_empty() {
            return Ok(Vec::new());
        }
        let mut contributions = Vec::with_capacity(moves.len());
        for played in moves {
            let option = self.thermograph(played.to, store)?;
            store.meter.spend_exactly(cost::WEIGH_MOVE.of(option.weight()))?;
            contributions.push(option.contribution(player, &Number::ZERO));
        }
        let mut best_moves = Vec::new();
        for share in Piecewise::shares(player, &contributions, from, Some(to)) {
            let played = moves[share.candidate];
            best_moves.push(BestMove { played, from: share.from, to: share.to });
        }
        Ok(best_moves)
    }
}
