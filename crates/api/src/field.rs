//! The texts that a request is made of.

use serde::{Deserialize, Serialize};

/// The text of a request that a failure points into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Field {
    /// The position, or a census's template.
    Position,
    /// The position that the first is compared with.
    Second,
    /// This and the rest are the texts of a census's [`Pool`](crate::census::Pool).
    Ranges,
    Orderings,
    Claim,
    Columns,
    Filter,
    Across,
    Up,
    Given,
    Determined,
}
