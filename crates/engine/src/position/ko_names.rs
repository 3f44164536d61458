//! What the text calls the forms that repeat: a name, or a stage of `ko(a, b)`.

use alloc::rc::Rc;
use math::Map;

/// Every cycle passes through a node that has one of these, so text need never go round it.
#[derive(Clone, Default)]
pub(super) struct KoNames {
    /// A node's name, and whether that stands for its negative.
    pub(super) names: Map<u32, (Rc<str>, bool)>,
    /// How many stages Right has taken at a node, and how many its ko has.
    pub(super) stages: Map<u32, (u32, u32)>,
}

impl KoNames {
    /// Takes in the names of another position, whose nodes start at `first_node` in this one.
    pub(super) fn absorb(&mut self, other: &Self, first_node: u32) {
        for (node, name) in &other.names {
            self.names.insert(node + first_node, name.clone());
        }
        for (node, stage) in &other.stages {
            self.stages.insert(node + first_node, *stage);
        }
    }
}
