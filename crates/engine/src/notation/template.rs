//! Text with variables, which stands for a position once they have values.

use super::token::{Bracket, Gap, Kind, Token};
use super::{lexer, parser, repair};
use crate::{Position, Store};
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Map, Number};

/// Text whose undefined names are variables. It is split into tokens once, however often it is filled.
pub struct Template<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// The tokens that are variables.
    slots: Vec<usize>,
    /// The variables that are spelled like downs.
    downs: Vec<&'a str>,
}

impl<'a> Template<'a> {
    /// Finds the variables of `text`.
    pub fn read(text: &'a str) -> Result<Self, Error> {
        Self::read_declaring(text, &[])
    }

    /// Like [`Template::read`]. A `declared` name such as `v` or `v1` is a variable, and not downs.
    pub fn read_declaring(text: &'a str, declared: &[&str]) -> Result<Self, Error> {
        Self::split(text, declared)
            .map_err(|error| repair::vetted(error, text, &|fixed| trial(fixed, declared)))
    }

    fn split(text: &'a str, declared: &[&str]) -> Result<Self, Error> {
        let tokens = downs_as_names(text, lexer::tokens(text)?, declared);
        let name = |token: &Token| (token.kind == Kind::Name).then(|| &text[token.span()]);
        let defining = tokens.windows(2).filter(|pair| pair[1].kind == Kind::Assign);
        let defined: Map<_, ()> = defining.filter_map(|pair| Some((name(&pair[0])?, ()))).collect();
        let is_free = |&index: &usize| {
            let is_reserved = tokens.get(index + 1).is_some_and(Token::opens_arguments)
                || (index > 0 && tokens[index - 1].kind == Kind::Dot);
            name(&tokens[index]).is_some_and(|name| !is_reserved && !defined.contains_key(name))
        };
        let slots = (0..tokens.len()).filter(is_free).collect();
        let downs = tokens.iter().filter_map(name).filter(|name| name.starts_with('v')).collect();
        Ok(Self { text, slots, downs, tokens })
    }

    /// The bytes of each use of a variable.
    pub fn uses(&self) -> impl Iterator<Item = Range<usize>> {
        self.slots.iter().map(|&slot| self.tokens[slot].span())
    }

    /// The position that has one of `values` for each use, as if it stood there in brackets.
    pub fn fill<'n>(
        &self,
        values: impl Iterator<Item = &'n Number>,
        store: &mut Store,
    ) -> Result<Position, Error> {
        self.filled(values, store)
            .map_err(|error| repair::vetted(error, self.text, &|fixed| trial(fixed, &self.downs)))
    }

    fn filled<'n>(
        &self,
        values: impl Iterator<Item = &'n Number>,
        store: &mut Store,
    ) -> Result<Position, Error> {
        let mut tokens = Vec::with_capacity(self.tokens.len() + 2 * self.slots.len());
        let mut copied = 0;
        for (&slot, value) in self.slots.iter().zip(values) {
            let variable = &self.tokens[slot];
            let with = |kind, gap| Token { kind, gap, ..*variable };
            tokens.extend_from_slice(&self.tokens[copied..slot]);
            let number = with(Kind::Number(value.clone()), variable.gap);
            if tokens.last().is_some_and(parts_options) && parts_options(&self.tokens[slot + 1]) {
                tokens.push(number);
            } else {
                let open = with(Kind::Open(Bracket::Round), variable.gap);
                tokens.extend([open, number, with(Kind::Close(Bracket::Round), Gap::None)]);
            }
            copied = slot + 1;
        }
        tokens.extend_from_slice(&self.tokens[copied..]);
        let (position, layout) = parser::parse(self.text, &tokens, store)?;
        layout.refuse().map(|()| position)
    }
}

fn trial(text: &str, declared: &[&str]) -> Result<(), Error> {
    let values = core::iter::repeat(&Number::ONE);
    Template::split(text, declared)?.filled(values, &mut Store::new()).map(drop)
}

pub(super) fn downs_as_names(text: &str, tokens: Vec<Token>, declared: &[&str]) -> Vec<Token> {
    let mut renamed = Vec::with_capacity(tokens.len());
    let mut tokens = tokens.into_iter().peekable();
    while let Some(mut token) = tokens.next() {
        if matches!(token.kind, Kind::Ups(_)) && text[token.span()].starts_with('v') {
            let is_suffix =
                |next: &&Token| next.start == token.end && matches!(next.kind, Kind::Number(_));
            let end = tokens.peek().filter(is_suffix).map_or(token.end, |digits| digits.end);
            if declared.contains(&&text[token.start as usize..end as usize]) {
                tokens.next_if(|_| end > token.end);
                (token.kind, token.end) = (Kind::Name, end);
            }
        }
        renamed.push(token);
    }
    renamed
}

fn parts_options(token: &Token) -> bool {
    use Kind::{Bar, Close, Comma, Open};
    matches!(token.kind, Open(Bracket::Brace) | Close(Bracket::Brace) | Bar(_) | Comma)
}

/// The bytes of each use of a name that `text` does not define, such as a template's variables.
pub fn free_names(text: &str) -> Result<Vec<Range<usize>>, Error> {
    Ok(Template::read(text)?.uses().collect())
}
