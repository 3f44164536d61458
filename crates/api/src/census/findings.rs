//! What an inquiry comes to on a whole pool.

use super::Row;
use math::Number;
use serde::{Deserialize, Serialize};

/// How a claim fares on one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    /// It is true.
    Holds,
    /// It is false.
    Fails,
    /// It divides by zero, or needs a measure that the row lacks.
    Undefined,
}

impl Finding {
    /// Every finding.
    pub const ALL: [Self; 3] = [Self::Holds, Self::Fails, Self::Undefined];

    /// Its name in a table.
    pub fn name(self) -> &'static str {
        ["holds", "fails", "undefined"][self as usize]
    }
}

wire_structs! {
    /// On how many rows a claim has each [`Finding`].
    pub struct ClaimCounts {
        /// The rows that it is true of.
        pub holds: usize,
        /// Those that it is false of.
        pub fails: usize,
        /// The rest.
        pub undefined: usize,
    }

    /// A row that a claim fails on.
    pub struct Counterexample {
        /// The row.
        pub row: Row,
        /// The comparison that the claim ends in, with its values, if it ends in one.
        pub reason: Option<String>,
    }

    /// One formula against another.
    pub struct Plot {
        /// The formula across, and the one up.
        pub titles: [String; 2],
        /// The commonest points.
        pub points: Vec<PlotPoint>,
        /// The rows whose points are too rare to be among those.
        pub rare: usize,
        /// The rows on which one of the two is no number. A truth counts as 1 or 0.
        pub undefined: usize,
    }

    /// Rows that share a place in a [`Plot`], and whether the claim fails.
    pub struct PlotPoint {
        /// Across and up.
        pub place: [Number; 2],
        /// Whether the claim fails on them.
        pub fails: bool,
        /// How many there are.
        pub count: usize,
    }

    /// Whether some formulas determine another, on the rows where all are defined.
    pub struct Dependence {
        /// Those formulas.
        pub given: Vec<String>,
        /// The other.
        pub determined: String,
        /// How many rows that is.
        pub rows: usize,
        /// The smallest two rows that agree on those and differ on the other, each with its value of
        /// the other. Empty if there are none.
        pub clash: Vec<(Row, String)>,
    }
}
