//! Unsigned numbers: integers, decimals, fractions and mixed numbers.

use super::cursor::Lexer;
use crate::characters::{digit, subscript_digit, superscript_digit, vulgar_fraction};
use crate::error::{Error, Fault};
use crate::token::Kind;
use math::{Limit, Number, limit};
use smallvec::SmallVec;

type Digits = SmallVec<[u8; 24]>;

/// Gives the value of a character, if it is a digit of the kind that is wanted.
pub(super) type DigitValue = fn(char) -> Option<u8>;

impl Lexer<'_> {
    /// The number that starts here, if one does.
    pub(super) fn numeral(&mut self) -> Result<Option<Number>, Error> {
        let start = self.at;
        if let Some(fraction) = self.compact_fraction()? {
            return Ok(Some(fraction));
        }
        if let Some(subscript) = self.integer(subscript_digit)? {
            self.refuse_stray_subscript(start)?;
            return Ok(Some(subscript));
        }
        let Some(first) = self.decimal()? else { return Ok(None) };
        if let Some(bottom) = self.denominator()? {
            return self.fraction(start, &first, &bottom).map(Some);
        }
        let end = self.at;
        // In `∫^2 1/2` the 2 is a script, and not the whole part of a mixed number.
        if !self.text[start..end].contains('.') && !self.follows_script_mark(start) {
            self.skip_spaces();
            if let Some(part) = self.fractional_part()?
                && part < Number::ONE
            {
                return Ok(Some(first + part));
            }
        }
        self.at = end;
        Ok(Some(first))
    }

    fn follows_script_mark(&self, start: usize) -> bool {
        self.text[..start].ends_with(['^', '_'])
            && matches!(self.last_kind(), Some(Kind::Ups(1) | Kind::Underscore))
    }

    fn digits(&mut self, value: DigitValue) -> Result<Digits, Error> {
        let start = self.at;
        let mut digits = Digits::new();
        while let Some(next) = self.peek().and_then(value) {
            digits.push(next);
            self.next();
        }
        if digits.len() > limit::DIGITS {
            return Err(Fault::Limit(Limit::Digits).at(start..self.at));
        }
        Ok(digits)
    }

    pub(super) fn integer(&mut self, value: DigitValue) -> Result<Option<Number>, Error> {
        let digits = self.digits(value)?;
        Ok((!digits.is_empty()).then(|| Number::from_digits(&digits)))
    }

    pub(super) fn decimal(&mut self) -> Result<Option<Number>, Error> {
        let whole = self.integer(digit)?;
        let end = self.at;
        let decimals = if self.eat('.') { self.digits(digit)? } else { Digits::new() };
        if decimals.is_empty() {
            self.at = end;
            return Ok(whole);
        }
        let mut power_of_ten = Digits::from_elem(0, decimals.len() + 1);
        power_of_ten[0] = 1;
        let part = Number::from_digits(&decimals).checked_div(&Number::from_digits(&power_of_ten));
        Ok(part.map(|part| part + whole.unwrap_or(Number::ZERO)))
    }

    /// The number after the slash, if a fraction's slash comes next.
    fn denominator(&mut self) -> Result<Option<Number>, Error> {
        let end = self.at;
        self.skip_spaces();
        let before_slash = self.at;
        if !self.eat('/') || self.peek() == Some('/') || self.at_division() {
            self.at = end;
            return Ok(None);
        }
        let slash = before_slash..self.at;
        self.skip_spaces();
        match self.decimal()? {
            Some(bottom) => Ok(Some(bottom)),
            None => Err(Fault::MissingDenominator.at(slash.clone()).offer(slash, "|")),
        }
    }

    /// Whether the slash just passed divides, as the last does in the formulas `x/2/3` and `1/x`.
    fn at_division(&self) -> bool {
        let has_digit = || self.rest().trim_start().starts_with(|next| digit(next).is_some());
        self.is_formula && (self.last_kind() == Some(Kind::Slash) || !has_digit())
    }

    /// The second half of a mixed number.
    fn fractional_part(&mut self) -> Result<Option<Number>, Error> {
        let start = self.at;
        if let Some(fraction) = self.compact_fraction()? {
            return Ok((!fraction.is_negative()).then_some(fraction));
        }
        let Some(top) = self.integer(digit)? else { return Ok(None) };
        let Some(bottom) = self.denominator()? else { return Ok(None) };
        self.fraction(start, &top, &bottom).map(Some)
    }

    /// `½`, `¹⁄₂` or `\frac{1}{2}`.
    fn compact_fraction(&mut self) -> Result<Option<Number>, Error> {
        let start = self.at;
        if let Some((top, bottom)) = self.peek().and_then(vulgar_fraction) {
            self.next();
            return self.fraction(start, &top.into(), &bottom.into()).map(Some);
        }
        let Some(top) = self.integer(superscript_digit)? else { return self.latex_fraction() };
        if self.eat('/')
            && let Some(bottom) = self.integer(|next| subscript_digit(next).or(digit(next)))?
        {
            return self.fraction(start, &top, &bottom).map(Some);
        }
        Err(Fault::StraySuperscript.at(start..self.at))
    }

    pub(super) fn fraction(
        &self,
        start: usize,
        top: &Number,
        bottom: &Number,
    ) -> Result<Number, Error> {
        top.checked_div(bottom).ok_or_else(|| Fault::ZeroDenominator.at(start..self.at))
    }
}
