//! The text of the ranges or the orderings, which is read by cutting it into slices.

use api::census::CensusError;
use api::{Failure, FailureCause, Field};

#[derive(Clone, Copy)]
pub(super) struct TypedText<'a> {
    pub(super) field: Field,
    pub(super) text: &'a str,
}

impl TypedText<'_> {
    /// `error`, placed at `part`, which must be a slice of the text.
    pub(super) fn refuse(self, part: &str, error: CensusError) -> Failure {
        self.failure_at(part, error.into())
    }

    pub(super) fn failure_at(self, part: &str, cause: FailureCause) -> Failure {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Failure::in_field(self.field, self.text, start..start + part.len(), cause)
    }
}

/// The parts of `text` between `separators`, trimmed, without the empty ones.
pub(super) fn clauses<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).map(str::trim).filter(|clause| !clause.is_empty())
}
