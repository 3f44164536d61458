//! The text that a position was read from, and what was found in it.

use super::Form;
use alloc::string::String;
use alloc::vec::Vec;
use syntax::Notice;

#[derive(Clone, Default)]
pub(crate) struct SourceText {
    pub(crate) text: String,
    pub(crate) terms: Vec<Term>,
    pub(crate) definitions: String,
    pub(crate) notices: Vec<Notice>,
}

/// A term of the outermost sum.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) form: Form,
    pub(crate) written: syntax::Term,
}
