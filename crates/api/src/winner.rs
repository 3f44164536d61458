//! Who wins, and by which move, without the value.

use crate::notice::Notice;
use crate::winning_moves::MoveName;
use math::{Player, Sides};
use serde::{Deserialize, Serialize};
use theory::Outcome;

/// It may take twice the budget of other questions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WinnerQuestion {
    /// The one player whose start is asked about. With nobody, both are.
    pub starter: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Winner {
    /// How each player fares by moving first, if that was asked and is within the budget. At least
    /// one is known.
    pub starts: Sides<Option<Start>>,
    /// The position as it was read, with `…` for what does not fit a line.
    pub read_as: String,
    pub notices: Vec<Notice>,
}

/// How a player fares by moving first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub wins: bool,
    /// A move that wins. A winner has none if it is out of reach, or would lie in a number such as 1/3.
    pub opening: Option<Opening>,
}

/// A first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub name: MoveName,
    /// The position after it, unless that is too long to read back.
    pub to: Option<String>,
}

impl Winner {
    /// Who wins, if both starts are known.
    pub fn outcome(&self) -> Option<Outcome> {
        let left = self.starts.left.as_ref()?.wins;
        let right = self.starts.right.as_ref()?.wins;
        Some(Outcome::from_wins(Sides { left, right }))
    }

    pub fn winning_move(&self, starter: Player) -> Option<&Opening> {
        self.starts[starter].as_ref()?.opening.as_ref()
    }
}
