//! A line of best play under a tax.

use crate::graphs::Ply;
use alloc::vec::Vec;
use math::{Number, Player};
use serde::{Deserialize, Serialize};

/// Best play for the taxes from `from` up to the next line's. The players alternate, each paying
/// the tax, until the position left is no hotter than the tax.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaxLine<M> {
    /// The lowest tax that this line covers.
    pub from: Number,
    /// The moves. There are none once the tax has reached the temperature.
    pub moves: Vec<M>,
    /// The mean of the position that is left.
    pub rest: Number,
    /// For the first moves, as long as play can still repeat: who makes each, and what it is. The
    /// players need not alternate in those.
    pub plies: Vec<Ply>,
    /// Whether play goes on after the moves, round a cycle or into a band. `rest` then holds only
    /// at the tax `from`.
    pub is_cut: bool,
}

impl<M> TaxLine<M> {
    pub fn new(from: Number, moves: Vec<M>, rest: Number) -> Self {
        Self { from, moves, rest, plies: Vec::new(), is_cut: false }
    }

    /// Who makes each move, when it is `starter`'s turn.
    pub fn movers(&self, starter: Player) -> impl Iterator<Item = Player> {
        let next = self.plies.last().map_or(starter, |ply| ply.player.opponent());
        let in_turn = [next, next.opponent()].into_iter().cycle();
        self.plies.iter().map(|ply| ply.player).chain(in_turn).take(self.moves.len())
    }

    /// The same line, with each move put through `describe`.
    pub fn try_map<T, E>(self, describe: impl FnMut(M) -> Result<T, E>) -> Result<TaxLine<T>, E> {
        let moves = self.moves.into_iter().map(describe).collect::<Result<_, _>>()?;
        Ok(TaxLine {
            from: self.from,
            moves,
            rest: self.rest,
            plies: self.plies,
            is_cut: self.is_cut,
        })
    }
}
