//! One move of a line of play in a position that can repeat.

use math::Player;
use serde::{Deserialize, Serialize};

/// A move in a position that can repeat. One player may make several in a row, while the other
/// plays elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ply {
    pub player: Player,
    /// Which of that player's options it is.
    pub option: usize,
    /// Whether it takes a ko.
    pub is_ko: bool,
}
