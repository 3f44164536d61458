//! A position under a ruleset: its walls, and its independent parts.

use crate::walls::Walls;
use math::Number;
use rules::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GridQuestion {
    /// Whether to give up after a small share of the budget, as between two moves of a game.
    pub is_brief: bool,
}

/// What is shown beside a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridReport {
    /// The rows, parted by `|`, if the position is a single grid.
    pub grid: Option<String>,
    /// The independent parts. One in which nobody can move may be left out.
    pub regions: Vec<GridRegion>,
    /// The walls of the whole, with an action for each option.
    pub walls: Walls,
}

/// An independent part of a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridRegion {
    pub cells: Vec<Cell>,
    /// The region alone as a term of the notation, or its value if its shape has no spelling.
    pub term: String,
    /// Its value, in short.
    pub label: String,
    pub temperature: Number,
}

impl GridRegion {
    /// Only a number is colder than 0.
    pub fn is_number(&self) -> bool {
        self.temperature.is_negative()
    }
}
