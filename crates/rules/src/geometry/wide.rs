//! A set of bits with room for the largest grid.
//!
//! No operation is inlined. Each goes through 26 words, so a copy of it at every use in every
//! ruleset would be much of the download, and would save only the cost of a call.

use super::bits::Bits;
use core::cmp::Ordering;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};
use math::limit::GRID_BITS;

/// Each row has one unused bit after it.
const WORDS: usize = GRID_BITS.div_ceil(u64::BITS as usize);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wide(bnum::BUint<WORDS>);

impl Bits for Wide {
    const EMPTY: Self = Self(bnum::BUint::ZERO);
    const ONE: Self = Self(bnum::BUint::ONE);

    #[inline(never)]
    fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    #[inline(never)]
    fn highest(self) -> usize {
        Self::CAPACITY - 1 - self.0.leading_zeros() as usize
    }

    #[inline(never)]
    fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(never)]
    fn reversed(self) -> Self {
        Self(self.0.reverse_bits())
    }

    #[inline(never)]
    fn insert(&mut self, index: usize) {
        self.0.set_bit(index as u32, true);
    }

    #[inline(never)]
    fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline(never)]
    fn meets(self, other: Self) -> bool {
        !(self.0 & other.0).is_zero()
    }
}

impl Ord for Wide {
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Wide {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline(never)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitAnd for Wide {
    type Output = Self;

    #[inline(never)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Wide {
    type Output = Self;

    #[inline(never)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Wide {
    type Output = Self;

    #[inline(never)]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Wide {
    type Output = Self;

    #[inline(never)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Shl<usize> for Wide {
    type Output = Self;

    #[inline(never)]
    fn shl(self, bits: usize) -> Self {
        Self(self.0 << bits)
    }
}

impl Shr<usize> for Wide {
    type Output = Self;

    #[inline(never)]
    fn shr(self, bits: usize) -> Self {
        Self(self.0 >> bits)
    }
}
