//! How a rational is stored: as a fixed-point word if it can be, else as a ratio of words, else on
//! the heap.
//!
//! Each value has one representation, the first that holds it, so equal values hash alike. No word
//! is `i64::MIN`, so negation stays inside a variant. A ratio is in lowest terms, and its
//! denominator is positive.

use alloc::borrow::Cow;
use alloc::sync::Arc;
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

pub(super) const FRACTION_BITS: u32 = 24;
/// The number 1 in fixed point.
pub(super) const UNIT: i64 = 1 << FRACTION_BITS;
/// [`Number::approximate`] keeps this many leading bits of a big number, which an `i64` holds.
const APPROXIMATE_BITS: u64 = 62;

/// An exact rational of any size. Arithmetic never wraps or rounds.
///
/// It prints in lowest terms (`-7/2`), and parses from what it prints.
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Exact", type = "string"))]
pub struct Number(pub(super) Representation);

#[derive(Clone)]
pub(super) enum Representation {
    /// A count of `1/UNIT`s: dyadics add and compare as plain words, and halve by a shift.
    Fixed(i64),
    /// A numerator and a denominator.
    Ratio(i64, u32),
    Big(Arc<BigRational>),
}

use Representation::{Big, Fixed, Ratio};

impl Number {
    pub const ZERO: Self = Self(Fixed(0));
    pub const ONE: Self = Self(Fixed(UNIT));
    pub const MINUS_ONE: Self = Self(Fixed(-UNIT));

    /// The fixed-point number with these `units`, unless they are the one word that is not allowed.
    #[inline]
    pub(super) fn from_units(units: i64) -> Option<Self> {
        if units == i64::MIN { None } else { Some(Self(Fixed(units))) }
    }

    /// `None` if the fraction does not fit in words.
    fn from_lowest_terms(numerator: i128, denominator: i128) -> Option<Self> {
        let numerator = i64::try_from(numerator).ok().filter(|&word| word != i64::MIN)?;
        let denominator = u32::try_from(denominator).ok()?;
        if denominator.is_power_of_two()
            && i64::from(denominator) <= UNIT
            && let Some(units) = numerator.checked_mul(UNIT >> denominator.trailing_zeros())
            && let Some(fixed) = Self::from_units(units)
        {
            return Some(fixed);
        }
        Some(Self(Ratio(numerator, denominator)))
    }

    /// The fraction need not be in lowest terms, but its denominator must not be 0.
    #[inline(never)]
    pub(super) fn from_words(numerator: i128, denominator: i128) -> Self {
        let divisor = numerator.gcd(&denominator) * denominator.signum();
        let numerator = numerator / divisor;
        let denominator = denominator / divisor;
        Self::from_lowest_terms(numerator, denominator).unwrap_or_else(|| {
            Self(Big(Arc::new(BigRational::new_raw(numerator.into(), denominator.into()))))
        })
    }

    /// The fraction need not be in lowest terms, but its denominator must not be 0.
    #[inline(never)]
    pub(super) fn from_big(numerator: BigInt, denominator: BigInt) -> Self {
        let divisor = greatest_common_divisor(&numerator, &denominator) * denominator.signum();
        let big = BigRational::new_raw(numerator / &divisor, denominator / &divisor);
        if let (Some(numerator), Some(denominator)) = (big.numer().to_i64(), big.denom().to_i64())
            && let Some(small) = Self::from_lowest_terms(numerator.into(), denominator.into())
        {
            return small;
        }
        Self(Big(Arc::new(big)))
    }

    fn from_big_integer(integer: BigInt) -> Self {
        Self::from_big(integer, 1.into())
    }

    /// Numerator and denominator in lowest terms, where they are machine words.
    pub(super) fn words(&self) -> Option<(i64, i64)> {
        match self.0 {
            Fixed(units) => Some(fixed_in_lowest_terms(units)),
            Ratio(numerator, denominator) => Some((numerator, denominator.into())),
            Big(_) => None,
        }
    }

    #[inline(never)]
    pub(super) fn big(&self) -> Cow<'_, BigRational> {
        let (numerator, denominator) = match self.0 {
            Fixed(units) => fixed_in_lowest_terms(units),
            Ratio(numerator, denominator) => (numerator, denominator.into()),
            Big(ref big) => return Cow::Borrowed(big),
        };
        Cow::Owned(BigRational::new_raw(numerator.into(), denominator.into()))
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Fixed(0))
    }

    #[inline]
    pub fn is_integer(&self) -> bool {
        if let Fixed(units) = self.0 {
            units % UNIT == 0
        } else {
            self.dyadic_exponent() == Some(0)
        }
    }

    /// The k of m/2^k in lowest terms, or `None` if this is not dyadic.
    pub fn dyadic_exponent(&self) -> Option<u64> {
        match self.words() {
            Some((_, denominator)) => {
                (denominator.count_ones() == 1).then(|| denominator.trailing_zeros().into())
            }
            None => exact_log2(self.big().denom()),
        }
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn as_fraction(&self) -> (Self, Self) {
        let numerator = Self::from_big_integer(self.big().numer().clone());
        (numerator, self.denominator())
    }

    /// The denominator in lowest terms, which is positive.
    pub fn denominator(&self) -> Self {
        Self::from_big_integer(self.big().denom().clone())
    }

    /// The greatest integer that is not above this.
    pub fn floor(&self) -> Self {
        if let Some((numerator, denominator)) = self.words() {
            return numerator.div_euclid(denominator).into();
        }
        let big = self.big();
        Self::from_big_integer(big.numer().div_floor(big.denom()))
    }

    /// This as a machine integer, if it is one.
    pub fn to_i64(&self) -> Option<i64> {
        let (numerator, denominator) = self.words()?;
        (denominator == 1).then_some(numerator)
    }

    /// A float near this, for turning coordinates into pixels. It saturates at about ±10^18.
    pub fn approximate(&self) -> f64 {
        if let Some((numerator, denominator)) = self.words() {
            return numerator as f64 / denominator as f64;
        }
        let big = self.big();
        let excess = self.big_bits().saturating_sub(APPROXIMATE_BITS) as usize;
        let leading = |part: &BigInt| (part >> excess).to_i64().expect("the excess bits are gone");
        leading(big.numer()) as f64 / leading(big.denom()).max(1) as f64
    }

    /// The length of the longer of numerator and denominator, counting words as 0.
    #[inline]
    pub fn big_bits(&self) -> u64 {
        match &self.0 {
            Big(big) => big.numer().bits().max(big.denom().bits()),
            Fixed(_) | Ratio(..) => 0,
        }
    }

    /// About how many times slower than usual arithmetic on this is, for the work budget.
    #[inline]
    pub fn cost(&self) -> u64 {
        match self.0 {
            Fixed(_) => 1,
            Ratio(..) => 3,
            // A dyadic is put in lowest terms by counting zeros. Any other needs a true gcd.
            Big(_) if self.dyadic_exponent().is_some() => 16 + self.big_bits() / 32,
            Big(_) => 16 + self.big_bits() * (1 + self.big_bits() / 120),
        }
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(integer: i64) -> Self {
        if integer.unsigned_abs() < 1 << (63 - FRACTION_BITS) {
            Self(Fixed(integer << FRACTION_BITS))
        } else {
            Self::from_words(integer.into(), 1)
        }
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

#[inline]
fn fixed_in_lowest_terms(units: i64) -> (i64, i64) {
    let shift = units.trailing_zeros().min(FRACTION_BITS);
    (units >> shift, UNIT >> shift)
}

/// The k for which `integer` is ±2^k, if there is one.
fn exact_log2(integer: &BigInt) -> Option<u64> {
    integer.trailing_zeros().filter(|zeros| zeros + 1 == integer.bits())
}

/// The library's binary gcd crawls on a power of two, and when the sizes differ much.
fn greatest_common_divisor(numerator: &BigInt, denominator: &BigInt) -> BigInt {
    match (exact_log2(denominator), numerator.trailing_zeros()) {
        (Some(exponent), Some(zeros)) => BigInt::from(1) << exponent.min(zeros),
        _ => denominator.gcd(&(numerator % denominator)),
    }
}
