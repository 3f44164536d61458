//! Best play in a Go region, as moves on the goban.

use crate::walls::Walls;
use go::MarkedRegion;
use math::{Number, Player};
use rules::Cell;

impl Walls {
    /// Best play on the goban when it is `starter`'s turn, if these are the walls of `marked`.
    pub fn go_line(
        &self,
        marked: &MarkedRegion,
        starter: Player,
        tax: &Number,
    ) -> Vec<(Player, Cell)> {
        let lines = &self.lines[starter];
        let Some(index) = lines.iter().rposition(|line| line.from <= *tax) else {
            return Vec::new();
        };
        let actions = lines[index].moves.iter().map_while(|&label| *self.actions.get(label)?);
        let mut moves: Vec<_> = actions.map(|action| (action.player, action.to)).collect();
        if let Some(endings) = &self.endings
            && let Some(Some(ending)) = endings[starter].get(index)
            && *tax <= ending.until
        {
            moves.extend(ending.moves);
        }
        moves.into_iter().map(|(player, cell)| (player, marked.on_board(cell))).collect()
    }
}
