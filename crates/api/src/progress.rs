//! What is reported while an answer is being worked out.

use crate::census::TablePieces;
use crate::winner::Start;
use go::FightMap;
use math::{Interval, Sides};
use serde::{Deserialize, Serialize};
use theory::Thermograph;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// A share from 0 to 1: of the pool for a census, and otherwise of the budget.
    Share(f32),
    /// A long search has narrowed its bounds.
    Partial(PartialResult),
}

/// What a long search has proved so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PartialResult {
    /// The band of a Go region, for each komaster.
    Band(Box<Sides<Thermograph>>),
    /// The fights of a goban that have been found.
    Map(Box<FightMap>),
    /// The bounds on a board's result, for each first player.
    Stops(Box<Sides<Interval>>),
    /// More of a table of values.
    Table(TablePieces),
    /// How each starter fares, for those who are settled.
    Starts(Box<Sides<Option<Start>>>),
}

impl PartialResult {
    /// What is known once this has come after `earlier`. Rows add up, and bounds replace each other.
    pub fn after(self, earlier: Option<Self>) -> Self {
        if let Self::Table(later) = &self
            && let Some(Self::Table(mut pieces)) = earlier
        {
            pieces.append(later);
            return Self::Table(pieces);
        }
        self
    }
}
