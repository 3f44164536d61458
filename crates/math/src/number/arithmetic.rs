//! Arithmetic on numbers: the fixed-point path inline, and the general one out of line.

use super::representation::Representation::{Big, Fixed, Ratio};
use super::representation::{FRACTION_BITS, Number, UNIT};
use alloc::sync::Arc;
use core::iter::Sum;
use core::ops::{Add, Mul, Neg, Sub};
use num_bigint::BigInt;

#[derive(Clone, Copy)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    /// The numerator and denominator of a/b combined with c/d, not yet in lowest terms.
    fn on_fractions<T>(self, a: &T, b: &T, c: &T, d: &T) -> (T, T)
    where
        T: Add<Output = T> + Sub<Output = T>,
        for<'a> &'a T: Mul<Output = T>,
    {
        match self {
            Self::Add => (a * d + c * b, b * d),
            Self::Subtract => (a * d - c * b, b * d),
            Self::Multiply => (a * c, b * d),
            Self::Divide => (a * d, b * c),
        }
    }
}

impl Number {
    #[inline(never)]
    fn combine_as_fractions(&self, operation: Operation, other: &Self) -> Self {
        if let (Some((a, b)), Some((c, d))) = (self.words(), other.words()) {
            let (numerator, denominator) =
                operation.on_fractions::<i128>(&a.into(), &b.into(), &c.into(), &d.into());
            return Self::from_words(numerator, denominator);
        }
        let ours = self.big();
        let theirs = other.big();
        let (numerator, denominator) = operation.on_fractions::<BigInt>(
            ours.numer(),
            ours.denom(),
            theirs.numer(),
            theirs.denom(),
        );
        Self::from_big(numerator, denominator)
    }

    #[inline(never)]
    fn negate_out_of_line(&self) -> Self {
        Self(match &self.0 {
            Fixed(units) => Fixed(-units),
            Ratio(numerator, denominator) => Ratio(-numerator, *denominator),
            Big(big) => Big(Arc::new(-&**big)),
        })
    }

    #[inline]
    pub fn half(&self) -> Self {
        match self.0 {
            Fixed(units) if units & 1 == 0 => Self(Fixed(units >> 1)),
            Fixed(_) | Ratio(..) | Big(_) => {
                self.combine_as_fractions(Operation::Divide, &2.into())
            }
        }
    }

    /// The quotient, or `None` when `divisor` is 0. It is quickest for a divisor of ±1 or ±2, which
    /// is what the slopes of two walls usually differ by.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        match divisor.0 {
            Fixed(0) => None,
            Fixed(units) if units.abs() == UNIT => Some(self * divisor),
            Fixed(units)
                if units >= UNIT
                    && units.count_ones() == 1
                    && let Fixed(dividend) = self.0
                    && let halvings = units.trailing_zeros() - FRACTION_BITS
                    && dividend.trailing_zeros() >= halvings =>
            {
                Some(Self(Fixed(dividend >> halvings)))
            }
            Fixed(units) if units.abs() == 2 * UNIT => Some(self.half() * divisor.half()),
            Fixed(_) | Ratio(..) | Big(_) => {
                Some(self.combine_as_fractions(Operation::Divide, divisor))
            }
        }
    }

    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The least integer that is not below this.
    pub fn ceil(&self) -> Self {
        -(-self).floor()
    }
}

impl Add for &Number {
    type Output = Number;

    #[inline]
    fn add(self, other: Self) -> Number {
        if let (Fixed(ours), Fixed(theirs)) = (&self.0, &other.0)
            && let Some(units) = ours.checked_add(*theirs)
            && let Some(sum) = Number::from_units(units)
        {
            return sum;
        }
        self.combine_as_fractions(Operation::Add, other)
    }
}

impl Sub for &Number {
    type Output = Number;

    #[inline]
    fn sub(self, other: Self) -> Number {
        if let (Fixed(ours), Fixed(theirs)) = (&self.0, &other.0)
            && let Some(units) = ours.checked_sub(*theirs)
            && let Some(difference) = Number::from_units(units)
        {
            return difference;
        }
        self.combine_as_fractions(Operation::Subtract, other)
    }
}

impl Mul for &Number {
    type Output = Number;

    /// This is quickest with a slope (0 or ±1) on the right.
    #[inline]
    fn mul(self, other: Self) -> Number {
        match other.0 {
            Fixed(0) => Number::ZERO,
            Fixed(UNIT) => self.clone(),
            Fixed(units) if units == -UNIT => -self,
            Fixed(_) | Ratio(..) | Big(_) => self.combine_as_fractions(Operation::Multiply, other),
        }
    }
}

impl Neg for &Number {
    type Output = Number;

    #[inline]
    fn neg(self) -> Number {
        match self.0 {
            Fixed(units) => Number(Fixed(-units)),
            Ratio(..) | Big(_) => self.negate_out_of_line(),
        }
    }
}

impl Neg for Number {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        -&self
    }
}

/// Gives an operator that is defined on two references to operands of which one or both are owned.
macro_rules! by_reference {
    ($operator:ident :: $method:ident ($left:ty, $right:ty)) => {
        impl $operator<$right> for $left {
            type Output = Number;

            #[inline]
            fn $method(self, other: $right) -> Number {
                <&Number as $operator<&Number>>::$method(&self, &other)
            }
        }
    };
}

by_reference!(Add::add(Number, Number));
by_reference!(Add::add(Number, &Number));
by_reference!(Add::add(&Number, Number));
by_reference!(Sub::sub(Number, Number));
by_reference!(Sub::sub(Number, &Number));
by_reference!(Sub::sub(&Number, Number));
by_reference!(Mul::mul(Number, Number));
by_reference!(Mul::mul(Number, &Number));
by_reference!(Mul::mul(&Number, Number));

impl Sum for Number {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| total + term)
    }
}
