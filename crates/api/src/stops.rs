//! The stops of a board whose walls are out of reach.

use crate::Step;
use math::{Interval, Number};

wire_structs! {
    /// What is known of best play by one first player.
    pub struct Stop {
        /// It is sure to end in here.
        pub bounds: Interval,
        /// A best first move, if one is known.
        pub best: Option<Step>,
    }
}

impl Stop {
    /// The result, if the bounds have met.
    pub fn exact(&self) -> Option<&Number> {
        (self.bounds.from == self.bounds.to).then_some(&self.bounds.from)
    }
}
