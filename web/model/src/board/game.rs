//! The user's game against perfect play, as the link holds it.

use api::{GameInPlay, PlayQuestion};
use math::Player;
use present::{Wording, words};
use thermograph_link::Link;

/// The index of a region, and of an option in it.
pub type MoveIndices = (usize, usize);

/// Asks about the game in `link`, with all the costs that the budget allows.
pub fn question(link: &Link, user: Player) -> PlayQuestion {
    let moves = link.moves.clone();
    PlayQuestion { moves, costs: true, ..PlayQuestion::new(user, link.first) }
}

/// Like [`question`], with only the costs that come at once.
pub fn hurried_question(link: &Link, user: Player) -> PlayQuestion {
    PlayQuestion { is_hurried: true, ..question(link, user) }
}

/// Starts the game again, with `first` to move.
pub fn set_first(link: &mut Link, first: Player) {
    link.first = first;
    link.moves.clear();
}

/// Starts the game again, with the user playing `side`.
pub fn take_side(link: &mut Link, side: Player) {
    link.side = Some(side);
    link.moves.clear();
}

/// Makes a move in `game`, which has the last reply that the link lacks.
pub fn play(link: &mut Link, game: &GameInPlay, chosen: MoveIndices) {
    link.moves = game.moves.clone();
    link.moves.push(chosen);
}

/// Takes back the user's last move. It needs no `game`, so that a move whose reply is out of reach
/// can be taken back. With one, moves in the link that are not legal do not count.
pub fn take_back(link: &mut Link, user: Player, game: Option<&GameInPlay>) {
    let mut so_far = question(link, user);
    if let Some(game) = game {
        so_far.moves.truncate(game.moves.len());
    }
    if let Some(last_move) = so_far.last_move_of_user() {
        link.moves.truncate(last_move);
    }
}

/// What the user's move costs, if `game` says.
pub fn cost(game: &GameInPlay, (region, option): MoveIndices, wording: Wording) -> Option<String> {
    let choice = game.regions.get(region)?.choices.get(option)?;
    words::board::cost(game, choice, wording)
}

/// A move that was chosen while the reply to the one before was awaited.
#[derive(Clone, Debug, PartialEq)]
pub struct EarlyMove {
    pub chosen: MoveIndices,
    /// The moves of the game that was on show then.
    pub moves_seen: Vec<MoveIndices>,
}

impl EarlyMove {
    /// Whether the game has gone on to `moves`, and left the chosen region as it was seen.
    pub fn still_stands(&self, moves: &[MoveIndices]) -> bool {
        let Some(moves_since) = moves.strip_prefix(self.moves_seen.as_slice()) else {
            return false;
        };
        let (chosen_region, _) = self.chosen;
        !moves_since.is_empty() && moves_since.iter().all(|&(region, _)| region != chosen_region)
    }
}
