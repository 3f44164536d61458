//! A line of best play in a game plus the switch `{t|-t}`.

use crate::values::Game;
use alloc::vec::Vec;
use math::Number;
use serde::{Deserialize, Serialize};

/// A move in a follow-up plus a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwitchMove {
    /// A local move, to this value.
    Local(Game),
    /// Taking the switch.
    Switch,
}

/// Best play for the ambients from `from` up to the next line's. The players alternate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwitchLine<M = SwitchMove> {
    /// The lowest ambient that this line covers.
    pub from: Number,
    /// The moves, until both the switch and the local position are settled.
    pub moves: Vec<M>,
}

impl<M> SwitchLine<M> {
    /// The line for every ambient from 0 up.
    pub fn throughout(moves: Vec<M>) -> Self {
        Self { from: Number::ZERO, moves }
    }

    /// The same line, with each move put through `describe`.
    pub fn map<T>(self, describe: impl FnMut(M) -> T) -> SwitchLine<T> {
        SwitchLine { from: self.from, moves: self.moves.into_iter().map(describe).collect() }
    }
}
