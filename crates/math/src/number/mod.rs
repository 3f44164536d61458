//! The one exact number type.

mod arithmetic;
mod text;

pub use text::ParseNumberError;

use alloc::borrow::Cow;
use alloc::sync::Arc;
use core::hash::{Hash, Hasher};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

const FRACTION_BITS: u32 = 24;
const UNIT: i64 = 1 << FRACTION_BITS;

/// An exact rational of any size. Arithmetic never wraps or rounds.
///
/// It prints in lowest terms (`-7/2`), and parses from every spelling of the notation.
#[derive(Clone)]
pub struct Number(Repr);

/// Each value has one representation, the first that holds it, so equal values hash alike.
/// No word is `i64::MIN`, so negation stays inside a variant.
#[derive(Clone)]
enum Repr {
    /// A count of `1/UNIT`s: dyadics add and compare as plain words, and halve by a shift.
    Fixed(i64),
    Ratio(i64, u32),
    Big(Arc<BigRational>),
}

impl Number {
    /// 0.
    pub const ZERO: Self = Self(Repr::Fixed(0));
    /// 1.
    pub const ONE: Self = Self(Repr::Fixed(UNIT));
    /// −1.
    pub const MINUS_ONE: Self = Self(Repr::Fixed(-UNIT));

    #[inline]
    fn fixed(units: Option<i64>) -> Option<Self> {
        units.filter(|&units| units != i64::MIN).map(|units| Self(Repr::Fixed(units)))
    }

    fn from_lowest_terms(numerator: i128, denominator: i128) -> Option<Self> {
        let numerator = i64::try_from(numerator).ok().filter(|&word| word != i64::MIN)?;
        let denominator = u32::try_from(denominator).ok()?;
        let fits = denominator.is_power_of_two() && i64::from(denominator) <= UNIT;
        let units = fits.then(|| numerator.checked_mul(UNIT >> denominator.trailing_zeros()));
        Self::fixed(units.flatten()).or(Some(Self(Repr::Ratio(numerator, denominator))))
    }

    #[inline(never)]
    fn from_words(numerator: i128, denominator: i128) -> Self {
        let divisor = numerator.gcd(&denominator) * denominator.signum();
        let (numerator, denominator) = (numerator / divisor, denominator / divisor);
        Self::from_lowest_terms(numerator, denominator).unwrap_or_else(|| {
            Self(Repr::Big(Arc::new(BigRational::new_raw(numerator.into(), denominator.into()))))
        })
    }

    #[inline(never)]
    fn from_big(numerator: BigInt, denominator: BigInt) -> Self {
        // The binary gcd crawls on a power of two, and when the sizes differ much.
        let divisor = match (denominator.trailing_zeros(), numerator.trailing_zeros()) {
            (Some(twos), Some(shared)) if twos + 1 == denominator.bits() => {
                BigInt::from(1) << twos.min(shared)
            }
            _ => denominator.gcd(&(&numerator % &denominator)),
        } * denominator.signum();
        let big = BigRational::new_raw(numerator / &divisor, denominator / &divisor);
        let words = big.numer().to_i64().zip(big.denom().to_i64());
        words
            .and_then(|(top, bottom)| Self::from_lowest_terms(top.into(), bottom.into()))
            .unwrap_or_else(|| Self(Repr::Big(Arc::new(big))))
    }

    /// Numerator and denominator in lowest terms, where they are machine words.
    fn words(&self) -> Option<(i64, i64)> {
        match self.0 {
            Repr::Fixed(units) => {
                let shift = units.trailing_zeros().min(FRACTION_BITS);
                Some((units >> shift, UNIT >> shift))
            }
            Repr::Ratio(numerator, denominator) => Some((numerator, denominator.into())),
            Repr::Big(_) => None,
        }
    }

    #[inline(never)]
    fn big(&self) -> Cow<'_, BigRational> {
        if let Repr::Big(big) = &self.0 {
            return Cow::Borrowed(big);
        }
        let (numerator, denominator) = self.words().unwrap_or((0, 1));
        Cow::Owned(BigRational::new_raw(numerator.into(), denominator.into()))
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Fixed(0))
    }

    /// Whether this is below 0.
    #[inline]
    pub fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    /// Whether this is above 0.
    #[inline]
    pub fn is_positive(&self) -> bool {
        *self > Self::ZERO
    }

    /// Whether this is a whole number.
    pub fn is_integer(&self) -> bool {
        self.dyadic_exponent() == Some(0)
    }

    /// The k of m/2^k in lowest terms.
    pub fn dyadic_exponent(&self) -> Option<u64> {
        if let Some((_, denominator)) = self.words() {
            return (denominator.count_ones() == 1).then(|| denominator.trailing_zeros().into());
        }
        let big = self.big();
        big.denom().trailing_zeros().filter(|zeros| zeros + 1 == big.denom().bits())
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn as_fraction(&self) -> (Self, Self) {
        let (big, whole) = (self.big(), |part: &BigInt| Self::from_big(part.clone(), 1.into()));
        (whole(big.numer()), whole(big.denom()))
    }

    /// The denominator in lowest terms, which is positive.
    pub fn denominator(&self) -> Self {
        self.as_fraction().1
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The greatest integer that is not above this.
    pub fn floor(&self) -> Self {
        match self.words() {
            Some((numerator, denominator)) => numerator.div_euclid(denominator).into(),
            None => {
                let big = self.big();
                Self::from_big(big.numer().div_floor(big.denom()), 1.into())
            }
        }
    }

    /// The least integer that is not below this.
    pub fn ceil(&self) -> Self {
        -(-self).floor()
    }

    /// This as a machine integer, if it is one.
    pub fn to_i64(&self) -> Option<i64> {
        self.words().filter(|&(_, denominator)| denominator == 1).map(|(numerator, _)| numerator)
    }

    /// This as an index from 0 to 255, if it is an integer from −128 to 127.
    #[inline]
    pub fn small_integer_index(&self) -> Option<u8> {
        match self.0 {
            Repr::Fixed(units) if units % UNIT == 0 => {
                u8::try_from((units >> FRACTION_BITS) + 128).ok()
            }
            Repr::Fixed(_) | Repr::Ratio(..) | Repr::Big(_) => None,
        }
    }

    pub const SHORT_BITS: u32 = 16;

    /// The inverse of `short_multiple`.
    #[inline]
    pub fn from_short_multiple(multiple: i32) -> Self {
        Self(Repr::Fixed(i64::from(multiple) << (FRACTION_BITS - Self::SHORT_BITS)))
    }

    /// This times 2^16, if that is an even `i32`.
    #[inline]
    pub fn short_multiple(&self) -> Option<i32> {
        const DROPPED: u32 = FRACTION_BITS - Number::SHORT_BITS;
        match self.0 {
            Repr::Fixed(units) if units.trailing_zeros() > DROPPED => {
                (units >> DROPPED).try_into().ok()
            }
            Repr::Fixed(_) | Repr::Ratio(..) | Repr::Big(_) => None,
        }
    }

    /// A float near this, for turning coordinates into pixels. It saturates at about ±10^18.
    pub fn approximate(&self) -> f64 {
        if let Some((numerator, denominator)) = self.words() {
            return numerator as f64 / denominator as f64;
        }
        let big = self.big();
        let excess = big.numer().bits().max(big.denom().bits()).saturating_sub(62) as usize;
        let word = |part: &BigInt| (part >> excess).to_i64().unwrap_or(0);
        word(big.numer()) as f64 / word(big.denom()).max(1) as f64
    }

    /// The length of the longer of numerator and denominator, counting words as 0.
    pub fn big_bits(&self) -> u64 {
        match &self.0 {
            Repr::Big(big) => big.numer().bits().max(big.denom().bits()),
            Repr::Fixed(_) | Repr::Ratio(..) => 0,
        }
    }

    /// A hash that is the same on every platform.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        match &self.0 {
            Repr::Fixed(units) => units.cast_unsigned(),
            Repr::Ratio(top, bottom) => top.cast_unsigned() ^ u64::from(*bottom).rotate_right(24),
            Repr::Big(big) => {
                let digits = big.numer().iter_u32_digits().chain(big.denom().iter_u32_digits());
                digits.fold(u64::from(self.is_negative()), |hash, digit| {
                    hash.wrapping_mul(0x100_0000_01b3).wrapping_add(digit.into())
                })
            }
        }
    }

    /// About how many times slower than usual arithmetic on this is, for the work budget.
    #[inline]
    pub fn cost(&self) -> u64 {
        match self.0 {
            Repr::Fixed(_) => 1,
            Repr::Ratio(..) => 3,
            Repr::Big(_) if self.dyadic_exponent().is_some() => 16 + self.big_bits() / 32,
            Repr::Big(_) => 16 + self.big_bits() * (1 + self.big_bits() / 120),
        }
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(integer: i64) -> Self {
        if integer.unsigned_abs() < 1 << (63 - FRACTION_BITS) {
            Self(Repr::Fixed(integer << FRACTION_BITS))
        } else {
            Self::from_words(integer.into(), 1)
        }
    }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Repr::Fixed(a), Repr::Fixed(b)) => a == b,
            _ => self.cmp(other).is_eq(),
        }
    }
}

impl Eq for Number {}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}
