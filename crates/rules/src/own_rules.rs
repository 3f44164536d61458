//! Rules that a user has written as patterns.

use crate::description::{CellKind, Description, Layout, Opening};
use crate::patterns::{self, Patterns};
use crate::phrase::Phrase;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// Two are equal if they have the same name, and spell the same patterns.
#[derive(Debug)]
pub struct OwnRules {
    name: Option<String>,
    spelling: String,
    patterns: Patterns,
    cell_kinds: Vec<CellKind>,
    sample: String,
}

impl OwnRules {
    pub(crate) fn new(name: Option<&str>, patterns: Patterns) -> Self {
        Self {
            name: name.map(String::from),
            spelling: patterns.to_string(),
            cell_kinds: patterns::cell_kinds(&patterns),
            sample: patterns.written()[0].before.to_string(),
            patterns,
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// `rules(…)`, on one line.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    pub fn patterns(&self) -> &Patterns {
        &self.patterns
    }

    pub(crate) fn description(&self) -> Description<'_> {
        Description {
            name: self.name().unwrap_or("rules(…)"),
            title: self.name().unwrap_or("your own game"),
            rule: Phrase::Fixed(
                "A move finds the first drawing of a pattern on the board, and puts the second in its place.",
            ),
            layout: Layout::Grid,
            is_in_cgsuite: false,
            opening: Some(Opening::Empty),
            cell_kinds: &self.cell_kinds,
            blank: Some(patterns::blank(&self.patterns)),
            sample: &self.sample,
            examples: &[],
            reach: "16 cells",
            census: patterns::census_range(&self.patterns),
        }
    }
}

impl PartialEq for OwnRules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.spelling == other.spelling
    }
}

impl Eq for OwnRules {}

impl Hash for OwnRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.spelling.hash(state);
    }
}
