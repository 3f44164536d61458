//! Whose turn it is, who plays which side, and how a move changes the link.
//!
//! The link's `tool` is the player to move. With none, the user is painting.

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

/// The computer takes the side that is not to move.
pub fn set_opponent(link: &mut Link, is_computer: bool) {
    link.games.computer = if is_computer { link.tool.map(Player::opponent) } else { None };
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
    if link.tool.is_some() {
        link.tool = Some(action.player.opponent());
    }
}

/// Whether the diagram shows the move only as blocked cells, which do not say whose it was.
fn lays_a_piece(action: Action) -> bool {
    let is_domino = action.kind == MoveKind::Place && action.from != action.to;
    is_domino || action.kind == MoveKind::Claim
}

/// Gives the user `side` and the turn, or with no side the brush.
pub fn take_side(link: &mut Link, side: Option<Player>) {
    link.tool = side;
    link.games.picked.clear();
    if let Some(side) = side
        && link.games.computer.is_some()
    {
        link.games.computer = Some(side.opponent());
    }
}

/// Goes back to the position that play began from, with the user to move as `side`.
pub fn start_again_as(link: &mut Link, side: Player) {
    let places = link.games.places.clone();
    if let Some(began) = link.games.began.clone() {
        link.set_position(began);
    }
    link.games.places = places;
    take_side(link, Some(side));
}

/// The user keeps their side against the computer. Between friends, Left starts.
pub fn start_again(link: &mut Link) {
    let side = link.games.computer.map_or(Player::Left, Player::opponent);
    start_again_as(link, side);
}

/// How the user comes to play the side that they choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SideChange {
    /// By [`take_side`].
    AtOnce,
    /// The computer first makes the move that is due, so that nobody gets two in a row.
    AfterComputersMove,
    /// The game is over, so it starts again.
    InNewGame(Player),
}

pub fn side_change(link: &Link, diagram: Option<&Diagram>, side: Option<Player>) -> SideChange {
    let Some(to_move) = link.tool else { return SideChange::AtOnce };
    let Some(side) = side else { return SideChange::AtOnce };
    let swaps_during_game = link.games.began.is_some() && link.games.computer == Some(side);
    if !swaps_during_game {
        SideChange::AtOnce
    } else if diagram.is_none_or(|diagram| diagram.actions(to_move).is_empty()) {
        SideChange::InNewGame(side)
    } else if to_move == side {
        SideChange::AtOnce
    } else {
        SideChange::AfterComputersMove
    }
}
