//! The options of a position in full.

use math::Sides;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionTextsQuestion;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionTexts {
    /// The options that [`Walls`](crate::Walls) lists for the position as it is written, each as
    /// text that reads back.
    pub options: Sides<Vec<String>>,
}
