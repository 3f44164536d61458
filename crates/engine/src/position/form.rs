//! The handle on a sub-position.

/// A sub-position of a [`Position`](crate::Position), as written. It means something only to that
/// position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form {
    pub(super) node: u32,
    /// A form and its negative share one node.
    pub(super) negated: bool,
}

impl Form {
    /// Stands in for a form that is not known yet, such as the meaning of a name.
    pub(crate) const UNRESOLVED: Self = Self { node: 0, negated: false };

    #[inline]
    pub(crate) fn of_node(index: usize) -> Self {
        Self { node: index as u32, negated: false }
    }

    #[inline]
    pub(crate) fn node_index(self) -> usize {
        self.node as usize
    }

    #[inline]
    pub(crate) fn is_negated(self) -> bool {
        self.negated
    }

    #[inline]
    pub(crate) fn negative(self) -> Self {
        self.negated_if(true)
    }

    #[inline]
    pub(crate) fn negated_if(self, negate: bool) -> Self {
        Self { node: self.node, negated: self.negated != negate }
    }

    /// Whichever of this form and its negative is the node itself.
    #[inline]
    pub fn unsigned(self) -> Self {
        Self { node: self.node, negated: false }
    }
}
