//! What Games asks about its position, and how much work each question may take.
//!
//! The value is always asked for. If it is slow, the search for a winner starts beside it.

use super::annotation::shows_hints;
use super::brush::is_drawing;
use super::turns::computer_to_move;
use crate::request::{about, about_own_position};
use api::{Failure, FailureCause, GridQuestion, Request, WinnerQuestion};
use math::{Limit, Player};
use rules::Diagram;
use thermograph_link::Link;

/// Whose turn it is, once a game is under way. Until then either player may start.
pub fn mover(link: &Link) -> Option<Player> {
    let is_under_way = link.games.began.is_some() || computer_to_move(link).is_some();
    if is_under_way { link.tool } else { None }
}

/// Between the moves of a game the value gets only a moment, unless the user asks for it, or for
/// hints at a tax, which nothing else can give. A drawing has no search that could stand in for it.
pub fn is_value_brief(link: &Link, diagram: Option<&Diagram>) -> bool {
    let is_needed = link.full_effort || (shows_hints(link) && !link.tax.is_zero());
    let is_between_moves = link.tool.is_some() && link.games.began.is_some();
    is_between_moves && !is_needed && diagram.is_some_and(|diagram| !is_drawing(diagram))
}

pub fn value_request(link: &Link, is_brief: bool) -> Request<GridQuestion> {
    let mut request = about_own_position(link, GridQuestion { is_brief });
    if is_brief {
        request.budget = 1;
    }
    request
}

/// There is none while nobody would be told the answer.
pub fn winner_request(link: &Link) -> Option<Request<WinnerQuestion>> {
    let is_wanted = shows_hints(link) || computer_to_move(link).is_some();
    is_wanted.then(|| about(link, &link.position, WinnerQuestion { starter: mover(link) }))
}

/// Why a question about a sound position has no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    Stopped,
    OverBudget,
    /// No budget would help.
    TooLarge,
}

impl Setback {
    /// Any other failure is an error.
    pub fn of(failure: &Failure) -> Option<Self> {
        if failure.cause == FailureCause::Cancelled {
            Some(Self::Stopped)
        } else if failure.is_over_budget() {
            Some(Self::OverBudget)
        } else if matches!(failure.limit(), Some(Limit::Region | Limit::Moves)) {
            Some(Self::TooLarge)
        } else {
            None
        }
    }
}
