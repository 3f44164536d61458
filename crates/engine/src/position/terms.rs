//! The outermost sum of a position, as it stands in the text.

use super::{Form, Position};
use alloc::string::String;
use alloc::vec::Vec;
use math::{Limit, limit};

impl Position {
    /// The terms of the outermost sum, each with text that can be joined to the others by ` + `.
    pub fn terms(&self) -> Result<Vec<(Form, String)>, Limit> {
        let terms = &self.source.terms;
        if terms.len() > limit::LISTED_TERMS {
            return Err(Limit::Terms);
        }
        Ok(terms.iter().map(|term| (term.form, self.source.spelling_of(term))).collect())
    }

    /// The definitions that the terms may use, each followed by `; `.
    pub fn definitions(&self) -> String {
        self.source.definitions.clone()
    }
}
