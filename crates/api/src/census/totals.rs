//! What a census adds up to.

use super::findings::{ClaimCounts, Counterexample, Dependence, Plot};
use super::pool::Pool;
use super::row::{Class, Row};
use math::Number;
use serde::{Deserialize, Serialize};
use theory::CrossoverRule;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CensusQuestion {
    pub pool: Pool,
}

/// The totals of a census.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Census {
    /// How many positions the pool has.
    pub positions: usize,
    /// There is a row for each follow-up of each position.
    pub rows: usize,
    /// How many rows are of each class, in the order of [`Class::ALL`].
    pub classes: [usize; 4],
    /// The commonest values of crossover over temperature, with their counts.
    pub factors: Vec<(Number, usize)>,
    /// How many different factors occur.
    pub factor_count: usize,
    /// How each rule fares on the hot rows.
    pub scores: Vec<Score>,
    /// Two hot rows with the same temperature and foot height but different crossovers. It is empty
    /// if the crossover is a function of those two on this pool.
    pub clash: Vec<Row>,
    /// The commonest pairs of temperature and crossover, by class.
    pub points: Vec<Point>,
    /// How many different points there are.
    pub point_count: usize,
    /// Where every row but the numbers lies, however many points there are.
    pub spots: Vec<Spot>,
    /// How the claim fares, if there is one.
    pub claim: Option<ClaimCounts>,
    /// If the claim is an implication: how many rows meet its premise.
    pub premise_rows: Option<usize>,
    /// There is one for each of the smallest positions that the claim fails on.
    pub counterexamples: Vec<Counterexample>,
    /// The titles of the added columns.
    pub columns: Vec<String>,
    /// The user's own plot, if one was asked for.
    pub plot: Option<Plot>,
    /// Whether the given formulas determine the other, if any are given.
    pub dependence: Option<Dependence>,
}

impl Census {
    pub fn rows_of(&self, class: Class) -> usize {
        self.classes[class as usize]
    }

    /// How many rows have a temperature above 0.
    pub fn hot_rows(&self) -> usize {
        self.rows_of(Class::Leaning) + self.rows_of(Class::Vertical)
    }
}

/// How often a rule gives the crossover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub rule: CrossoverRule,
    /// On how many rows with a leaning foot it holds.
    pub leaning: usize,
    /// On how many rows with a vertical foot it holds.
    pub vertical: usize,
    /// The smallest rows that it fails on.
    pub counterexamples: Vec<Row>,
}

impl Score {
    /// On how many rows the rule holds.
    pub fn holds(&self) -> usize {
        self.leaning + self.vertical
    }
}

/// Rows of one class with one temperature and one crossover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// The smallest of them.
    pub example: Row,
    pub count: usize,
}

/// The rows in one small box of temperatures and crossovers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// Its name in [`TableQuery::spots`](super::TableQuery::spots).
    pub place: usize,
    /// The temperature of its commonest point.
    pub temperature: Number,
    /// The crossover of that point.
    pub crossover: Number,
    /// That point's rank, which is its index in [`Census::points`] if it is listed.
    pub rank: usize,
    /// Whether all of its rows have that temperature and that crossover.
    pub is_exact: bool,
    /// How many rows are of each class, in the order of [`Class::ALL`].
    pub classes: [usize; 4],
}
