//! Comparison of numbers: the fixed-point path inline, and the general one out of line.

use super::representation::Number;
use super::representation::Representation::Fixed;
use core::cmp::Ordering;

impl Number {
    #[inline]
    pub fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    #[inline]
    pub fn is_positive(&self) -> bool {
        *self > Self::ZERO
    }

    /// Denominators are positive, so a/b compares with c/d as ad does with cb.
    #[inline(never)]
    fn compare_as_fractions(&self, other: &Self) -> Ordering {
        if let (Some((a, b)), Some((c, d))) = (self.words(), other.words()) {
            return (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)));
        }
        let ours = self.big();
        let theirs = other.big();
        if ours.denom() == theirs.denom() || ours.numer().sign() != theirs.numer().sign() {
            return ours.numer().cmp(theirs.numer());
        }
        (ours.numer() * theirs.denom()).cmp(&(theirs.numer() * ours.denom()))
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Fixed(ours), Fixed(theirs)) => ours.cmp(theirs),
            _ => self.compare_as_fractions(other),
        }
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Fixed(ours), Fixed(theirs)) => ours == theirs,
            _ => self.cmp(other).is_eq(),
        }
    }
}

impl Eq for Number {}
