//! The text that a position was read from, and the places in it that an edit needs.

use super::Form;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::Notice;

#[derive(Clone, Default)]
pub(crate) struct SourceText {
    pub(crate) text: String,
    pub(crate) terms: Vec<Term>,
    pub(crate) definitions: Vec<Range<usize>>,
    pub(crate) notices: Vec<Notice>,
}

/// A term of the outermost sum.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) form: Form,
    pub(crate) span: Range<usize>,
    pub(crate) subtracted: bool,
}
