//! Signs that mean one thing in games, and another in arithmetic.

use super::reader::Reader;
use crate::fix::Fix;
use crate::notice::{Doubt, Notice};
use crate::number::read_number;
use crate::token::{Gap, Kind};
use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Number, limit};

/// A caret this few tokens after an integral sign is taken for its superscript.
const INTEGRAL_REACH: usize = 8;

/// A notice whose one fix puts `replacement` in the place of its `span`.
fn replacing(span: Range<usize>, doubt: Doubt, replacement: &str) -> Notice {
    Notice { doubt, fixes: vec![Fix::one(span.clone(), replacement)], span }
}

impl Reader<'_> {
    /// `3*5`. Nobody multiplies by 1, so `1*2` is a nimber.
    pub(super) fn product(&self, star: usize) -> Option<Notice> {
        let first = self.free_number(star - 1).filter(|first| *first != Number::ONE)?;
        let mut product = first * self.attached_number(star + 1)?;
        let mut last = star + 1;
        while self.token(last + 1).kind == Kind::Star
            && let Some(factor) = self.attached_number(last + 2)
            && !product.is_too_long()
        {
            product = product * factor;
            last += 2;
        }
        let span = self.span(star - 1, last);
        let quote = self.quote(span.clone());
        let nimber = self.quote(self.span(star, star + 1));
        Some(replacing(span, Doubt::NimberOrProduct { quote, nimber }, &product.to_string()))
    }

    /// `2^100`, `2^-3`, `G^2` and `v^2`.
    pub(super) fn power(&self, caret: usize) -> Option<Notice> {
        let base = self.token(caret - 1);
        let next = self.token(caret + 1);
        let is_negative = next.kind == Kind::Minus && next.gap == Gap::None;
        let last = caret + 1 + usize::from(is_negative);
        let exponent = self.attached_number(last)?.to_i64()?;
        let mut recent = self.tokens.list[..caret].iter().rev().take(INTEGRAL_REACH);
        let is_script = recent.any(|token| token.kind == Kind::Integral);
        let is_infinitesimal = self.token(last + 1).takes_count();
        if self.tokens.typed(self.token(caret)) != "^" || is_script || is_infinitesimal {
            return None;
        }
        let mut span = self.span(caret, last);
        let meant = match base.kind {
            Kind::Number(_) => {
                self.free_number(caret - 1).filter(|base| *base != Number::ONE)?;
                span.start = base.span().start;
                raised(self.tokens.typed(base), exponent, is_negative)
                    .map(|power| power.to_string())
            }
            _ if is_negative => return None,
            Kind::Ups(-1) => Some(format!("<{exponent}>")),
            Kind::Name | Kind::Close(_) => Some(format!(".Pow({exponent})")),
            _ => return None,
        };
        let quote = self.quote(span.clone());
        let doubt = if is_negative {
            Doubt::DifferenceOrPower { quote, subtracted: exponent }
        } else {
            Doubt::UpsOrPower { quote, ups: exponent }
        };
        Some(match meant {
            Some(meant) => replacing(span, doubt, &meant),
            None => Notice { doubt, span, fixes: Vec::new() },
        })
    }

    /// `Tiny*`.
    pub(super) fn bare_tiny(&self, place: usize) -> Option<Notice> {
        let size = self.token(place);
        if !self.is_tiny_word(place - 1) || size.gap == Gap::Line {
            return None;
        }
        let subscript = self.quote(size.span());
        let tiny = self.quote(self.token(place - 1).span());
        let fixes = vec![Fix::one(self.gap_before(place), " + ")];
        Some(Notice { doubt: Doubt::SubscriptOrSum { subscript, tiny }, span: size.span(), fixes })
    }

    /// `tiny -3`.
    pub(super) fn loose_subscript(&self, word: usize) -> Option<Notice> {
        let sign = self.token(word + 1);
        if sign.kind != Kind::Minus || sign.gap != Gap::Space || !self.is_tiny_word(word) {
            return None;
        }
        self.attached_number(word + 2)?;
        let span = self.span(word, word + 2);
        let doubt = Doubt::DifferenceOrSubscript(self.quote(span.clone()));
        Some(Notice { doubt, span, fixes: vec![Fix::one(self.gap_before(word + 1), "")] })
    }

    /// `3+-1`, as a program joins terms.
    pub(super) fn plus_minus(&self, place: usize) -> Option<Notice> {
        let sign = self.token(place);
        let is_tight = sign.gap == Gap::None && self.token(place + 1).gap == Gap::None;
        let is_doubtful =
            is_tight && self.token(place - 1).ends_position() && self.tokens.typed(sign) == "+-";
        is_doubtful.then(|| replacing(sign.span(), Doubt::SwitchOrNegative, "-"))
    }

    /// `5:0`, which is just 5.
    pub(super) fn colon(&self, place: usize) -> Option<Notice> {
        let branch = self.tokens.number(self.token(place + 1))?;
        branch.is_zero().then(|| replacing(self.token(place).span(), Doubt::OrdinalSumOrBar, "|"))
    }

    /// `G || H`, with no other bar or comma outside brackets.
    pub(super) fn double_bar(&self) -> Option<Notice> {
        let outer_tokens = self.tokens.outside_brackets().map(|place| self.token(place));
        let mut separators =
            outer_tokens.filter(|token| token.is_bar() || token.kind == Kind::Comma);
        let bar = separators.next()?;
        let is_doubtful = bar.kind == Kind::Bar(2) && separators.next().is_none();
        is_doubtful.then(|| replacing(bar.span(), Doubt::BarsOrConfusion, "<>"))
    }
}

/// The `numeral` with a power after it, which belongs to the denominator if there is one.
fn raised(numeral: &str, exponent: i64, is_negative: bool) -> Option<Number> {
    match numeral.split_once('/') {
        Some((top, bottom)) => {
            read_number(top).ok()?.checked_div(&power(bottom, exponent, is_negative)?)
        }
        None => power(numeral, exponent, is_negative),
    }
}

/// `None` if it has too many digits.
fn power(base: &str, exponent: i64, is_negative: bool) -> Option<Number> {
    let base = read_number(base).ok()?;
    let mut power = Number::ONE;
    for _ in 0..exponent.min(limit::BITS as i64 + 1) {
        power = power * &base;
        if power.is_too_long() {
            return None;
        }
    }
    if is_negative { Number::ONE.checked_div(&power) } else { Some(power) }
}
