//! A table of fixed size, of who wins the positions that have been searched.
//!
//! An entry is one word, so threads read and write it without a lock. Half of a key chooses the
//! bucket, and 57 bits of the other half are kept. So a look-up takes one position for another
//! with a chance of 2^−55, and a search of ten seconds with one of about 10^−8.

use super::key::PositionKey;
use alloc::vec::Vec;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

/// The lowest bit of an entry says whether the player to move wins. The next six hold the logarithm
/// of the work that it took to find that out.
const WORK_MASK: u64 = 0b111_1110;
const CHECK_MASK: u64 = !0b111_1111;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// Every thread reads it, so it must not share a cache line with anything that one of them writes.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Table {
    /// Their number is a power of two.
    buckets: Vec<Bucket>,
}

impl Table {
    /// The largest that takes at most `bytes`, or else the smallest.
    pub fn within(bytes: u64) -> Self {
        let count = 1 << (bytes / size_of::<Bucket>() as u64).max(1).ilog2();
        Self { buckets: core::iter::repeat_with(Bucket::default).take(count).collect() }
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(self.buckets.as_slice()) as u64
    }

    /// Whether the player to move wins, if that is known.
    #[inline]
    pub fn get(&self, key: PositionKey) -> Option<bool> {
        // With no branch here, the processor waits for the buckets of many options at once.
        let mut found = 0;
        for slot in &self.bucket(key).0 {
            let entry = slot.load(Relaxed);
            found = if entry & CHECK_MASK == check(key) { entry } else { found };
        }
        (found != 0).then_some(found & 1 == 1)
    }

    /// Takes the place of the entry of its bucket that was the least work to find.
    #[inline]
    pub fn keep(&self, key: PositionKey, starter_wins: bool, work: u64) {
        let worth = |slot: &&AtomicU64| {
            let entry = slot.load(Relaxed);
            if entry & CHECK_MASK == check(key) { 0 } else { 1 + (entry & WORK_MASK) }
        };
        let slot = self.bucket(key).0.iter().min_by_key(worth).expect("a bucket has slots");
        let logarithm = u64::from(work.max(2).ilog2());
        slot.store(check(key) | logarithm << 1 | u64::from(starter_wins), Relaxed);
    }

    #[inline]
    fn bucket(&self, key: PositionKey) -> &Bucket {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }
}

#[inline]
fn check(key: PositionKey) -> u64 {
    (key >> 64) as u64 & CHECK_MASK
}
