//! Commas part options here, and stand inside numbers where the text may have been copied from.

use crate::fix::Fix;
use crate::notice::{Doubt, Notice};
use crate::reader::Reader;
use crate::token::{Gap, Kind};
use alloc::vec::Vec;

/// Halves, quarters and eighths are what people write as decimals here.
const USUAL_DECIMALS: [&str; 7] = ["5", "25", "75", "125", "375", "625", "875"];

impl Reader<'_> {
    /// `{2,5|0}` and `{1,500|0}`: one of two numbers is a pointless option. Text that has commas
    /// between other options, with no space after them, shows what its commas are for.
    pub(super) fn decimal_commas(&self) -> Option<Notice> {
        let mut commas = Vec::new();
        for (pair, place) in self.tokens.list.windows(2).zip(0..).skip(1) {
            // `&` does not branch on each comma, as `&&` would.
            if matches!(pair[0].kind, Kind::Comma) & (pair[1].gap == Gap::None) {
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
