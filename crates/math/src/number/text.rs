//! Numbers as text, in lowest terms.

use super::representation::Number;
use crate::limit;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Any run of this many decimal digits fits an `i64`.
const DIGITS_IN_WORD: usize = 18;

impl Number {
    /// The value of a run of decimal digits, each from 0 to 9.
    pub fn from_digits(digits: &[u8]) -> Self {
        if digits.len() <= DIGITS_IN_WORD {
            return word_from_digits(digits).into();
        }
        let mut total = Self::ZERO;
        for chunk in digits.chunks(DIGITS_IN_WORD) {
            let scale = Self::from(10_i64.pow(chunk.len() as u32));
            total = total * scale + Self::from(word_from_digits(chunk));
        }
        total
    }

    /// Whether the numerator or the denominator has more digits than text may have.
    #[inline]
    pub fn is_too_long(&self) -> bool {
        let bits = self.big_bits();
        if bits <= limit::BITS {
            return false;
        }
        // Only at one length in bits must the digits be counted.
        bits > limit::BITS + 1 || self.prints_too_long()
    }

    fn prints_too_long(&self) -> bool {
        let (numerator, denominator) = self.as_fraction();
        [numerator.abs(), denominator].iter().any(|part| part.to_string().len() > limit::DIGITS)
    }

    /// This as a decimal with at most `places` after the point, and whether that is exact.
    pub fn to_decimal(&self, places: usize) -> (String, bool) {
        let scaled = (0..places).fold(self.abs(), |scaled, _| scaled * Self::from(10));
        let rounded = (&scaled + Self::ONE.half()).floor();
        let digits = format!("{:0>width$}", rounded.to_string(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let fraction = fraction.trim_end_matches('0');
        let sign = if self.is_negative() && !rounded.is_zero() { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { "." };
        (format!("{sign}{whole}{point}{fraction}"), rounded == scaled)
    }
}

fn word_from_digits(digits: &[u8]) -> i64 {
    digits.iter().fold(0, |word, &digit| word * 10 + i64::from(digit))
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.words() {
            Some((numerator, 1)) => write_word(f, numerator),
            Some((numerator, denominator)) => {
                write_word(f, numerator)?;
                f.write_str("/")?;
                write_word(f, denominator)
            }
            None if self.is_integer() => write!(f, "{}", self.big().numer()),
            None => write!(f, "{}/{}", self.big().numer(), self.big().denom()),
        }
    }
}

/// Answers are mostly numbers, and `write!` is slower at them.
#[inline(never)]
fn write_word(f: &mut fmt::Formatter<'_>, word: i64) -> fmt::Result {
    f.write_str(itoa::Buffer::new().format(word))
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a number as `Display` writes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ParseNumberError {
    /// It is not digits, or digits over digits, after an optional minus sign.
    Malformed,
    ZeroDenominator,
}

/// Reads what `Display` writes. What people type is read by the notation. Computed numbers may be
/// longer than typed ones, so no limit applies.
impl FromStr for Number {
    type Err = ParseNumberError;

    fn from_str(text: &str) -> Result<Self, ParseNumberError> {
        match text.strip_prefix('-') {
            Some(unsigned) => Ok(-parse_unsigned(unsigned)?),
            None => parse_unsigned(text),
        }
    }
}

fn parse_unsigned(text: &str) -> Result<Number, ParseNumberError> {
    let Some((numerator, denominator)) = text.split_once('/') else {
        return parse_digits(text);
    };
    let quotient = parse_digits(numerator)?.checked_div(&parse_digits(denominator)?);
    quotient.ok_or(ParseNumberError::ZeroDenominator)
}

fn parse_digits(text: &str) -> Result<Number, ParseNumberError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ParseNumberError::Malformed);
    }
    let digits: Vec<u8> = text.bytes().map(|byte| byte - b'0').collect();
    Ok(Number::from_digits(&digits))
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| de::Error::custom("expected a number such as \"-7/2\""))
    }
}
