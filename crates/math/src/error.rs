//! What went wrong, where, and how it might be mended.

use crate::Limit;
use crate::fix::Fix;
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text does not spell a position.
    Notation,
    /// An operation was given something outside its domain.
    Domain,
    /// The input or the work is too large.
    Limit(Limit),
}

/// A failure to read or evaluate a position. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    span: Option<Range<usize>>,
    fixes: Vec<Fix>,
}

impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { kind, message, span: None, fixes: Vec::new() }))
    }

    pub fn notation(span: Range<usize>, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Notation, message.into()).at(span)
    }

    pub fn domain(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Domain, message.into())
    }

    pub fn limit(span: Range<usize>, limit: Limit) -> Self {
        Self::from(limit).at(span)
    }

    /// Gives the error a place, unless it has a more exact one already.
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub fn offer(self, span: Range<usize>, replacement: &str) -> Self {
        self.with_fix(Fix::one(span, replacement))
    }

    pub fn with_fix(mut self, fix: Fix) -> Self {
        self.0.fixes.push(fix);
        self
    }

    pub fn fixes_mut(&mut self) -> &mut Vec<Fix> {
        &mut self.0.fixes
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The bytes of the text that are at fault, unless it is the whole.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The likeliest comes first.
    pub fn fixes(&self) -> &[Fix] {
        &self.0.fixes
    }
}

impl From<Limit> for Error {
    #[cold]
    fn from(limit: Limit) -> Self {
        Self::new(ErrorKind::Limit(limit), limit.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl core::error::Error for Error {}
