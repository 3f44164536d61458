//! A position as text that reads back, here and in other programs.

use crate::focus::Focus;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpellingsQuestion {
    pub focus: Focus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spellings {
    pub plain: String,
    /// It is for LaTeX's mathematics mode.
    pub latex: String,
    pub cgsuite: String,
    /// Whether the position has a ko or a Go region, which CGSuite has no such spelling for.
    pub needs_komaster: bool,
}
