//! The rows of a census.

use super::Finding;
use crate::Prediction;
use math::Number;
use rules::Diagram;
use serde::{Deserialize, Serialize};

/// The kind of a follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    /// A number, which has no crossover.
    Number,
    /// Temperature 0.
    Tepid,
    /// Hot, with a leaning foot.
    Leaning,
    /// Hot, with a vertical foot.
    Vertical,
}

impl Class {
    /// Every class, in the order of [`Census::classes`](super::Census::classes).
    pub const ALL: [Self; 4] = [Self::Number, Self::Tepid, Self::Leaning, Self::Vertical];

    /// Its name in a table.
    pub fn name(self) -> &'static str {
        ["number", "temperature 0", "leaning foot", "vertical foot"][self as usize]
    }
}

wire_structs! {
    /// One follow-up of one position.
    pub struct Row {
        /// The position, as text that reads back.
        pub position: String,
        /// In a pool that has no template: the follow-up alone, which is the G of formulas.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub game: Option<String>,
        /// The follow-up's picture, in a pool of a ruleset's positions.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub diagram: Option<Diagram>,
        /// The index of the mover's option.
        pub option: usize,
        /// The follow-up in canonical form, with `…` for what does not fit a line.
        pub follow_up: String,
        /// Its kind.
        pub class: Class,
        /// Its temperature.
        pub temperature: Number,
        /// Its foot's height. `None` for a number.
        pub foot_height: Option<Number>,
        /// Its crossover. `None` for a number.
        pub crossover: Option<Number>,
        /// Crossover over temperature. `None` unless it is hot.
        pub factor: Option<Number>,
        /// What each reading says. Empty unless it is hot.
        pub predictions: Vec<Prediction>,
        /// How the claim fares, if there is one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub claim: Option<Finding>,
        /// The value in each added column, if it is defined.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub columns: Vec<Option<String>>,
    }
}
