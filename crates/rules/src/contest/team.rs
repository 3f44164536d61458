//! How threads share one search.
//!
//! They all try the same options in the same order, but put off an option that another is in. A
//! thread leaves a position once another has finished it.

use super::key::PositionKey;
use super::table::Table;
use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU32};

const BUSY_SLOTS: usize = 1 << 14;

/// What the threads of one search share. Like the table, it has its cache lines to itself.
#[repr(align(128))]
pub(crate) struct Team<'a> {
    pub(super) table: &'a Table,
    /// Part of the key of each position that a thread is in. A wrong entry costs only time.
    busy: Vec<AtomicU32>,
    is_dismissed: AtomicBool,
}

impl<'a> Team<'a> {
    pub fn new(table: &'a Table, has_helpers: bool) -> Self {
        let slots = if has_helpers { BUSY_SLOTS } else { 0 };
        let busy = core::iter::repeat_with(AtomicU32::default).take(slots).collect();
        Self { table, busy, is_dismissed: AtomicBool::new(false) }
    }

    /// Makes every search that is still running give up.
    pub fn dismiss(&self) {
        self.is_dismissed.store(true, Relaxed);
    }

    pub(super) fn is_dismissed(&self) -> bool {
        self.is_dismissed.load(Relaxed)
    }

    /// Marks a position as busy, and tells whether it could. An earlier mark in its slot stays, since
    /// that is likely to stand for more work.
    #[inline]
    pub(super) fn claim(&self, key: PositionKey) -> bool {
        self.slot(key)
            .is_some_and(|slot| slot.compare_exchange(0, mark(key), Relaxed, Relaxed).is_ok())
    }

    /// Only for the thread whose claim succeeded.
    #[inline]
    pub(super) fn release(&self, key: PositionKey) {
        if let Some(slot) = self.slot(key) {
            slot.store(0, Relaxed);
        }
    }

    #[inline]
    pub(super) fn is_busy(&self, key: PositionKey) -> bool {
        self.slot(key).is_some_and(|slot| slot.load(Relaxed) == mark(key))
    }

    /// `None` for a thread that is alone.
    #[inline]
    fn slot(&self, key: PositionKey) -> Option<&AtomicU32> {
        self.busy.get(key as usize % BUSY_SLOTS)
    }
}

/// Bits of `key` that did not choose its slot.
#[inline]
fn mark(key: PositionKey) -> u32 {
    (key >> 96) as u32
}
