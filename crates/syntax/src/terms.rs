//! The terms of a sum, as texts that can be joined by ` + `.

use crate::lexer;
use crate::number::read_number;
use crate::token::Kind;
use crate::tree::NodeId;
use alloc::format;
use alloc::string::String;
use core::ops::Range;

/// A term of the outermost sum of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// The term with its sign.
    pub node: NodeId,
    /// The bytes after the sign that joins it to the term before.
    pub span: Range<usize>,
    pub is_subtracted: bool,
}

impl Term {
    /// The term with its sign, as it can stand between two plus signs. `text` is the whole text.
    pub fn spelling(&self, text: &str) -> String {
        let typed = as_term(&text[self.span.clone()]);
        if !self.is_subtracted {
            typed
        } else if takes_sign(&typed) {
            format!("-{typed}")
        } else {
            format!("-({typed})")
        }
    }
}

/// `text` with brackets around it if it needs them to be one term of a sum, as `4|0` does.
pub fn as_term(text: &str) -> String {
    let term = text.trim();
    let Ok(tokens) = lexer::position_tokens(text) else { return term.into() };
    let outer_tokens = || tokens.outside_brackets().map(|place| tokens.list[place]);
    if outer_tokens().any(|token| token.is_bar()) {
        format!("{{{term}}}")
    } else if outer_tokens().any(|token| matches!(token.kind, Kind::Infix(_))) {
        format!("({term})")
    } else {
        term.into()
    }
}

/// Whether a minus before `term` negates all of it. `-1↑` would read as −1 + ↑, and `-G:H` as
/// (−G):H.
pub(crate) fn takes_sign(term: &str) -> bool {
    (term.starts_with(['{', '(']) && !term.contains([':', '：'])) || read_number(term).is_ok()
}
