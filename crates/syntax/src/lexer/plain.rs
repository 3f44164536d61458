//! The quick way through the everyday notation: brackets, commas, bars, spaces, signs, stars, arrows,
//! small integers and their fractions. It gives the same tokens as the rest of the lexer would.
//!
//! It stops at anything that needs a closer look, and so at all that a notice or a question could be
//! about: a number straight after a star or an arrow, a hyphen between digits, a bare double bar.

use super::cursor::Lexer;
use crate::token::{Bracket, Gap, Kind, Numeral, Token};
use core::hint::select_unpredictable;
use math::Number;

/// A [`Numeral`] holds any natural number of this many digits.
const MOST_PLAIN_DIGITS: usize = 9;
/// The bracket that encloses a double bar is looked for among this many tokens.
const MOST_TOKENS_BACK: usize = 64;

// The classes of bytes, each a bit. A byte can be in two.
const OPENER: u16 = 1;
const CLOSER: u16 = 1 << 1;
const BAR: u16 = 1 << 2;
const COMMA_OR_PLUS: u16 = 1 << 3;
const MINUS: u16 = 1 << 4;
const DIGIT: u16 = 1 << 5;
const STAR: u16 = 1 << 6;
const ARROW: u16 = 1 << 7;
const SPACE: u16 = 1 << 8;
const OTHER: u16 = 1 << 9;
/// A space that comes before an ending or a minus. Any other may be inside `3 1/2`.
const LAST_SPACE: u16 = 1 << 10;
/// A star or a minus that comes before no closer. `{*}` and `{-}` are one token each.
const UNWRAPPED: u16 = 1 << 11;
const ENDING: u16 = CLOSER | BAR | COMMA_OR_PLUS;
const ANY: u16 = u16::MAX;

/// When a byte is a whole token, and which.
#[derive(Clone, Copy)]
struct ByteRule {
    kind: Kind,
    class: u16,
    /// The classes that may come next.
    followers: u16,
    /// The classes that the byte before this one can be in.
    leaders: u16,
}

/// Random games would make a branch on each byte go wrong half the time, and a table has none.
static RULES: [ByteRule; 256] = {
    let mut rules = [byte_rule(0); 256];
    let mut byte = 0;
    while byte < rules.len() {
        rules[byte] = byte_rule(byte as u8);
        byte += 1;
    }
    rules
};

const fn byte_rule(byte: u8) -> ByteRule {
    const fn rule(kind: Kind, class: u16, followers: u16) -> ByteRule {
        let no_last_space = if class & (ENDING | MINUS) == 0 { LAST_SPACE } else { 0 };
        let no_unwrapped = if class & (CLOSER | OTHER) == 0 { 0 } else { UNWRAPPED };
        ByteRule { kind, class, followers, leaders: !(no_last_space | no_unwrapped) }
    }
    match byte {
        b'0'..=b'9' => {
            let digit = Numeral::natural((byte - b'0') as i32);
            rule(Kind::Number(digit), DIGIT, ENDING | STAR | ARROW | LAST_SPACE)
        }
        b'{' => rule(Kind::Open(Bracket::Brace), OPENER, !(STAR | MINUS | OTHER)),
        b'}' => rule(Kind::Close(Bracket::Brace), CLOSER, ANY),
        b'(' => rule(Kind::Open(Bracket::Round), OPENER, ANY),
        b')' => rule(Kind::Close(Bracket::Round), CLOSER, ANY),
        b',' => rule(Kind::Comma, COMMA_OR_PLUS, ANY),
        b'|' => rule(Kind::Bar(1), BAR, !BAR),
        b'+' => rule(Kind::Plus, COMMA_OR_PLUS, !(MINUS | UNWRAPPED | OTHER)),
        b'-' => rule(Kind::Minus, MINUS | UNWRAPPED, !OTHER),
        b'*' => rule(Kind::Star, STAR | UNWRAPPED, !(DIGIT | OTHER)),
        b'^' => rule(Kind::Ups(1), ARROW, ENDING | SPACE | STAR),
        b'v' => rule(Kind::Ups(-1), ARROW, ENDING | SPACE | STAR),
        b' ' => rule(Kind::End, SPACE | LAST_SPACE, ANY),
        _ => rule(Kind::End, OTHER, 0),
    }
}

#[inline]
fn rule_of(byte: u8) -> &'static ByteRule {
    &RULES[usize::from(byte)]
}

/// Whether a token ends with `byte`, if `next` and `after` follow.
#[inline]
fn ends_token(byte: u8, next: u8, after: u8) -> bool {
    rule_of(byte).followers & rule_of(next).class & rule_of(after).leaders != 0
}

/// The like where `rest` follows. The end of the text ends a token as a comma would.
#[inline]
fn ends_token_before(byte: u8, rest: &[u8]) -> bool {
    let byte_at = |place: usize| rest.get(place).copied().unwrap_or(b',');
    ends_token(byte, byte_at(0), byte_at(1))
}

/// The sign beyond ASCII that `rest` starts with, and its length.
#[inline]
fn wide_sign(rest: &[u8]) -> Option<(Kind, usize)> {
    const SIGNS: [(&str, Kind); 3] =
        [("±", Kind::PlusMinus), ("↑", Kind::Ups(1)), ("↓", Kind::Ups(-1))];
    let (sign, kind) = SIGNS.into_iter().find(|(sign, _)| rest.starts_with(sign.as_bytes()))?;
    Some((kind, sign.len()))
}

/// The number that `rest` starts with, and its length. With a leading zero it may be the `000` of
/// `1,000`, and gives `None`.
#[inline]
fn natural(rest: &[u8]) -> Option<(i32, usize)> {
    let mut value = 0;
    let mut length = 0;
    while let Some(digit @ b'0'..=b'9') = rest.get(length) {
        if length == MOST_PLAIN_DIGITS || (length > 0 && value == 0) {
            return None;
        }
        value = 10 * value + i32::from(digit - b'0');
        length += 1;
    }
    Some((value, length))
}

impl Lexer<'_> {
    pub(super) fn plain_tokens(&mut self) {
        let touches_bar = self.gap == Gap::None && matches!(self.last_kind(), Some(Kind::Bar(_)));
        if touches_bar && self.rest().starts_with('|') {
            return;
        }
        loop {
            self.one_byte_tokens();
            let Some((kind, length)) = self.plain_token() else { return };
            self.at += length;
            if matches!(kind, Kind::End) {
                self.widen_gap(Gap::Space);
            } else {
                self.push(kind, self.at - length, self.at);
            }
        }
    }

    /// Reads on for as long as each byte is a token or a space, but for the last two of the text.
    #[inline]
    fn one_byte_tokens(&mut self) {
        let list = &mut self.tokens.list;
        let mut count = list.len();
        let mut start = self.at as u32;
        let mut gap = self.gap;
        for &[byte, next, after] in self.text.as_bytes()[self.at..].array_windows() {
            if !ends_token(byte, next, after) {
                break;
            }
            let ByteRule { kind, class, .. } = *rule_of(byte);
            let token = Token { kind, start, end: start + 1, gap, is_in_function: false };
            // To write over a space is quicker than to guess whether one comes.
            list.truncate(count);
            list.push(token);
            let is_space = class & SPACE != 0;
            count += usize::from(!is_space);
            gap = select_unpredictable(is_space, gap.max(Gap::Space), Gap::None);
            start += 1;
        }
        list.truncate(count);
        self.at = start as usize;
        self.gap = gap;
    }

    /// The next token and its length, if it is plain. A space gives `Kind::End`.
    #[inline]
    fn plain_token(&mut self) -> Option<(Kind, usize)> {
        let rest = &self.text.as_bytes()[self.at..];
        match rest {
            [b'0'..=b'9', ..] => self.plain_number(rest),
            [byte, after @ ..] if ends_token_before(*byte, after) => Some((rule_of(*byte).kind, 1)),
            [b'|', ..] if self.is_enclosed() => {
                let bars = rest.iter().take_while(|&&byte| byte == b'|').count();
                Some((Kind::Bar(bars as u32), bars))
            }
            [b'{', after @ ..] => wide_sign(after).map(|_| (Kind::Open(Bracket::Brace), 1)),
            _ => wide_sign(rest).filter(|&(kind, length)| {
                matches!(kind, Kind::PlusMinus) || ends_token_before(b'^', &rest[length..])
            }),
        }
    }

    /// Whether a bracket that opened a short way back is still open.
    fn is_enclosed(&self) -> bool {
        let mut depth = 0;
        self.tokens.list.iter().rev().take(MOST_TOKENS_BACK).any(|token| {
            depth += i32::from(token.opens()) - i32::from(token.closes());
            depth > 0
        })
    }

    #[inline]
    fn plain_number(&mut self, rest: &[u8]) -> Option<(Kind, usize)> {
        let ends_at =
            |end: usize| ends_token_before(b'0', &rest[end..]) || wide_sign(&rest[end..]).is_some();
        let (top, top_length) = natural(rest)?;
        if self.is_formula || rest.get(top_length) != Some(&b'/') {
            let integer = Kind::Number(Numeral::natural(top));
            return ends_at(top_length).then_some((integer, top_length));
        }
        let (bottom, bottom_length) = natural(&rest[top_length + 1..])?;
        let length = top_length + 1 + bottom_length;
        let fraction = Number::from(i64::from(top)).checked_div(&i64::from(bottom).into())?;
        ends_at(length).then(|| (self.tokens.add_number(&fraction), length))
    }
}
