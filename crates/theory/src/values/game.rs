//! The id of a value, and lists of ids.

use math::{Map, Sides};
use smallvec::SmallVec;

/// A value in canonical form. Equal values have equal ids.
///
/// An id means something only to the [`ValueCache`](crate::values::ValueCache) that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game(u32);

impl Game {
    /// The value 0, in every cache.
    pub const ZERO: Self = Self(0);

    /// How many values were made before this one.
    #[inline]
    pub fn index(self) -> u32 {
        self.0
    }

    /// Its place in each of the cache's lists.
    #[inline]
    pub(super) fn slot(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn in_slot(slot: usize) -> Self {
        Self(slot as u32)
    }

    /// The ordered pair of this and `other`, as one word.
    #[inline]
    pub(super) fn pair(self, other: Self) -> u64 {
        u64::from(self.0) << 32 | u64::from(other.0)
    }
}

/// One player's options.
pub type Options = SmallVec<[Game; 8]>;

/// What an operation has made of each value so far.
pub(crate) type Memo = Map<Game, Game>;

#[inline]
pub(super) fn option_count(options: &Sides<Options>) -> usize {
    options.left.len() + options.right.len()
}
