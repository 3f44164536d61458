//! Which of a player's moves in a diagram win, without its value.

use math::Player;
use rules::Action;
use serde::{Deserialize, Serialize};

/// It takes a third of the budget at most. A position that is no single diagram has no verdicts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveVerdictsQuestion {
    pub mover: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveVerdict {
    pub action: Action,
    /// Whether the mover wins by it, if that is known.
    pub wins: Option<bool>,
}
