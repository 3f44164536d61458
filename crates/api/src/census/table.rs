//! A page of a census's rows, filtered and sorted.

use super::{Class, Finding, Row};
use serde::{Deserialize, Serialize};
use theory::CrossoverRule;

/// What rows can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Column {
    /// The order of the pool.
    #[default]
    Position,
    /// [`Row::class`].
    Class,
    /// [`Row::temperature`].
    Temperature,
    /// [`Row::foot_height`].
    Foot,
    /// [`Row::crossover`].
    Crossover,
    /// [`Row::factor`].
    Factor,
}

wire_settings! {
    /// Which rows to list.
    pub struct TableQuery {
        /// What to sort by.
        pub sort: Column,
        /// The added column to sort by instead, if there is one with this index.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub column: Option<usize>,
        /// Whether the greatest comes first.
        pub descending: bool,
        /// Only rows of this class.
        pub class: Option<Class>,
        /// Only rows that this reading fails on.
        pub failing: Option<CrossoverRule>,
        /// Only rows on which the claim fares so, if there is a claim.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub finding: Option<Finding>,
        /// Only rows whose position or follow-up contains this, spacing aside.
        pub search: String,
        /// Only rows in the [`Spot`](super::Spot)s with these places, if any are given.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub spots: Vec<usize>,
        /// The page, from 0.
        pub page: usize,
    }
}

wire_structs! {
    /// One page of rows.
    pub struct Table {
        /// The rows.
        pub rows: Vec<Row>,
        /// How many rows pass the filters.
        pub matching: usize,
        /// The page, from 0. It is the last if the one asked for was past the end.
        pub page: usize,
    }
}

impl Table {
    /// The rows on a full page.
    pub const PAGE: usize = 25;
}
