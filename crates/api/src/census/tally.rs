//! What a census adds up to.

use super::{ClaimCounts, Class, Counterexample, Dependence, Plot, Row, Spot};
use math::Number;
use theory::CrossoverRule;

wire_structs! {
    /// The totals of a census.
    pub struct Census {
        /// The positions in the pool.
        pub positions: usize,
        /// Their follow-ups.
        pub rows: usize,
        /// How many rows are of each class, in the order of [`Class::ALL`].
        pub classes: [usize; 4],
        /// The commonest values of crossover over temperature, with their counts.
        pub factors: Vec<(Number, usize)>,
        /// How many different factors occur.
        pub factor_count: usize,
        /// How each reading fares on the hot rows.
        pub scores: Vec<Score>,
        /// Set when the pool cannot have tested the readings properly.
        pub warning: Option<String>,
        /// Two hot rows with the same temperature and foot height but different crossovers. Empty
        /// if the crossover is a function of those two on this pool.
        pub clash: Vec<Row>,
        /// The commonest pairs of temperature and crossover, by class.
        pub points: Vec<Point>,
        /// How many different points there are.
        pub point_count: usize,
        /// Where every row but the numbers lies, however many points there are.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub spots: Vec<Spot>,
        /// How the claim fares, if there is one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub claim: Option<ClaimCounts>,
        /// If it is an implication: the rows that meet its premise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub premise_rows: Option<usize>,
        /// One for each of the smallest positions that it fails on.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub counterexamples: Vec<Counterexample>,
        /// The titles of the added columns.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub columns: Vec<String>,
        /// The plot, if one was asked for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub plot: Option<Plot>,
        /// Whether the given formulas determine the other, if any are given.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub dependence: Option<Dependence>,
    }

    /// How often a reading gives the crossover.
    pub struct Score {
        /// The reading.
        pub reading: CrossoverRule,
        /// The rows with a leaning foot that it holds on.
        pub leaning: usize,
        /// The rows with a vertical foot that it holds on.
        pub vertical: usize,
        /// The smallest rows that it fails on.
        pub counterexamples: Vec<Row>,
    }

    /// Rows of one class with one temperature and one crossover.
    pub struct Point {
        /// The smallest of them.
        pub example: Row,
        /// How many there are.
        pub count: usize,
    }
}

impl Census {
    /// The rows with a temperature above 0.
    pub fn hot_rows(&self) -> usize {
        self.classes[Class::Leaning as usize] + self.classes[Class::Vertical as usize]
    }
}

impl Row {
    /// Whether `reading` gives this row's crossover. `None` unless the row is hot.
    pub fn holds(&self, reading: CrossoverRule) -> Option<bool> {
        self.predictions.iter().find(|it| it.reading == reading).map(|it| it.holds)
    }
}
