//! An error as users meet it: a cause, a place counted in characters, and whole texts to try.

use math::{Error, ErrorKind, Limit};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The text of a request that a [`Failure`] points into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Field {
    /// The position, or a census's template.
    Position,
    /// The position that the first is compared with.
    Second,
    /// This and the rest are the texts of a census's [`Pool`](crate::census::Pool).
    Ranges,
    Orderings,
    Claim,
    Columns,
    Filter,
    Across,
    Up,
    Given,
    Determined,
}

/// Whether the same request could succeed if it were asked in another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureKind {
    /// Nothing is known that would help.
    Refused,
    /// A larger budget might give an answer.
    OverBudget,
    /// The session was made without a solver that the position needs.
    SolverNotLoaded,
}

/// Why a request has no answer. Its `Display` adds the likely fixes to the cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub cause: String,
    pub kind: FailureKind,
    pub field: Field,
    /// The first character at fault, counting code points from 0.
    pub start: usize,
    /// The character after the last at fault.
    pub end: usize,
    /// The whole text with a likely fix made, the likeliest first.
    pub fixes: Vec<String>,
}

impl Failure {
    /// A failure that has no place in any text.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::in_field(Field::Position, "", 0..0, cause.into())
    }

    /// A failure at these `bytes` of `text`, which is what `field` holds.
    pub fn in_field(field: Field, text: &str, bytes: Range<usize>, cause: String) -> Self {
        let Range { start, end } = characters(text, bytes);
        Self { cause, kind: FailureKind::Refused, field, start, end, fixes: Vec::new() }
    }

    /// The engine's `error` about the position `text`.
    pub fn from_error(error: &Error, text: &str) -> Self {
        Self::from_error_in(Field::Position, error, text)
    }

    /// The engine's `error` about `text`, which is what `field` holds.
    pub fn from_error_in(field: Field, error: &Error, text: &str) -> Self {
        let bytes = error.span().unwrap_or(0..text.len());
        let kind = match error.kind() {
            ErrorKind::Limit(Limit::SolverNotLoaded) => FailureKind::SolverNotLoaded,
            ErrorKind::Limit(limit) if limit.is_budget() => FailureKind::OverBudget,
            ErrorKind::Limit(_) | ErrorKind::Notation | ErrorKind::Domain => FailureKind::Refused,
        };
        let fixes = error.fixes().iter().map(|fix| fix.apply(text)).collect();
        Self { kind, fixes, ..Self::in_field(field, text, bytes, error.to_string()) }
    }

    pub fn is_over_budget(&self) -> bool {
        self.kind == FailureKind::OverBudget
    }
}

/// The code points that these `bytes` of `text` are.
pub(crate) fn characters(text: &str, bytes: Range<usize>) -> Range<usize> {
    let count_before = |end: usize| text.get(..end).unwrap_or(text).chars().count();
    count_before(bytes.start)..count_before(bytes.end)
}
