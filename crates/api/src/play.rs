//! A board that the user plays against perfect play.

use crate::played_move::PlayedMove;
use math::{Number, Player};
use rules::{Action, Diagram};
use serde::{Deserialize, Serialize};

/// Asks how the game stands after the moves so far, and any reply to the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayQuestion {
    /// The user's side. The other side moves by itself.
    pub user: Player,
    /// The player who started.
    pub first: Player,
    /// Each move so far, as the index of a region and of its canonical option.
    pub moves: Vec<(usize, usize)>,
    /// Whether to work out what each of the user's moves would cost.
    pub costs: bool,
    /// Whether to give only the costs that come at once.
    pub is_hurried: bool,
}

impl PlayQuestion {
    /// Asks about a game that has not begun.
    pub fn new(user: Player, first: Player) -> Self {
        Self { user, first, moves: Vec::new(), costs: false, is_hurried: false }
    }

    /// The index in `moves` of the last move that the user made.
    pub fn last_move_of_user(&self) -> Option<usize> {
        let first_move_of_user = if self.first == self.user { 0 } else { 1 };
        (first_move_of_user..self.moves.len()).step_by(2).next_back()
    }
}

/// A game that waits for the user, or is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameInPlay {
    /// The moves made, with any reply to the last, in the form of [`PlayQuestion::moves`].
    pub moves: Vec<(usize, usize)>,
    /// The same moves, described.
    pub played: Vec<PlayedMove>,
    /// The regions as they stand after those moves.
    pub regions: Vec<RegionInPlay>,
    /// The result of best play from the start.
    pub best: Number,
    /// The result of best play from here. Once the game is over, it is the game's result.
    pub outlook: Number,
    /// Whether the user wins, with best play from here.
    pub is_won_by_user: bool,
    /// Whether the user has no move left.
    pub is_over: bool,
    pub remark: Option<PlayRemark>,
}

impl GameInPlay {
    /// Whether any move that the user could make has no cost yet.
    pub fn lacks_costs(&self) -> bool {
        self.regions.iter().flat_map(|region| &region.choices).any(|choice| choice.cost.is_none())
    }

    /// The last move, if `user`'s opponent made it.
    pub fn reply_to(&self, user: Player) -> Option<&PlayedMove> {
        self.played.last().filter(|last| last.player != user)
    }
}

/// What could not be done as a [`PlayQuestion`] asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayRemark {
    /// The move with this index is not legal, so the game resumes before it.
    IllegalMove { index: usize },
    /// Some of the user's moves have no cost.
    CostsOverBudget,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegionInPlay {
    /// Its value, in short.
    pub label: String,
    pub temperature: Number,
    /// Its picture, for as long as each move in it has been one under its ruleset.
    pub diagram: Option<Diagram>,
    /// The user's moves in it.
    pub choices: Vec<Choice>,
}

/// A move that the user could make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// What the region would become, in short.
    pub label: String,
    /// A move under the region's ruleset that leaves that value, and the picture after it.
    pub picture: Option<(Action, Diagram)>,
    /// How much worse it is than the best move, if that was asked and is in reach.
    pub cost: Option<Number>,
    /// Whether it wins the game. This is false while the cost is not known.
    pub wins: bool,
}
