//! How far the stops of many copies of a region stray from their mean.

use math::{Number, Sides};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CopiesQuestion {
    /// The index of the region on the board. One past the end stands for the last.
    pub region: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Copies {
    /// The region, in short.
    pub label: String,
    /// Its temperature, which bounds the excess.
    pub temperature: Number,
    /// For n from 1 to 64, or as far as the budget goes: the stops of n copies, less n means.
    pub excess: Vec<Sides<Number>>,
    /// Whether n reaches 64.
    pub complete: bool,
}
