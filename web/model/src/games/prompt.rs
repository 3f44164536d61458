//! What the player to move is told.

use math::Player;
use present::Wording;
use rules::{Action, MoveKind};

/// What to point at next, on the way to a move such as `action`.
pub fn instruction(action: &Action, picked_cells: usize) -> &'static str {
    match (action.kind, picked_cells) {
        (MoveKind::Place, _) if action.from != action.to => {
            "tap a marked line between two free cells."
        }
        (MoveKind::Place, _) => "choose an empty cell.",
        (MoveKind::Claim, _) => "choose a vertex.",
        (MoveKind::Cut, _) => "choose an edge to cut.",
        (_, 0) => "choose a piece.",
        (MoveKind::Topple(_), _) => "choose the side that it falls towards.",
        (_, 1) => "choose where it goes.",
        _ => "choose where the arrow lands.",
    }
}

/// Says who has won, when `loser` is to move and cannot.
pub fn game_over(loser: Player, computer: Option<Player>, wording: Wording) -> String {
    let result = match computer {
        Some(computer) if computer == loser => "you win".into(),
        Some(_) => "the computer wins".into(),
        None => format!("{} wins", wording.name(loser.opponent())),
    };
    format!("{} has no move, so {result}.", wording.name(loser))
}

/// What the user is told on choosing the `computer`'s side in the middle of a game.
pub fn how_to_swap_sides(computer: Player, wording: Wording) -> String {
    format!(
        "The computer is playing {}. Choose Swap sides to take over, and it will play {} from here.",
        wording.name(computer),
        wording.name(computer.opponent())
    )
}
