//! The words for this crate's errors.

use crate::census::{CensusError, Pool, RandomGames};
use crate::failure::Failure;
use std::fmt;

/// A longer fix than this, in bytes, would drown the message.
const LONGEST_QUOTED_FIX: usize = 200;
const MEGABYTE: usize = 1_000_000;

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        let is_brief = |fix: &String| (1..=LONGEST_QUOTED_FIX).contains(&fix.len());
        if !self.fixes.is_empty() && self.fixes.iter().all(is_brief) {
            write!(f, " Did you mean {}?", self.fixes.join(" or "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Failure {}

impl fmt::Display for CensusError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MalformedRange => f.write_str(
                "A range looks like b, c in 0..8, or d in 0..4 step 1/2. Part ranges with “;”.",
            ),
            Self::StepNotPositive => f.write_str("The step must be above 0."),
            Self::EmptyRange => f.write_str("This range is empty: it ends below its start."),
            Self::UnknownVariable { name } => write!(f, "The template has no variable “{name}”."),
            Self::TwoRanges { name } => write!(f, "“{name}” has two ranges."),
            Self::NoRange { name } => write!(f, "The variable “{name}” has no range."),
            Self::MalformedOrdering => f.write_str("An ordering looks like a > b >= c."),
            Self::UnknownOperand { text } => {
                write!(f, "“{text}” is neither a variable nor a number.")
            }
            Self::TooManyVariables { most } => {
                write!(f, "This is past the limit of {most} variables.")
            }
            Self::TooManyFormulas { most } => {
                write!(f, "This is past the limit of {most} formulas.")
            }
            Self::TooManyPositions { count, has_orderings, most } => {
                write!(f, "This pool has {count} positions")?;
                if *has_orderings {
                    f.write_str(" before its orderings")?;
                }
                f.write_str(", which is past the limit of ")?;
                if *most == Pool::MAX_POSITIONS {
                    write!(f, "{most} positions.")
                } else {
                    let megabytes = Pool::MAX_BYTES / MEGABYTE;
                    write!(f, "{megabytes} MB of positions, or {most} of this length.")
                }
            }
            Self::TooManyFollowUps => {
                write!(f, "This pool is past the limit of {} follow-ups.", Pool::MAX_POSITIONS)
            }
            Self::CellsOutOfRange { cells, most } => write!(
                f,
                "Regions may have from 1 to {most} cells, not {cells}: each cell more makes the \
                 pool about four times as large."
            ),
            Self::DayTooLate { day } => write!(
                f,
                "Games can be listed up to day {}, not {day}: there are too many.",
                Pool::MAX_DAY
            ),
            Self::RandomGamesOutOfRange => write!(
                f,
                "There may be 1 to {} random games, of depth 1 to {}, from a seed up to {}.",
                Pool::MAX_POSITIONS,
                RandomGames::MAX_DEPTH,
                u32::MAX
            ),
            Self::AtPosition { number, total, position, cause } => {
                write!(f, "At position {number} of {total}, {position}: {cause}")
            }
        }
    }
}

impl From<CensusError> for Failure {
    fn from(error: CensusError) -> Self {
        Self::new(error.to_string())
    }
}
