//! The moves that win the game.

use math::Sides;
use rules::Action;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinningMovesQuestion;

/// Each player's winning moves. Nobody moves in a number while anything else is left.
pub type WinningMoves = Sides<Vec<WinningMove>>;

/// A move after which the mover wins, however the other player goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinningMove {
    pub name: MoveName,
    /// The position after it, as text that reads back.
    pub to: String,
}

/// A move, in short. Each text is a position, with `…` for what does not fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MoveName {
    /// A move under a ruleset.
    Action(Action),
    /// A move that has no name but the option that it leads to.
    Option(String),
    /// A move under a ruleset, in one term of a sum.
    ActionInTerm { action: Action, term: String },
    /// A move from one term of a sum to an option of that term.
    TermToOption { term: String, option: String },
}

impl MoveName {
    /// The move under its ruleset, if it has one.
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Action(action) | Self::ActionInTerm { action, .. } => Some(*action),
            Self::Option(_) | Self::TermToOption { .. } => None,
        }
    }
}
