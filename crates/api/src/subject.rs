//! What a question is about.

use go::RegionWithPrisoners;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// A position as it was typed. For a census, this is the template.
    Text(String),
    /// The sum of these regions of a goban. They reach the solver as they are.
    GoRegions(Vec<RegionWithPrisoners>),
}

impl Subject {
    /// The subject in the notation, for what can only be said of a text, such as a census.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => Cow::Borrowed(text),
            Self::GoRegions(regions) => Cow::Owned(RegionWithPrisoners::sum(regions)),
        }
    }
}

impl From<String> for Subject {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Subject {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Subject {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
