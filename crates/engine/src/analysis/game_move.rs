//! A move, and where it is made.

use crate::Form;
use rules::Action;

/// Where in a form a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLocation {
    /// The move is one of the form's own options.
    Whole,
    /// The move is in one term of a sum.
    Term {
        /// The term before the move.
        from: Form,
        /// The term after it.
        to: Form,
    },
}

/// An option of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The whole position after the move.
    pub to: Form,
    pub location: MoveLocation,
    /// The move under its ruleset, if the form is a diagram.
    pub action: Option<Action>,
    /// The move under its ruleset, if it is made in a term that is a diagram.
    pub action_in_term: Option<Action>,
    /// Whether it takes a ko: the opponent has a move straight back.
    pub is_ko: bool,
}

impl Move {
    /// The move to one of a form's own options.
    pub(super) fn to_option(option: Form) -> Self {
        Self {
            to: option,
            location: MoveLocation::Whole,
            action: None,
            action_in_term: None,
            is_ko: false,
        }
    }
}
