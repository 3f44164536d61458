//! An error as users meet it: a cause, a place counted in characters, and whole texts to try.

use math::{Error, ErrorKind};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Range;

/// The text of a request that a [`Failure`] points into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    /// The position, or a census's template.
    Position,
    /// A census's ranges.
    Ranges,
    /// A census's orderings.
    Orderings,
    /// The position that the first is compared with.
    Second,
    /// A census's claim.
    Claim,
    /// Its added columns.
    Columns,
    /// Its filter.
    Filter,
    /// What it plots across.
    Across,
    /// What it plots up.
    Up,
    /// Its formulas that may determine another.
    Given,
    /// That other.
    Determined,
}

wire_structs! {
    /// Why a request has no report. Its `Display` adds the likely fixes to the cause.
    pub struct Failure {
        /// The cause.
        pub cause: String,
        /// The text that is at fault.
        pub field: Field,
        /// The first character at fault, counting code points from 0.
        pub start: usize,
        /// The character after the last at fault.
        pub end: usize,
        /// The whole text with a likely fix made, the likeliest first.
        pub fixes: Vec<String>,
        /// Whether a larger budget might give a report.
        pub over_budget: bool,
    }
}

/// Where `bytes` start and end, in code points.
pub fn characters(text: &str, bytes: Range<usize>) -> (usize, usize) {
    let count = |end: usize| text.get(..end).unwrap_or(text).chars().count();
    (count(bytes.start), count(bytes.end))
}

impl Failure {
    /// A failure that has no place in any text.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::in_field(Field::Position, "", 0..0, cause)
    }

    pub fn in_field(
        field: Field,
        text: &str,
        bytes: Range<usize>,
        cause: impl Into<String>,
    ) -> Self {
        let (start, end) = characters(text, bytes);
        Self { cause: cause.into(), field, start, end, fixes: Vec::new(), over_budget: false }
    }

    /// The engine's `error` about the position `text`.
    pub fn from_error(error: &Error, text: &str) -> Self {
        let span = error.span().unwrap_or(0..text.len());
        let mut failure = Self::in_field(Field::Position, text, span, error.to_string());
        failure.over_budget = matches!(error.kind(), ErrorKind::Limit(limit) if limit.is_budget());
        failure.fixes = error.fixes().iter().map(|fix| fix.apply(text)).collect();
        failure
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        let is_brief = |fix: &String| (1..=200).contains(&fix.len());
        if !self.fixes.is_empty() && self.fixes.iter().all(is_brief) {
            write!(f, " Did you mean {}?", self.fixes.join(" or "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Failure {}
