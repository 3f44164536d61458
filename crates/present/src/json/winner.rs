//! The result of `outcome`.

use super::remarks::Notice;
use crate::words::move_name;
use math::Sides;
use serde::Serialize;
use theory::Outcome;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Winner {
    pub outcome: Outcome,
    /// Null for a player who loses by starting, and for one whose win has no move in reach, as in 1/3.
    pub winning_move: Sides<Option<Opening>>,
    pub notices: Vec<Notice>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opening {
    pub name: String,
    /// The position after the move, as text that reads back. Null if that would be too long.
    pub to: Option<String>,
}

impl Winner {
    pub fn of(outcome: Outcome, winner: &api::Winner) -> Self {
        Self {
            outcome,
            winning_move: Sides::new(|starter| winner.winning_move(starter).map(Opening::of)),
            notices: Notice::all(&winner.notices),
        }
    }
}

impl Opening {
    fn of(opening: &api::Opening) -> Self {
        Self { name: move_name(&opening.name), to: opening.to.clone() }
    }
}
