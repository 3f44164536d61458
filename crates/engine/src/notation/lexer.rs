//! Text to tokens.

use super::characters::{is_inside_number, is_invisible, is_line_end, subscript_digit, usual};
use super::slips::{BRACES_WANTED, to_braces};
use super::token::{Bracket, Gap, Kind, Token};
use crate::formula::Connective::{And, Implies, Or};
use alloc::format;
use alloc::vec::Vec;
use math::{Error, Limit, Number, Player, limit};
use rules::Rules;
use theory::{Comparator, Relation};

pub(super) struct Lexer<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) gap: Gap,
    pub(super) tokens: Vec<Token>,
    pub(super) is_formula: bool,
}

/// The tokens of `text`, the last of which is `End`.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Error> {
    split(text, false)
}

pub(super) fn formula_tokens(text: &str) -> Result<Vec<Token>, Error> {
    split(text, true)
}

fn split(text: &str, is_formula: bool) -> Result<Vec<Token>, Error> {
    if text.len() > limit::INPUT_BYTES {
        return Err(Limit::Input.into());
    }
    let tokens = Vec::with_capacity(text.len().min(4096) + 1);
    let mut lexer = Lexer { text, at: 0, gap: Gap::None, tokens, is_formula };
    let mut has_roles = false;
    while lexer.at < text.len() {
        if !lexer.plain_token() {
            lexer.any_token()?;
            let last = lexer.tokens.last().map(|token| &token.kind);
            has_roles |= matches!(last, Some(Kind::Name | Kind::Assign | Kind::Compare(_)));
        }
    }
    lexer.push(text.len(), Kind::End);
    Ok(if has_roles { super::roles::settle(text, lexer.tokens) } else { lexer.tokens })
}

impl<'a> Lexer<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(usual)
    }

    pub(super) fn next(&mut self) -> Option<char> {
        let typed = self.rest().chars().next()?;
        self.at += typed.len_utf8();
        Some(usual(typed))
    }

    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.next().is_some()
    }

    pub(super) fn skip_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.peek().is_some_and(wanted) {
            self.next();
        }
        &self.text[start..self.at]
    }

    pub(super) fn skip_spaces(&mut self) {
        self.skip_while(|next| is_invisible(next) || (next.is_whitespace() && !is_line_end(next)));
    }

    #[inline]
    fn push(&mut self, start: usize, kind: Kind) {
        let gap = core::mem::replace(&mut self.gap, Gap::None);
        self.tokens.push(Token { kind, start: start as u32, end: self.at as u32, gap });
    }

    /// The quick way through what machines write: small integers, braces, commas and single bars.
    #[inline]
    fn plain_token(&mut self) -> bool {
        let bytes = &self.text.as_bytes()[self.at..];
        let ends = |byte: u8| matches!(byte, b',' | b'|' | b'}');
        let digit = |byte: u8| i64::from(byte - b'0');
        let (length, kind) = match *bytes {
            [b'{', b'{' | b'0'..=b'9', ..] | [b'{', b'-', b'0'..=b'9', ..] => {
                (1, Kind::Open(Bracket::Brace))
            }
            [b'}', ..] => (1, Kind::Close(Bracket::Brace)),
            [b',', ..] => (1, Kind::Comma),
            [b'-', b'0'..=b'9', ..] => (1, Kind::Minus),
            [b'|', ..] if !self.follows_bar() => (1, Kind::Bar(1)),
            [one @ b'0'..=b'9', next, ..] if ends(next) => (1, Kind::Number(digit(one).into())),
            [ten @ b'1'..=b'9', one @ b'0'..=b'9', next, ..] if ends(next) => {
                (2, Kind::Number((10 * digit(ten) + digit(one)).into()))
            }
            _ => return false,
        };
        self.at += length;
        self.push(self.at - length, kind);
        true
    }

    #[inline]
    fn follows_bar(&self) -> bool {
        self.gap == Gap::None
            && matches!(self.tokens.last(), Some(Token { kind: Kind::Bar(_), .. }))
    }

    #[inline(never)]
    fn any_token(&mut self) -> Result<(), Error> {
        let start = self.at;
        let kind = match self.numeral()? {
            Some(number) => Some(Kind::Number(number)),
            None => self.symbol()?,
        };
        let kind = match kind {
            Some(Kind::Ups(1)) => self.uptimal(start, Player::Left)?.or(kind),
            Some(Kind::Ups(-1)) => self.uptimal(start, Player::Right)?.or(kind),
            _ => kind,
        };
        let follows_bar = self.follows_bar();
        match (kind, self.tokens.last_mut()) {
            (Some(Kind::Bar(more)), Some(Token { kind: Kind::Bar(count), end, .. }))
                if follows_bar =>
            {
                (*count, *end) = (*count + more, self.at as u32);
            }
            (Some(kind), _) => self.push(start, kind),
            (None, _) => {}
        }
        Ok(())
    }

    pub(super) fn space(&mut self, gap: Gap) -> Option<Kind> {
        self.gap = self.gap.max(gap);
        None
    }

    /// Anything but a number. Space and comments give `None`.
    fn symbol(&mut self) -> Result<Option<Kind>, Error> {
        let start = self.at;
        let Some(first) = self.next() else { return Ok(None) };
        Ok(Some(match first {
            _ if self.is_formula
                && let Some(sign) = self.formula_sign(first) =>
            {
                sign
            }
            '{' => self.wrapped_symbol().unwrap_or(Kind::Open(Bracket::Brace)),
            '}' => Kind::Close(Bracket::Brace),
            '(' => Kind::Open(Bracket::Round),
            ')' => Kind::Close(Bracket::Round),
            '|' => Kind::Bar(1),
            '‖' => Kind::Bar(2),
            '⦀' | '⫴' => Kind::Bar(3),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '=' if self.eat('=') => Kind::Compare(Comparator::Is(Relation::Equal)),
            '=' => Kind::Assign,
            ':' if self.eat('=') => Kind::Assign,
            ':' => Kind::Colon,
            _ if let Some(sign) = self.comparator(first) => Kind::Compare(sign),
            '∫' => Kind::Integral,
            '_' => Kind::Underscore,
            '+' if self.eat('-') || self.eat_text("/-") => Kind::PlusMinus,
            '+' if self.at_subscript() => Kind::Tiny,
            '-' if self.at_subscript() => Kind::Miny,
            '+' => Kind::Plus,
            '-' => Kind::Minus,
            '±' => Kind::PlusMinus,
            '⧾' | '⧿' => {
                self.eat('_');
                if first == '⧾' { Kind::Tiny } else { Kind::Miny }
            }
            '×' | '·' => Kind::Times,
            '.' if self.rest().starts_with("..")
                && self.text[..start].trim_end().ends_with(['+', ',']) =>
            {
                self.at += 2;
                return Err(self.unexpected(start, '…'));
            }
            '.' => Kind::Dot,
            '*' => Kind::Star,
            '↑' | '^' => Kind::Ups(1),
            '↓' => Kind::Ups(-1),
            '⇑' | '⇈' => Kind::Ups(2),
            '⇓' | '⇊' => Kind::Ups(-2),
            '⤊' => Kind::Ups(3),
            '⤋' => Kind::Ups(-3),
            '∅' => Kind::Empty,
            '"' | '\'' => self.quoted(start, first)?,
            '\\' => return self.latex_command(start),
            '/' if self.eat('/') => {
                self.skip_while(|next| !is_line_end(next));
                return Ok(None);
            }
            '$' | '`' => return Ok(None),
            // LaTeX aligns a chain of equations at its signs.
            '&' if self.rest().trim_start().starts_with(['=', '<', '>', '\\']) => return Ok(None),
            _ if is_invisible(first) => return Ok(None),
            _ if is_line_end(first) => return Ok(self.space(Gap::Line)),
            _ if first.is_whitespace() || first == '~' => return Ok(self.space(Gap::Space)),
            _ if is_letter(first) => self.word(start),
            _ => return Err(self.unexpected(start, first)),
        }))
    }

    fn formula_sign(&mut self, first: char) -> Option<Kind> {
        Some(match first {
            '/' if self.peek() != Some('/') => Kind::Slash,
            '÷' => Kind::Slash,
            '¬' => Kind::Not,
            '!' if self.peek() != Some('=') => Kind::Not,
            '∧' => Kind::Join(And),
            '&' if self.eat('&') => Kind::Join(And),
            '∨' => Kind::Join(Or),
            '⇒' | '→' => Kind::Join(Implies),
            '-' if self.eat('>') => Kind::Join(Implies),
            _ => return None,
        })
    }

    fn comparator(&mut self, first: char) -> Option<Comparator> {
        Some(match first {
            '>' if self.eat('=') => Comparator::AtLeast,
            '<' if self.eat('=') => Comparator::AtMost,
            '<' if self.eat('>') => Comparator::Is(Relation::Confused),
            '!' if self.eat('=') => Comparator::Unequal,
            '>' => Comparator::Is(Relation::Greater),
            '<' => Comparator::Is(Relation::Less),
            '≥' => Comparator::AtLeast,
            '≤' => Comparator::AtMost,
            '≠' => Comparator::Unequal,
            '≹' | '≸' => Comparator::Is(Relation::Confused),
            '⧐' | '≰' => Comparator::GreaterOrConfused,
            '⧏' | '≱' => Comparator::LessOrConfused,
            _ => return None,
        })
    }

    pub(super) fn eat_text(&mut self, wanted: &str) -> bool {
        let found = self.rest().starts_with(wanted);
        self.at += if found { wanted.len() } else { 0 };
        found
    }

    fn at_subscript(&mut self) -> bool {
        self.eat('_') || self.peek().and_then(subscript_digit).is_some()
    }

    /// Read as plain numbers, `+ ₂` and `↑₂` would silently mean something else.
    pub(super) fn refuse_stray_subscript(&self, start: usize) -> Result<(), Error> {
        let message = "A subscript belongs straight after the sign of a tiny or a miny, as in +₂.";
        let error = || Error::notation(start..self.at, message);
        match self.tokens.last() {
            Some(Token { kind: Kind::Tiny | Kind::Miny | Kind::Star, .. }) => Ok(()),
            Some(&Token { kind: Kind::Plus | Kind::Minus, end, .. }) => {
                Err(error().offer(end as usize..start, ""))
            }
            _ => Err(error()),
        }
    }

    pub(super) fn word(&mut self, start: usize) -> Kind {
        self.skip_while(|next| {
            is_letter(next)
                || next.is_ascii_digit()
                || matches!(next, '_' | '\'' | '′')
                || subscript_digit(next).is_some()
        });
        let word = &self.text[start..self.at];
        let keywords = [
            ("and", Kind::Join(And)),
            ("or", Kind::Join(Or)),
            ("implies", Kind::Join(Implies)),
            ("not", Kind::Not),
        ];
        if self.is_formula
            && let Some(it) = keywords.into_iter().find(|it| it.0.eq_ignore_ascii_case(word))
        {
            return it.1;
        }
        let downs = word.trim_end_matches(|next: char| next.is_ascii_digit());
        if downs.bytes().all(|letter| letter == b'v') {
            self.at = start + downs.len();
            return Kind::Ups(-(downs.len() as i32));
        }
        if word == "game" && [".grid.", ".strip.", ".graph."].iter().any(|it| self.eat_text(it)) {
            self.skip_while(is_letter);
        }
        Kind::Name
    }

    fn quoted(&mut self, start: usize, mark: char) -> Result<Kind, Error> {
        let opening = self.at - start;
        loop {
            let before = self.at;
            match self.next() {
                Some(next) if next == mark => {
                    return Ok(Kind::Quoted(opening as u8, (self.at - before) as u8));
                }
                Some(_) => {}
                None => break,
            }
        }
        let end = self.text[start..].find(')').map_or(self.at, |offset| start + offset);
        let error = Error::notation(start..start + opening, "This quotation is never closed.");
        Err(error.offer(end..end, &self.text[start..start + opening]))
    }

    fn unexpected(&self, start: usize, character: char) -> Error {
        let span = start..self.at;
        let error = |message: &str| Error::notation(span.clone(), message);
        match character {
            '/' => error("A slash belongs between two numbers. A bar parts Left from Right.")
                .offer(span.clone(), "|"),
            '[' if self.tokens.last().is_some_and(|it| matches!(it.kind, Kind::Ups(_))) => {
                error("The n of ↑[n] is a plain whole number. For any other, write ↑.PowTo(x).")
            }
            '[' | ']' | '⟨' | '⟩' => error(BRACES_WANTED).with_fix(to_braces(self.text)),
            '#' => {
                let game = Rules::DEFAULT.description().name;
                error(&format!("A grid is written as {game}(\"..|.#\"), and a comment after //."))
            }
            '…' => error("“…” stands for something left out. Write the position in full."),
            '∞' => error("Only finite numbers are supported."),
            _ if character.is_control() => {
                error(&format!("The control character U+{:04X} is not notation.", character as u32))
            }
            _ => {
                let error = error(&format!("“{character}” is not part of the notation."));
                let without = [&self.text[..start], self.rest()].concat();
                let instead =
                    if is_inside_number(&without, start) { &["|", ", ", "+"][..] } else { &[""] };
                instead.iter().fold(error, |error, symbol| error.offer(span.clone(), symbol))
            }
        }
    }

    pub(super) fn fraction(
        &self,
        start: usize,
        top: &Number,
        bottom: &Number,
    ) -> Result<Number, Error> {
        let error = || Error::notation(start..self.at, "This fraction has a zero denominator.");
        top.checked_div(bottom).ok_or_else(error)
    }
}

/// Latin, Greek, Cyrillic and East Asian letters, without the weight of the full Unicode tables.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, 'À'..='Ö' | 'Ù'..='ö' | 'ù'..='ɏ' | 'Α'..='ӿ' | 'ぁ'..='힣')
}
