//! Slashes, tabs and commas that mean one thing here, and another where the text was copied from.

use super::reader::Reader;
use crate::characters::is_line_end;
use crate::fix::Fix;
use crate::notice::{Doubt, Notice};
use crate::token::{Gap, Kind};
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// A 9 stands for any digit.
const DATE: &[u8] = b"9999-99-99";
/// Halves, quarters and eighths are what people write as decimals here.
const USUAL_DECIMALS: [&str; 7] = ["5", "25", "75", "125", "375", "625", "875"];

impl Reader<'_> {
    /// `5//3/0`: a comment that is all numbers, in text with no bar before it.
    pub(super) fn comment_of_numbers(&self, will_do: &dyn Fn(&str) -> bool) -> Option<Notice> {
        let text = self.tokens.text;
        let start = text.find("//")?;
        let (before, rest) = text.split_at(start);
        let comment = &rest[..rest.find(is_line_end).unwrap_or(rest.len())];
        let has_bar = self.tokens.list.iter().any(|token| token.is_bar());
        let is_set_apart = has_bar && before.ends_with(char::is_whitespace);
        let has_words = comment.contains(|letter: char| letter.is_alphabetic() && letter != 'v');
        let line_start = before.rfind(is_line_end).unwrap_or(0);
        let fills_line = before[line_start..].trim().is_empty();
        if is_set_apart || has_words || fills_line || comment == "//" {
            return None;
        }
        let span = start..start + comment.len();
        let mut fixes =
            vec![self.slashes_as_bars(line_start..span.end), self.slashes_as_bars(span.clone())];
        fixes.dedup();
        fixes.retain(|fix| will_do(&fix.apply(text)));
        if fixes.is_empty() {
            return None;
        }
        Some(Notice { doubt: Doubt::CommentOrBars(self.quote(span.clone())), span, fixes })
    }

    fn slashes_as_bars(&self, span: Range<usize>) -> Fix {
        let slashes = self.tokens.text[span.clone()].match_indices('/');
        let places = slashes.map(|(offset, _)| span.start + offset);
        Fix::new(places.map(|at| (at..at + 1, "|".into())))
    }

    /// `2026-01-02`, which a spreadsheet makes of 1/2.
    pub(super) fn date(&self) -> Option<Notice> {
        let date = self.tokens.text.trim();
        let fits = |(typed, &wanted): (u8, &u8)| {
            typed == wanted || (wanted == b'9' && typed.is_ascii_digit())
        };
        if date.len() != DATE.len() || !date.bytes().zip(DATE).all(fits) {
            return None;
        }
        let mut parts = date.split('-').skip(1).map(|part| part.trim_start_matches('0'));
        let month = parts.next()?;
        let day = parts.next()?;
        let span = 0..self.tokens.text.len();
        let fixes = vec![
            Fix::one(span.clone(), &format!("{month}/{day}")),
            Fix::one(span.clone(), &format!("{day}/{month}")),
        ];
        Some(Notice { doubt: Doubt::DifferenceOrDate, span, fixes })
    }

    /// A tab, or a line that starts with a negative number, after a whole position.
    pub(super) fn second_column(&self) -> Option<Notice> {
        let text = self.tokens.text;
        if !text.contains(['\t', '\n']) {
            return None;
        }
        let start = self.tokens.outside_brackets().find_map(|place| self.column_start(place))?;
        let span = start..text.len();
        let quote = self.quote(span.clone());
        let doubt = if text[start..].trim_start_matches(' ').starts_with('\t') {
            Doubt::SecondColumn(quote)
        } else {
            Doubt::SecondLine(quote)
        };
        Some(Notice { doubt, fixes: vec![Fix::one(span.clone(), "")], span })
    }

    /// The byte at which a second column or line starts, in or before the token at `place`.
    fn column_start(&self, place: usize) -> Option<usize> {
        let token = self.token(place);
        if token.is_number()
            && let Some(tab) = self.tokens.typed(token).find('\t')
        {
            return Some(token.span().start + tab);
        }
        self.before(place).filter(|before| before.ends_position())?;
        let next = self.tokens.list.get(place + 1)?;
        let gap = self.gap_before(place);
        let is_sign = matches!(token.kind, Kind::Plus | Kind::Minus | Kind::PlusMinus);
        let is_apart = if token.gap == Gap::Line {
            token.kind == Kind::Minus && self.attached_number(place + 1).is_some()
        } else {
            let starts_position = if is_sign { next.gap == Gap::None } else { token.starts_atom() };
            starts_position && self.tokens.text[gap.clone()].contains('\t')
        };
        is_apart.then_some(gap.start)
    }

    /// `{2,5|0}` and `{1,500|0}`: one of two numbers is a pointless option. Text that has commas
    /// between other options, with no space after them, shows what its commas are for.
    pub(super) fn decimal_commas(&self) -> Option<Notice> {
        let mut commas = Vec::new();
        for place in 1..self.tokens.list.len() - 1 {
            if self.token(place).kind == Kind::Comma && self.token(place + 1).gap == Gap::None {
                commas.push((place, self.comma_readings(place)?));
            }
        }
        let &(first, first_readings) = commas.first()?;
        let mut fixes = Vec::new();
        for &reading in first_readings {
            let alike = commas.iter().filter(|(_, readings)| readings.contains(&reading));
            fixes.push(Fix::new(
                alike.map(|&(place, _)| (self.token(place).span(), reading.into())),
            ));
        }
        let span = self.span(first - 1, first + 1);
        Some(Notice { doubt: Doubt::OptionsOrNumber(self.quote(span.clone())), span, fixes })
    }

    /// What the comma at `place` would be inside a number: a point, or nothing.
    fn comma_readings(&self, place: usize) -> Option<&'static [&'static str]> {
        let whole = self.plain_digits(place - 1)?;
        let part = self.plain_digits(place + 1)?;
        self.free_number(place - 1)?;
        let list = &self.tokens.list;
        let before = list[..place - 1].iter().rfind(|token| token.kind != Kind::Minus);
        let mut neighbours = before.into_iter().chain(list.get(place + 2));
        if !neighbours.any(|token| token.is_bar()) || self.token(place).gap > Gap::None {
            return None;
        }
        let is_decimal = USUAL_DECIMALS.contains(&part.trim_end_matches('0'));
        let is_thousands = part.len() == 3 && whole.len() <= 2 && whole != "0";
        match (is_decimal, is_thousands) {
            (true, true) => Some(&["", "."]),
            (true, false) => Some(&["."]),
            (false, true) => Some(&[""]),
            (false, false) => None,
        }
    }

    fn plain_digits(&self, place: usize) -> Option<&str> {
        let typed = self.tokens.typed(self.token(place));
        (!typed.is_empty() && typed.bytes().all(|byte| byte.is_ascii_digit())).then_some(typed)
    }
}
