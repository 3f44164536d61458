//! Unsigned numbers: integers, decimals, fractions and mixed numbers.

use super::characters::{digit, subscript_digit, superscript_digit, vulgar_fraction};
use super::lexer::Lexer;
use super::token::{Kind, Token};
use math::{Error, Limit, Number, limit};
use smallvec::SmallVec;

type Digits = SmallVec<[u8; 24]>;

impl Lexer<'_> {
    /// The number that starts here, if one does.
    pub(super) fn numeral(&mut self) -> Result<Option<Number>, Error> {
        let start = self.at;
        if let Some(fraction) = self.compact_fraction()? {
            return Ok(Some(fraction));
        }
        if let Some(index) = self.integer(subscript_digit)? {
            self.refuse_stray_subscript(start)?;
            return Ok(Some(index));
        }
        let Some(first) = self.decimal()? else { return Ok(None) };
        if let Some(bottom) = self.denominator()? {
            return self.fraction(start, &first, &bottom).map(Some);
        }
        let end = self.at;
        // In `∫^2 1/2` the 2 is a script, and not the whole part of a mixed number.
        if !self.text[start..end].contains('.') && !self.follows_script_mark(start) {
            self.skip_spaces();
            if let Some(part) = self.fractional_part()?.filter(|part| *part < Number::ONE) {
                return Ok(Some(first + part));
            }
        }
        self.at = end;
        Ok(Some(first))
    }

    fn follows_script_mark(&self, start: usize) -> bool {
        let is_mark = |token: &Token| matches!(token.kind, Kind::Ups(1) | Kind::Underscore);
        self.text[..start].ends_with(['^', '_']) && self.tokens.last().is_some_and(is_mark)
    }

    fn digits(&mut self, value: fn(char) -> Option<u8>) -> Result<Digits, Error> {
        let start = self.at;
        let mut digits = Digits::new();
        while let Some(next) = self.peek().and_then(value) {
            digits.push(next);
            self.next();
        }
        if digits.len() > limit::DIGITS {
            return Err(Error::limit(start..self.at, Limit::Digits));
        }
        Ok(digits)
    }

    pub(super) fn integer(
        &mut self,
        value: fn(char) -> Option<u8>,
    ) -> Result<Option<Number>, Error> {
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
        let mut scale = Digits::from_elem(0, decimals.len() + 1);
        scale[0] = 1;
        let part = Number::from_digits(&decimals).checked_div(&Number::from_digits(&scale));
        Ok(part.map(|part| part + whole.unwrap_or_default()))
    }

    fn denominator(&mut self) -> Result<Option<Number>, Error> {
        let end = self.at;
        self.skip_spaces();
        let slash = self.at;
        // In a formula, `x/2/3` and `1/x` are divisions.
        let is_divisor = self.tokens.last().is_some_and(|it| it.kind == Kind::Slash);
        let is_division =
            |rest: &str| is_divisor || !rest.trim_start().starts_with(|it| digit(it).is_some());
        if !self.eat('/')
            || self.peek() == Some('/')
            || (self.is_formula && is_division(self.rest()))
        {
            self.at = end;
            return Ok(None);
        }
        let after_slash = self.at;
        self.skip_spaces();
        let missing = || {
            let message = "A fraction needs a number with no sign after its slash.";
            Error::notation(slash..after_slash, message).offer(slash..after_slash, "|")
        };
        self.decimal()?.map(Some).ok_or_else(missing)
    }

    /// The second half of a mixed number.
    fn fractional_part(&mut self) -> Result<Option<Number>, Error> {
        let start = self.at;
        if let Some(fraction) = self.compact_fraction()? {
            return Ok(Some(fraction).filter(|fraction| !fraction.is_negative()));
        }
        let Some(top) = self.integer(digit)? else { return Ok(None) };
        self.denominator()?.map(|bottom| self.fraction(start, &top, &bottom)).transpose()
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
        let message =
            "A raised number belongs only after ↑ or ↓, as in ↑². Write other powers out.";
        Err(Error::notation(start..self.at, message))
    }
}
