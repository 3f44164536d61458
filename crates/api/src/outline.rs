//! A thermograph alone, to draw beside another.

use crate::focus::Focus;
use serde::{Deserialize, Serialize};
use theory::Thermograph;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OutlineQuestion {
    pub focus: Focus,
}

/// Asks for the outline of the whole position within a part of the budget. For a Go region, that
/// may give a band.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuickOutlineQuestion;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The position, in short.
    pub label: String,
    pub thermograph: Thermograph,
}
