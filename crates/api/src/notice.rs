//! Remarks on text that was read, but may mean something else.

use crate::failure::characters;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use syntax::Doubt;

/// How a piece of the text was read, and the other reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub doubt: Doubt,
    /// The first character that it is about, counting code points from 0.
    pub start: usize,
    /// The character after the last.
    pub end: usize,
    /// The whole text, spelled so that it has the other reading.
    pub fixes: Vec<String>,
}

impl Notice {
    /// The reader's `notice` about `text`.
    pub fn new(notice: &syntax::Notice, text: &str) -> Self {
        let Range { start, end } = characters(text, notice.span.clone());
        let fixes = notice.fixes.iter().map(|fix| fix.apply(text)).collect();
        Self { doubt: notice.doubt.clone(), start, end, fixes }
    }
}
