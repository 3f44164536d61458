//! Why a census is refused.

use diagnostics::Cause;
use math::Number;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CensusError {
    MalformedRange,
    StepNotPositive,
    /// The range ends below its start.
    EmptyRange,
    /// A range is for a name that the template does not use.
    UnknownVariable {
        name: String,
    },
    TwoRanges {
        name: String,
    },
    NoRange {
        name: String,
    },
    MalformedOrdering,
    /// One side of an ordering is neither a variable nor a number.
    UnknownOperand {
        text: String,
    },
    TooManyVariables {
        most: usize,
    },
    TooManyFormulas {
        most: usize,
    },
    /// The ranges give `count` positions before any orderings. The limit is lower for a long template.
    TooManyPositions {
        count: Number,
        has_orderings: bool,
        most: usize,
    },
    TooManyFollowUps,
    CellsOutOfRange {
        cells: usize,
        most: usize,
    },
    DayTooLate {
        day: usize,
    },
    RandomGamesOutOfRange,
    /// The engine failed on one position, which is counted from 1.
    AtPosition {
        number: usize,
        total: usize,
        position: String,
        cause: Box<Cause>,
    },
}
