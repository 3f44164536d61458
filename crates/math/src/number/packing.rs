//! Numbers squeezed into one machine word: as an index, as a short fixed-point word, or as a hash.

use super::representation::Representation::{Big, Fixed, Ratio};
use super::representation::{FRACTION_BITS, Number, UNIT};
use core::hash::{Hash, Hasher};

/// The bits of a fixed-point word that its short multiple does not have.
const DROPPED_BITS: u32 = FRACTION_BITS - Number::SHORT_BITS;
/// The multiplier of the 64-bit Fowler–Noll–Vo hash.
const FNV_PRIME: u64 = 0x100_0000_01b3;

impl Number {
    /// A short multiple counts units of 2^−`SHORT_BITS`.
    pub const SHORT_BITS: u32 = 16;

    /// This times 2^16, if that is an even `i32`. The lowest bit is then free for the caller's use.
    #[inline]
    pub fn short_multiple(&self) -> Option<i32> {
        match self.0 {
            Fixed(units) if units.trailing_zeros() > DROPPED_BITS => {
                (units >> DROPPED_BITS).try_into().ok()
            }
            Fixed(_) | Ratio(..) | Big(_) => None,
        }
    }

    /// The inverse of [`Number::short_multiple`].
    #[inline]
    pub fn from_short_multiple(multiple: i32) -> Self {
        Self(Fixed(i64::from(multiple) << DROPPED_BITS))
    }

    /// This as an index from 0 to 255, if it is an integer from −128 to 127.
    #[inline]
    pub fn small_integer_index(&self) -> Option<u8> {
        match self.0 {
            Fixed(units) if units % UNIT == 0 => u8::try_from((units >> FRACTION_BITS) + 128).ok(),
            Fixed(_) | Ratio(..) | Big(_) => None,
        }
    }

    /// A hash that is the same on every platform. Links name options by their place in the order of
    /// fingerprints, so this must never change.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        match &self.0 {
            Fixed(units) => units.cast_unsigned(),
            Ratio(numerator, denominator) => {
                numerator.cast_unsigned() ^ u64::from(*denominator).rotate_right(24)
            }
            Big(big) => {
                let digits = big.numer().iter_u32_digits().chain(big.denom().iter_u32_digits());
                digits.fold(u64::from(self.is_negative()), |hash, digit| {
                    hash.wrapping_mul(FNV_PRIME).wrapping_add(digit.into())
                })
            }
        }
    }
}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}
