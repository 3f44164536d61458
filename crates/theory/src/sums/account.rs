//! What can be said of a sum from its regions' means and temperatures alone.

use crate::Thermograph;
use alloc::vec::Vec;
use math::{Interval, Number, Player, Sides};

/// The endgame player's reckoning of a board.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
        stakes.sort_unstable_by(|a, b| b.cmp(a));
        let lead = stakes.iter().rev().fold(Number::ZERO, |rest, stake| stake - rest);
        let top = stakes.first().cloned().unwrap_or_default();
        let bound = |player: Player| {
            let far = &mean + player.gain(&top);
            let (from, to) = player.pick((&mean, &far), (&far, &mean));
            Interval { from: from.clone(), to: to.clone() }
        };
        let estimate = Sides::new(|player| &mean + player.gain(&lead));
        Self { bounds: Sides::new(bound), estimate, mean, stakes }
    }
}
