//! The regions that have been solved.

use crate::{Game, Map};
use alloc::vec::Vec;

const RECENT_BITS: u32 = 14;

#[derive(Default)]
pub(crate) struct Known {
    /// Every one, in its standard orientation.
    pub(super) standard: Map<u128, Game>,
    /// Some, as they last came up. Turning a region costs several times more than looking here.
    recent: Vec<(u64, Game)>,
}

impl Known {
    #[inline]
    pub(super) fn recall(&self, key: u64) -> Option<Game> {
        self.recent.get(slot(key)).filter(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// `key` must not be 0, which marks an empty slot.
    pub(super) fn note(&mut self, key: u64, value: Game) {
        self.recent.resize(1 << RECENT_BITS, (0, Game::ZERO));
        self.recent[slot(key)] = (key, value);
    }

    pub(crate) fn bytes(&self) -> u64 {
        38 * self.standard.capacity() as u64 + size_of_val(&self.recent[..]) as u64
    }
}

#[inline]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - RECENT_BITS)) as usize
}
