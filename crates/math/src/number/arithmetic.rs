//! Operators: a word-sized path inline, and the general one out of line.

use super::{Number, Repr, UNIT};
use alloc::sync::Arc;
use core::cmp::Ordering;
use core::iter::Sum;
use core::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    /// a/b with c/d, not yet in lowest terms.
    fn on<T>(self, a: &T, b: &T, c: &T, d: &T) -> (T, T)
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
    fn general(&self, operation: Operation, other: &Self) -> Self {
        if let (Some((a, b)), Some((c, d))) = (self.words(), other.words()) {
            let (top, bottom) = operation.on::<i128>(&a.into(), &b.into(), &c.into(), &d.into());
            return Self::from_words(top, bottom);
        }
        let (x, y) = (self.big(), other.big());
        let (top, bottom) =
            operation.on::<num_bigint::BigInt>(x.numer(), x.denom(), y.numer(), y.denom());
        Self::from_big(top, bottom)
    }

    #[inline(never)]
    fn general_order(&self, other: &Self) -> Ordering {
        if let (Some((a, b)), Some((c, d))) = (self.words(), other.words()) {
            return (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)));
        }
        let (x, y) = (self.big(), other.big());
        if x.denom() == y.denom() || x.numer().sign() != y.numer().sign() {
            return x.numer().cmp(y.numer());
        }
        (x.numer() * y.denom()).cmp(&(y.numer() * x.denom()))
    }

    #[inline(never)]
    fn general_negative(&self) -> Self {
        Self(match &self.0 {
            Repr::Fixed(units) => Repr::Fixed(-units),
            Repr::Ratio(numerator, denominator) => Repr::Ratio(-numerator, *denominator),
            Repr::Big(big) => Repr::Big(Arc::new(-&**big)),
        })
    }

    /// Half of this.
    #[inline]
    pub fn half(&self) -> Self {
        match self.0 {
            Repr::Fixed(units) if units & 1 == 0 => Self(Repr::Fixed(units >> 1)),
            Repr::Fixed(_) | Repr::Ratio(..) | Repr::Big(_) => {
                self.general(Operation::Divide, &2.into())
            }
        }
    }

    /// The quotient, or `None` when `divisor` is 0.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        Some(match divisor.0 {
            Repr::Fixed(0) => return None,
            Repr::Fixed(units) if units.abs() == UNIT => self * divisor,
            Repr::Fixed(units) if units.abs() == 2 * UNIT => self.half() * divisor.half(),
            Repr::Fixed(_) | Repr::Ratio(..) | Repr::Big(_) => {
                self.general(Operation::Divide, divisor)
            }
        })
    }
}

impl Add for &Number {
    type Output = Number;

    #[inline]
    fn add(self, other: Self) -> Number {
        if let (Repr::Fixed(a), Repr::Fixed(b)) = (&self.0, &other.0)
            && let Some(sum) = Number::fixed(a.checked_add(*b))
        {
            return sum;
        }
        self.general(Operation::Add, other)
    }
}

impl Sub for &Number {
    type Output = Number;

    #[inline]
    fn sub(self, other: Self) -> Number {
        if let (Repr::Fixed(a), Repr::Fixed(b)) = (&self.0, &other.0)
            && let Some(difference) = Number::fixed(a.checked_sub(*b))
        {
            return difference;
        }
        self.general(Operation::Subtract, other)
    }
}

impl Mul for &Number {
    type Output = Number;

    /// Quickest with a slope (0 or ±1) on the right.
    #[inline]
    fn mul(self, other: Self) -> Number {
        match other.0 {
            Repr::Fixed(0) => Number::ZERO,
            Repr::Fixed(UNIT) => self.clone(),
            Repr::Fixed(units) if units == -UNIT => -self,
            Repr::Fixed(_) | Repr::Ratio(..) | Repr::Big(_) => {
                self.general(Operation::Multiply, other)
            }
        }
    }
}

impl Neg for &Number {
    type Output = Number;

    #[inline]
    fn neg(self) -> Number {
        match self.0 {
            Repr::Fixed(units) => Number(Repr::Fixed(-units)),
            Repr::Ratio(..) | Repr::Big(_) => self.general_negative(),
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

macro_rules! forward_owned {
    ($($name:ident $method:ident),*) => {$(
        forward_owned!($name $method: Number, Number);
        forward_owned!($name $method: Number, &Number);
        forward_owned!($name $method: &Number, Number);
    )*};
    ($name:ident $method:ident: $left:ty, $right:ty) => {
        impl $name<$right> for $left {
            type Output = Number;

            #[inline]
            fn $method(self, other: $right) -> Number {
                <&Number as $name<&Number>>::$method(&self, &other)
            }
        }
    };
}

forward_owned!(Add add, Sub sub, Mul mul);

impl Sum for Number {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| total + term)
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Fixed(a), Repr::Fixed(b)) => a.cmp(b),
            _ => self.general_order(other),
        }
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
