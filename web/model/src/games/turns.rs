//! Whose turn it is, who plays which side, and how a move changes the link.
//!
//! The link's `tool` is the player to move. With none, the user is painting. Against the computer
//! the sides take turns, whatever is chosen between two moves. Friends may move in any order.

use super::edits::edit_diagram;
use math::Player;
use rules::{Action, Diagram, MoveKind};
use thermograph_link::Link;

/// The computer's side, if it is that side's turn.
pub fn computer_to_move(link: &Link) -> Option<Player> {
    link.tool.filter(|&player| link.games.computer == Some(player))
}

/// The side that the user is shown to play. Against the computer it stays, whoever is to move.
pub fn users_side(link: &Link) -> Option<Player> {
    let to_move = link.tool?;
    Some(link.games.computer.map_or(to_move, Player::opponent))
}

/// Whether the user may make a move of `player`'s.
pub fn user_may_move(link: &Link, player: Player) -> bool {
    match (link.tool, link.games.computer) {
        (Some(to_move), Some(computer)) => player == to_move && player != computer,
        (None, _) | (_, None) => true,
    }
}

/// The user keeps their side, and the computer takes the other.
pub fn set_opponent(link: &mut Link, is_computer: bool) {
    if is_computer == link.games.computer.is_some() {
        return;
    }
    let side = users_side(link);
    link.games.computer = if is_computer { side.map(Player::opponent) } else { None };
    if is_computer {
        take_side(link, side);
    }
}

/// The user and the computer change sides. The turn stays with the same side.
pub fn swap_sides(link: &mut Link, diagram: &Diagram) {
    swap_sides_in(link, is_over(link, diagram));
}

/// Like [`swap_sides`], for any game. One that `is_over` starts again.
pub fn swap_sides_in(link: &mut Link, is_over: bool) {
    let Some(computer) = link.games.computer else { return };
    if is_over {
        start_again_as(link, computer);
    } else {
        link.games.picked.clear();
        link.games.computer = Some(computer.opponent());
    }
}

fn is_over(link: &Link, diagram: &Diagram) -> bool {
    link.tool.is_some_and(|to_move| diagram.actions(to_move).is_empty())
}

/// Makes `action`, which is legal in `diagram`, and passes the turn.
pub fn play(link: &mut Link, diagram: &Diagram, action: Action) {
    let began = link.games.began.clone().unwrap_or_else(|| link.position.clone());
    let mut covered = link.games.covered.clone();
    if lays_a_piece(action) {
        for (row, column) in [action.from, action.to] {
            covered.push((action.player, row * diagram.grid.columns() + column));
        }
    }
    let mut cells = action.stages();
    cells.push(action.to);
    cells.dedup();

    edit_diagram(link, diagram, &diagram.after(action));
    link.games.began = Some(began);
    link.games.covered = covered;
    link.games.last = cells;
    link.games.played = Some(action.to_string());
    link.games.moved = Some(action.player);
    if link.tool.is_some() {
        link.tool = Some(action.player.opponent());
    }
}

/// Like [`play`], for a move of the computer's that may not be the best.
pub fn play_guess(link: &mut Link, diagram: &Diagram, action: Action) {
    play(link, diagram, action);
    link.games.played = Some(format!("{action}, a guess"));
}

/// Whether the diagram shows the move only as blocked cells, which do not say whose it was.
fn lays_a_piece(action: Action) -> bool {
    let is_domino = action.kind == MoveKind::Place && action.from != action.to;
    is_domino || action.kind == MoveKind::Claim
}

/// Gives the user `side`, or with no side the brush. They get the turn too, unless it is the
/// computer's.
pub fn take_side(link: &mut Link, side: Option<Player>) {
    link.tool = side;
    link.games.picked.clear();
    if let Some(side) = side
        && link.games.computer.is_some()
    {
        link.games.computer = Some(side.opponent());
        link.tool = Some(link.games.moved.map_or(side, Player::opponent));
    }
}

/// Whether taking `side` would hand the user's own to the computer, in the middle of a game.
pub fn would_swap_sides(link: &Link, diagram: &Diagram, side: Player) -> bool {
    let is_under_way = link.tool.is_some() && link.games.began.is_some() && !is_over(link, diagram);
    is_under_way && link.games.computer == Some(side)
}

/// Like [`take_side`], but taking the computer's side in a game that is over starts it again.
pub fn choose_side(link: &mut Link, diagram: &Diagram, side: Option<Player>) {
    if side.is_some() && side == link.games.computer && is_over(link, diagram) {
        swap_sides(link, diagram);
    } else {
        take_side(link, side);
    }
}

/// The user keeps their side against the computer. Between friends, Left starts.
pub fn start_again(link: &mut Link) {
    let side = link.games.computer.map_or(Player::Left, Player::opponent);
    start_again_as(link, side);
}

/// Goes back to the position that play began from, with the user to move as `side`.
fn start_again_as(link: &mut Link, side: Player) {
    let places = link.games.places.clone();
    let uncut = link.uncut.clone();
    if let Some(began) = link.games.began.clone() {
        link.set_position(began);
    }
    link.games.places = places;
    link.uncut = uncut;
    take_side(link, Some(side));
}
