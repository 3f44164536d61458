//! What the rules of thumb say a crossover is.

use math::Number;
use serde::{Deserialize, Serialize};
use theory::{CrossoverRule, FollowUp};

/// Scripts get these fields under these names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Prediction {
    pub reading: CrossoverRule,
    pub predicted: Number,
    /// Whether the prediction is the crossover.
    pub holds: bool,
}

impl Prediction {
    /// What each rule says. They say nothing unless the follow-up is hot.
    pub fn all(follow_up: &FollowUp) -> Vec<Self> {
        let prediction_by = |&rule: &CrossoverRule| {
            let predicted = follow_up.predicted(rule)?;
            Some(Self { reading: rule, holds: predicted == follow_up.crossover, predicted })
        };
        CrossoverRule::ALL.iter().filter_map(prediction_by).collect()
    }
}
