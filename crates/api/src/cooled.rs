//! A position cooled by a tax.

use crate::focus::Focus;
use math::Number;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CooledQuestion {
    pub focus: Focus,
    pub tax: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cooled {
    pub tax: Number,
    /// The cooled game, with `…` for what does not fit a line.
    pub label: String,
}
