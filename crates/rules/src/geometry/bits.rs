//! A set of cells or vertices, as the bits of an unsigned number.

use core::hash::Hash;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of indices below [`Bits::CAPACITY`]. Sets are ordered and subtracted as numbers.
pub trait Bits:
    Copy
    + Default
    + Ord
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + 'static
{
    const CAPACITY: usize = 8 * size_of::<Self>();
    const EMPTY: Self;
    /// The set of index 0 alone.
    const ONE: Self;

    /// The least index. The set must not be empty.
    fn lowest(self) -> usize;

    /// The greatest index. The set must not be empty.
    fn highest(self) -> usize;

    fn count(self) -> u32;

    /// The set with its first bit and its last exchanged, and so on.
    fn reversed(self) -> Self;

    #[inline]
    fn signed_count(self) -> i32 {
        self.count().cast_signed()
    }

    #[inline]
    fn single(index: usize) -> Self {
        Self::ONE << index
    }

    #[inline]
    fn insert(&mut self, index: usize) {
        *self = *self | Self::single(index);
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Each member as a set of its own, lowest first.
    #[inline]
    fn members(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        core::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let before = rest;
            rest = before & (before - Self::ONE);
            Some(before ^ rest)
        })
    }

    /// Moved on by `offset` bits, or back if that is negative.
    #[inline]
    fn shifted(self, offset: isize) -> Self {
        if offset < 0 { self >> offset.unsigned_abs() } else { self << offset.unsigned_abs() }
    }
}

impl Bits for u64 {
    const EMPTY: Self = 0;
    const ONE: Self = 1;

    #[inline]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn highest(self) -> usize {
        Self::CAPACITY - 1 - self.leading_zeros() as usize
    }

    #[inline]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline]
    fn reversed(self) -> Self {
        self.reverse_bits()
    }
}

impl Bits for u128 {
    const EMPTY: Self = 0;
    const ONE: Self = 1;

    #[inline]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn highest(self) -> usize {
        Self::CAPACITY - 1 - self.leading_zeros() as usize
    }

    #[inline]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline]
    fn reversed(self) -> Self {
        self.reverse_bits()
    }
}

/// Whether a `B` holds a rectangle with one unused bit after each row but the last. A shift by a
/// row and a cell must also be shorter than the set, which only a single row can fail.
pub(crate) fn holds_rectangle<B: Bits>(rows: usize, columns: usize) -> bool {
    let stride = columns + 1;
    rows * stride - 1 <= B::CAPACITY && stride + 1 < B::CAPACITY
}

/// The cells that share a side with one of `cells`, where rows are `stride` bits apart.
#[inline]
pub(crate) fn beside<B: Bits>(cells: B, stride: usize) -> B {
    cells << 1 | cells >> 1 | cells << stride | cells >> stride
}
