//! A sum whose winner is asked for.

use crate::diagram::Diagram;
use alloc::vec::Vec;
use theory::Game;

/// Legal positions under any rulesets, and games whose values are known, all played side by side.
#[derive(Clone, Debug, Default)]
pub struct Sum {
    pub diagrams: Vec<Diagram>,
    pub values: Vec<Game>,
}
