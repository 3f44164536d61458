//! What can be said of a sum from its regions' means and temperatures alone.
//!
//! Means add, and best play gets the first player between the mean and the mean plus the top
//! temperature.

use crate::walls::Thermograph;
use alloc::vec::Vec;
use math::{Interval, Number, Sides};
use serde::{Deserialize, Serialize};

/// The endgame player's reckoning of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The sum of the means, which is the mean of the sum.
    pub mean: Number,
    /// The temperatures above 0, falling.
    pub stakes: Vec<Number>,
    /// For each first player, the mean plus the stakes taken in turn. It is exact for plain
    /// switches, and otherwise an estimate.
    pub estimate: Sides<Number>,
    /// For each first player, where best play is sure to end.
    pub bounds: Sides<Interval>,
}

impl Account {
    /// Reckons a board from the thermographs of its regions.
    pub fn new<'a>(regions: impl Iterator<Item = &'a Thermograph> + Clone) -> Self {
        let mean: Number = regions.clone().map(|region| region.mean.clone()).sum();
        let temperatures = regions.map(|region| region.temperature.clone());
        let mut stakes: Vec<_> = temperatures.filter(Number::is_positive).collect();
        math::sort::by(&mut stakes, |first, second| second.cmp(first));
        let alternating_sum = stakes.iter().rev().fold(Number::ZERO, |rest, stake| stake - rest);
        let estimate = Sides::new(|player| &mean + player.gain(&alternating_sum));
        let top = stakes.first().unwrap_or(&Number::ZERO);
        let bounds = Sides {
            left: Interval { from: mean.clone(), to: &mean + top },
            right: Interval { from: &mean - top, to: mean.clone() },
        };
        Self { mean, stakes, estimate, bounds }
    }
}
