//! What the searches for notices and ambiguities ask of the tokens around a place.

use crate::token::{Gap, Kind, Token, Tokens};
use alloc::string::String;
use core::ops::Range;
use math::Number;

/// The characters of the text that a message quotes.
const LONGEST_QUOTE: usize = 24;

pub(crate) struct Reader<'a> {
    pub(crate) tokens: &'a Tokens<'a>,
}

impl Reader<'_> {
    #[inline]
    pub(crate) fn token(&self, place: usize) -> Token {
        self.tokens.list[place]
    }

    pub(crate) fn before(&self, place: usize) -> Option<Token> {
        self.tokens.list[..place].last().copied()
    }

    pub(crate) fn quote(&self, span: Range<usize>) -> String {
        quote(&self.tokens.text[span])
    }

    /// The bytes of the tokens from `first` to `last`, both included.
    pub(crate) fn span(&self, first: usize, last: usize) -> Range<usize> {
        self.token(first).through(self.token(last))
    }

    pub(crate) fn gap_before(&self, place: usize) -> Range<usize> {
        self.token(place - 1).gap_to(self.token(place))
    }

    /// Whether the token at `place` is the word `tiny` or `miny`, and not a method.
    pub(crate) fn is_tiny_word(&self, place: usize) -> bool {
        let word = self.token(place);
        let is_method = self.before(place).is_some_and(|before| before.kind == Kind::Dot);
        word.kind == Kind::Name && self.tokens.is_tiny(word) && !is_method
    }

    /// The number at `place`, if nothing parts it from the token before.
    pub(crate) fn attached_number(&self, place: usize) -> Option<Number> {
        let token = self.tokens.list.get(place).filter(|token| token.gap == Gap::None)?;
        self.tokens.number(*token)
    }

    /// The number at `place`, unless it counts ups or is a nimber's.
    pub(crate) fn free_number(&self, place: usize) -> Option<Number> {
        if self.before(place).is_some_and(Token::takes_count) {
            return None;
        }
        self.tokens.number(self.token(place))
    }
}

pub(crate) fn quote(typed: &str) -> String {
    let mut characters = typed.trim().chars();
    let mut quote: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    if characters.next().is_some() {
        quote.push('…');
    }
    quote
}
