//! A page of a census's rows, filtered and sorted.

use super::pool::Pool;
use super::row::{Class, Finding, Row};
use serde::{Deserialize, Serialize};
use theory::CrossoverRule;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CensusTableQuestion {
    pub pool: Pool,
    pub query: TableQuery,
}

/// What rows can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Column {
    /// The rows keep the order of the pool.
    #[default]
    Position,
    Class,
    Temperature,
    Foot,
    Crossover,
    Factor,
}

/// Which rows to list, and in what order. The default is all of them, in the order of the pool.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableQuery {
    pub sort: Column,
    /// The added column to sort by instead, if there is one with this index.
    pub column: Option<usize>,
    pub descending: bool,
    /// Only rows of this class are listed.
    pub class: Option<Class>,
    /// Only rows that this rule fails on are listed.
    pub failing: Option<CrossoverRule>,
    /// Only rows on which the claim fares so are listed, if there is a claim.
    pub finding: Option<Finding>,
    /// Only rows whose position or follow-up contains this, spacing aside, are listed.
    pub search: String,
    /// Only rows in the [`Spot`](super::Spot)s with these places are listed, if any are given.
    pub spots: Vec<usize>,
    /// Pages are counted from 0.
    pub page: usize,
}

/// One page of rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub rows: Vec<Row>,
    /// How many rows pass the filters.
    pub matching: usize,
    /// It is the last page if the one that was asked for is past the end.
    pub page: usize,
}

impl Table {
    /// The rows on a full page.
    pub const PAGE: usize = 25;
}
