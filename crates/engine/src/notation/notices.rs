//! Text that reads, but that people often mean another way.

use super::characters::is_line_end;
use super::repair;
use super::token::{Gap, Kind, Token};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;
use math::fix::{Edit, Fix, Notice};
use math::{Number, limit};

/// More would bury the position. Once these are mended, the next ones show.
const MOST_NOTICES: usize = 3;
/// The characters of the text that a notice quotes.
const LONGEST_QUOTE: usize = 24;

struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token],
}

pub(super) fn find(text: &str, tokens: &[Token]) -> Vec<Notice> {
    let reader = Reader { text, tokens };
    let whole = [reader.slashes(), reader.date(), reader.second_column(), reader.commas()];
    let local = (0..tokens.len() - 1).filter_map(|index| match tokens[index].kind {
        Kind::Name => reader.loose_subscript(index),
        _ if index == 0 => None,
        Kind::Star => reader.product(index).or_else(|| reader.bare_tiny(index)),
        Kind::Ups(_) => reader.power(index).or_else(|| reader.bare_tiny(index)),
        Kind::PlusMinus => reader.plus_minus(index),
        Kind::Colon => reader.colon(index),
        _ => None,
    });
    let all = whole.into_iter().flatten().chain(local).chain(reader.confusion());
    let mut notices: Vec<_> = all.take(MOST_NOTICES).collect();
    for notice in &mut notices {
        notice.fixes.retain(|fix| repair::any(&fix.apply(text)).is_ok());
    }
    notices
}

fn notice(span: Range<usize>, message: String, fixes: impl IntoIterator<Item = Fix>) -> Notice {
    Notice { message, span, fixes: Vec::from_iter(fixes) }
}

impl Reader<'_> {
    fn quote(&self, span: Range<usize>) -> String {
        let text = self.text[span].trim();
        let more = text.chars().nth(LONGEST_QUOTE).map(|_| '…');
        text.chars().take(LONGEST_QUOTE).chain(more).collect()
    }

    fn span(&self, first: usize, last: usize) -> Range<usize> {
        self.tokens[first].span().start..self.tokens[last].span().end
    }

    fn gap_before(&self, index: usize) -> Range<usize> {
        self.tokens[index - 1].span().end..self.tokens[index].span().start
    }

    fn follows_dot(&self, index: usize) -> bool {
        self.tokens[..index].last().is_some_and(|before| before.kind == Kind::Dot)
    }

    /// The number at `index`, if nothing parts it from the token before.
    fn attached_number(&self, index: usize) -> Option<&Number> {
        let token = self.tokens.get(index).filter(|token| token.gap == Gap::None)?;
        token.number()
    }

    /// The number at `index`, unless it counts ups or is a nimber's.
    fn free_number(&self, index: usize) -> Option<&Number> {
        let counts = |before: &Token| matches!(before.kind, Kind::Star | Kind::Ups(_));
        let is_count = self.tokens[..index].last().is_some_and(counts);
        self.tokens[index].number().filter(|_| !is_count)
    }

    /// `3*5`. Nobody multiplies by 1, so `1*2` is a nimber.
    fn product(&self, star: usize) -> Option<Notice> {
        let first = self.free_number(star - 1).filter(|&first| *first != Number::ONE)?;
        let (mut product, mut last) = (first * self.attached_number(star + 1)?, star + 1);
        while self.tokens[last + 1].kind == Kind::Star
            && let Some(factor) = self.attached_number(last + 2)
            && !product.is_too_long()
        {
            (product, last) = (product * factor, last + 2);
        }
        let span = self.span(star - 1, last);
        let (whole, nimber) = (self.quote(span.clone()), self.quote(self.span(star, star + 1)));
        let message = format!(
            "“{whole}” is read as a number plus the nimber {nimber}, and not as a product."
        );
        Some(notice(span.clone(), message, [Fix::one(span, &product.to_string())]))
    }

    /// `2^100`, `2^-3`, `G^2` and `v^2`.
    fn power(&self, caret: usize) -> Option<Notice> {
        let (base, next) = (&self.tokens[caret - 1], &self.tokens[caret + 1]);
        let is_negative = next.kind == Kind::Minus && next.gap == Gap::None;
        let last = caret + 1 + usize::from(is_negative);
        let exponent = self.attached_number(last)?.to_i64()?;
        let is_script =
            self.tokens[..caret].iter().rev().take(8).any(|it| it.kind == Kind::Integral);
        let is_infinitesimal = matches!(self.tokens[last + 1].kind, Kind::Star | Kind::Ups(_));
        if &self.text[self.tokens[caret].span()] != "^" || is_script || is_infinitesimal {
            return None;
        }
        let rest = self.span(caret, last);
        let (span, fix) = match base.kind {
            Kind::Number(_) => {
                self.free_number(caret - 1).filter(|&it| *it != Number::ONE)?;
                let span = self.span(caret - 1, last);
                let power = raised(&self.text[base.span()], exponent, is_negative);
                (span.clone(), power.map(|power| Fix::one(span, &power.to_string())))
            }
            _ if is_negative => return None,
            Kind::Ups(-1) => (rest.clone(), Some(Fix::one(rest, &format!("<{exponent}>")))),
            Kind::Name | Kind::Close(_) => {
                (rest.clone(), Some(Fix::one(rest, &format!(".Pow({exponent})"))))
            }
            _ => return None,
        };
        let reading = match is_negative {
            true => format!("adding ↑ and taking away {exponent}"),
            false => format!("adding {exponent} ups"),
        };
        let message =
            format!("“{}” is read as {reading}, and not as a power.", self.quote(span.clone()));
        Some(notice(span, message, fix))
    }

    /// `Tiny*`.
    fn bare_tiny(&self, index: usize) -> Option<Notice> {
        let word = &self.tokens[index - 1];
        if word.kind != Kind::Name || !word.is_tiny(self.text) || self.follows_dot(index - 1) {
            return None;
        }
        let size = self.tokens[index].span();
        let message = format!(
            "“{}” is read as the subscript of “{}”, and not as added to it.",
            self.quote(size.clone()),
            self.quote(word.span())
        );
        let fix = Fix::one(self.gap_before(index), " + ");
        (self.tokens[index].gap < Gap::Line).then(|| notice(size, message, [fix]))
    }

    /// `tiny -3`.
    fn loose_subscript(&self, word: usize) -> Option<Notice> {
        let (name, sign) = (&self.tokens[word], &self.tokens[word + 1]);
        let is_loose = sign.kind == Kind::Minus && sign.gap == Gap::Space;
        if !is_loose || !name.is_tiny(self.text) || self.follows_dot(word) {
            return None;
        }
        self.attached_number(word + 2)?;
        let span = self.span(word, word + 2);
        let message = format!(
            "“{}” is read as a difference, and not as a subscript.",
            self.quote(span.clone())
        );
        Some(notice(span, message, [Fix::one(self.gap_before(word + 1), "")]))
    }

    /// `3+-1`, as a program joins terms.
    fn plus_minus(&self, index: usize) -> Option<Notice> {
        let [before, sign, after] = &self.tokens[index - 1..=index + 1] else { return None };
        let is_tight = before.ends_position() && sign.gap == Gap::None && after.gap == Gap::None;
        (is_tight && &self.text[sign.span()] == "+-").then(|| {
            let message = "“+-” is read as ±, and not as adding a negative.";
            notice(sign.span(), message.into(), [Fix::one(sign.span(), "-")])
        })
    }

    /// `5:0`, which is just 5.
    fn colon(&self, index: usize) -> Option<Notice> {
        self.tokens[index + 1].number().filter(|it| it.is_zero())?;
        let span = self.tokens[index].span();
        let message =
            "The colon is read as an ordinal sum with 0, which changes nothing, and not as a bar.";
        Some(notice(span.clone(), message.into(), [Fix::one(span, "|")]))
    }

    /// `G || H`, with no other bar outside brackets.
    fn confusion(&self) -> Option<Notice> {
        let is_bar = |token: &&Token| matches!(token.kind, Kind::Bar(_) | Kind::Comma);
        let mut bars =
            Token::outside_brackets(self.tokens).map(|it| &self.tokens[it]).filter(is_bar);
        let bar = bars.next().filter(|bar| bar.kind == Kind::Bar(2) && bars.next().is_none())?;
        let message = "The double bar is read as parting Left's option from Right's, and not as “is confused with”.";
        Some(notice(bar.span(), message.into(), [Fix::one(bar.span(), "<>")]))
    }

    /// `5//3/0`: a comment that is all numbers, in text with no bar before it.
    fn slashes(&self) -> Option<Notice> {
        let start = self.text.find("//")?;
        let (before, rest) = self.text.split_at(start);
        let end = start + rest.find(is_line_end).unwrap_or(rest.len());
        let has_bar = self.tokens.iter().any(|it| matches!(it.kind, Kind::Bar(_)));
        let is_words = self.text[start..end].contains(|it: char| it.is_alphabetic() && it != 'v');
        if (has_bar && before.ends_with(char::is_whitespace)) || is_words || end == start + 2 {
            return None;
        }
        let line = before.rfind(is_line_end).unwrap_or(0);
        before[line..].trim().chars().next()?;
        let as_bars = |from: usize| {
            let slashes = self.text[from..end].match_indices('/');
            Fix::new(slashes.map(|(at, _)| (from + at..from + at + 1, "|".into())))
        };
        let mut fixes = Vec::from([as_bars(line), as_bars(start)]);
        fixes.dedup();
        fixes.retain(|fix| repair::any(&fix.apply(self.text)).is_ok());
        let message =
            format!("“{}” is read as a comment, and not as bars.", self.quote(start..end));
        (!fixes.is_empty()).then(|| notice(start..end, message, fixes))
    }

    /// `2026-01-02`, which a spreadsheet makes of 1/2.
    fn date(&self) -> Option<Notice> {
        let date = self.text.trim();
        let fits = |(typed, wanted): (u8, u8)| {
            typed == wanted || (wanted == b'9' && typed.is_ascii_digit())
        };
        if date.len() != 10 || !date.bytes().zip(*b"9999-99-99").all(fits) {
            return None;
        }
        let [month, day] = [&date[5..7], &date[8..]].map(|part| part.trim_start_matches('0'));
        let span = 0..self.text.len();
        let message = "This is read as a difference, but looks like a date that a spreadsheet made of a fraction.";
        let fixes =
            [[month, day], [day, month]].map(|parts| Fix::one(span.clone(), &parts.join("/")));
        Some(notice(span, message.into(), fixes))
    }

    /// A tab, or a line that starts with a negative number, after a whole position.
    fn second_column(&self) -> Option<Notice> {
        if !self.text.contains(['\t', '\n']) {
            return None;
        }
        let start = Token::outside_brackets(self.tokens).find_map(|index| {
            let token = &self.tokens[index];
            if let Some(tab) = token.number().and(self.text[token.span()].find('\t')) {
                return Some(token.span().start + tab);
            }
            self.tokens[..index].last().filter(|before| before.ends_position())?;
            let (gap, next) = (self.gap_before(index), self.tokens.get(index + 1)?);
            let is_sign = matches!(token.kind, Kind::Plus | Kind::Minus | Kind::PlusMinus);
            let is_apart = match token.gap {
                Gap::Line => token.kind == Kind::Minus && self.attached_number(index + 1).is_some(),
                _ if is_sign && next.gap > Gap::None => false,
                _ => self.text[gap.clone()].contains('\t') && (is_sign || token.starts_atom()),
            };
            is_apart.then_some(gap.start)
        })?;
        let (span, rest) = (start..self.text.len(), &self.text[start..]);
        let what = if rest.trim_start_matches(' ').starts_with('\t') { "column" } else { "line" };
        let message = format!(
            "“{}” is read as part of the position before it, and not as a second {what}.",
            self.quote(span.clone())
        );
        Some(notice(span.clone(), message, [Fix::one(span, "")]))
    }

    /// `{2,5|0}` and `{1,500|0}`: one of two numbers is a pointless option. Text that has commas
    /// between other options, with no space after them, shows what its commas are for.
    fn commas(&self) -> Option<Notice> {
        let mut doubtful = Vec::new();
        for index in 1..self.tokens.len() - 1 {
            if self.tokens[index].kind == Kind::Comma && self.tokens[index + 1].gap == Gap::None {
                doubtful.push((index, self.separator_readings(index)?));
            }
        }
        let (first, readings) = doubtful.first()?;
        let span = self.span(first - 1, first + 1);
        let fix = |&reading: &&str| {
            let edit =
                |&(index, _): &(usize, _)| -> Edit { (self.tokens[index].span(), reading.into()) };
            Fix::new(doubtful.iter().filter(|it| it.1.contains(&reading)).map(edit))
        };
        let message = format!(
            "“{}” is read as two options, and not as one number.",
            self.quote(span.clone())
        );
        Some(notice(span, message, readings.iter().map(fix)))
    }

    /// What the comma at `index` would be inside a number: a point, or nothing.
    fn separator_readings(&self, index: usize) -> Option<&'static [&'static str]> {
        let digits = |index: usize| {
            let text = &self.text[self.tokens[index].span()];
            (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then_some(text)
        };
        let (whole, part) = (digits(index - 1)?, digits(index + 1)?);
        self.free_number(index - 1)?;
        let before = self.tokens[..index - 1].iter().rfind(|token| token.kind != Kind::Minus);
        let is_beside_bar = [before, self.tokens.get(index + 2)]
            .into_iter()
            .any(|token| token.is_some_and(|token| matches!(token.kind, Kind::Bar(_))));
        // Halves, quarters and eighths are what people write as decimals here.
        let is_decimal =
            ["5", "25", "75", "125", "375", "625", "875"].contains(&part.trim_end_matches('0'));
        match (is_decimal, part.len() == 3 && whole.len() <= 2 && whole != "0") {
            _ if !is_beside_bar || self.tokens[index].gap > Gap::None => None,
            (true, true) => Some(&["", "."]),
            (true, false) => Some(&["."]),
            (false, true) => Some(&[""]),
            (false, false) => None,
        }
    }
}

/// The `numeral` with a power after it, which belongs to the denominator if there is one.
fn raised(numeral: &str, exponent: i64, is_negative: bool) -> Option<Number> {
    let (top, base) = numeral.split_once('/').map_or((None, numeral), |it| (Some(it.0), it.1));
    let (base, mut power) = (super::read_number(base).ok()?, Number::ONE);
    for _ in 0..exponent.min(limit::BITS as i64 + 1) {
        power = Some(power * &base).filter(|power| !power.is_too_long())?;
    }
    if is_negative {
        power = Number::ONE.checked_div(&power)?;
    }
    top.map_or(Some(power.clone()), |top| super::read_number(top).ok()?.checked_div(&power))
}
