//! The computer's move where it has none that is proved to win.

use math::Player;
use rules::{Action, Diagram};
use std::cmp::Reverse;

/// About this many moves are counted in all, since the page waits for them.
const MOST_MOVES_COUNTED: usize = 200_000;

/// The move that leaves `player` the greatest lead in moves. Where there are very many, only some
/// are tried.
pub fn guess(diagram: &Diagram, player: Player) -> Option<Action> {
    let actions = diagram.actions(player);
    let moves_of_both = actions.len() + diagram.actions(player.opponent()).len();
    let step = 1 + actions.len().saturating_mul(moves_of_both) / MOST_MOVES_COUNTED;
    actions.into_iter().step_by(step).min_by_key(|&action| {
        let after = diagram.after(action);
        let count = |mover| after.actions(mover).len().cast_signed();
        Reverse(count(player) - count(player.opponent()))
    })
}
