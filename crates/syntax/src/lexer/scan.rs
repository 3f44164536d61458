//! The loop over a whole text.

use super::cursor::Lexer;
use super::roles;
use crate::error::{Error, Fault};
use crate::token::{Bracket, Gap, Kind, Numeral, Token, Tokens};
use alloc::vec::Vec;
use math::{Limit, Player, limit};

/// Room is made at the start for a token to each byte, up to this many.
const MOST_RESERVED_TOKENS: usize = 4096;
/// A [`Numeral`] holds any natural number of this many digits.
const MOST_PLAIN_DIGITS: usize = 9;

pub(crate) fn position_tokens(text: &str) -> Result<Tokens<'_>, Error> {
    scan(text, false)
}

pub(super) fn scan(text: &str, is_formula: bool) -> Result<Tokens<'_>, Error> {
    if text.len() > limit::INPUT_BYTES {
        return Err(Fault::Limit(Limit::Input).into());
    }
    let list = Vec::with_capacity(text.len().min(MOST_RESERVED_TOKENS) + 1);
    let tokens = Tokens { text, list, numbers: Vec::new(), is_plain: true };
    let mut lexer = Lexer { text, at: 0, gap: Gap::None, tokens, is_formula };
    let mut has_roles = false;
    lexer.plain_tokens();
    while lexer.at < text.len() {
        lexer.tokens.is_plain = false;
        lexer.any_token()?;
        let last = lexer.last_kind();
        has_roles |= matches!(last, Some(Kind::Name | Kind::Assign | Kind::Compare(_)));
        lexer.plain_tokens();
    }
    lexer.push(Kind::End, text.len(), text.len());
    if has_roles {
        roles::settle(&mut lexer.tokens);
    }
    Ok(lexer.tokens)
}

impl Lexer<'_> {
    /// The quick way through what programs write in bulk. It stops at anything that needs a closer
    /// look, and gives the same tokens as [`Lexer::any_token`] would.
    fn plain_tokens(&mut self) {
        let bytes = self.text.as_bytes();
        // Locals stay in registers, which fields would not.
        let mut list = core::mem::take(&mut self.tokens.list);
        let mut at = self.at;
        let mut gap = self.gap;
        while let Some(&first) = bytes.get(at) {
            let mut length = 1;
            let kind = match first {
                b',' => Kind::Comma,
                b'}' => Kind::Close(Bracket::Brace),
                b'{' if is_plain_brace(&bytes[at..]) => Kind::Open(Bracket::Brace),
                b'|' if gap > Gap::None || !ends_in_bar(&list) => Kind::Bar(1),
                b'-' if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => Kind::Minus,
                b'0'..=b'9' if let Some((numeral, digits)) = plain_integer(&bytes[at..]) => {
                    length = digits;
                    Kind::Number(numeral)
                }
                b' ' => {
                    gap = gap.max(Gap::Space);
                    at += 1;
                    continue;
                }
                _ => break,
            };
            list.push(Token { kind, start: at as u32, end: (at + length) as u32, gap });
            at += length;
            gap = Gap::None;
        }
        self.tokens.list = list;
        self.at = at;
        self.gap = gap;
    }

    /// Reads one token in any spelling, or passes some space or a comment.
    #[inline(never)]
    fn any_token(&mut self) -> Result<(), Error> {
        let start = self.at;
        let mut kind = if let Some(number) = self.numeral()? {
            self.tokens.add_number(&number)
        } else if let Some(kind) = self.symbol()? {
            kind
        } else {
            return Ok(());
        };
        if let Kind::Ups(ups @ (1 | -1)) = kind {
            let owner = if ups > 0 { Player::Left } else { Player::Right };
            kind = self.uptimal(start, owner)?.map_or(kind, Kind::Uptimal);
        }
        if let Kind::Bar(more) = kind
            && self.gap == Gap::None
            && let Some(Token { kind: Kind::Bar(count), end, .. }) = self.tokens.list.last_mut()
        {
            *count += more;
            *end = self.at as u32;
        } else {
            self.push(kind, start, self.at);
        }
        Ok(())
    }
}

/// Whether the brace at the start of `bytes` is sure not to wrap one symbol, as in `{*}`.
#[inline]
fn is_plain_brace(bytes: &[u8]) -> bool {
    matches!(bytes, [_, b'{' | b'0'..=b'9' | b' ' | b'|', ..] | [_, b'-', b'0'..=b'9', ..])
}

#[inline]
fn ends_in_bar(list: &[Token]) -> bool {
    list.last().is_some_and(|token| token.is_bar())
}

/// The small integer that `bytes` start with and its length, if it is a whole option.
#[inline]
fn plain_integer(bytes: &[u8]) -> Option<(Numeral, usize)> {
    let mut value = i32::from(bytes[0] - b'0');
    let mut length = 1;
    loop {
        match *bytes.get(length)? {
            b',' | b'|' | b'}' => break,
            digit @ b'0'..=b'9' if length < MOST_PLAIN_DIGITS => {
                value = 10 * value + i32::from(digit - b'0');
                length += 1;
            }
            b' ' if matches!(bytes.get(length + 1), Some(b'|' | b'}')) => break,
            _ => return None,
        }
    }
    Some((Numeral::natural(value), length))
}
