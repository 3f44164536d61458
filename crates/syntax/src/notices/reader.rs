//! What the searches for notices ask of the tokens around a place.

use crate::token::{Gap, Kind, Token, Tokens};
use alloc::string::String;
use core::ops::Range;
use math::Number;

/// The characters of the text that a notice quotes.
const LONGEST_QUOTE: usize = 24;

pub(super) struct Reader<'a> {
    pub(super) tokens: &'a Tokens<'a>,
}

impl Reader<'_> {
    pub(super) fn token(&self, place: usize) -> Token {
        self.tokens.list[place]
    }

    pub(super) fn before(&self, place: usize) -> Option<Token> {
        self.tokens.list[..place].last().copied()
    }

    pub(super) fn quote(&self, span: Range<usize>) -> String {
        let mut characters = self.tokens.text[span].trim().chars();
        let mut quote: String = characters.by_ref().take(LONGEST_QUOTE).collect();
        if characters.next().is_some() {
            quote.push('…');
        }
        quote
    }

    /// The bytes of the tokens from `first` to `last`, both included.
    pub(super) fn span(&self, first: usize, last: usize) -> Range<usize> {
        self.token(first).through(self.token(last))
    }

    pub(super) fn gap_before(&self, place: usize) -> Range<usize> {
        self.token(place - 1).gap_to(self.token(place))
    }

    /// Whether the token at `place` is the word `tiny` or `miny`, and not a method.
    pub(super) fn is_tiny_word(&self, place: usize) -> bool {
        let word = self.token(place);
        let is_method = self.before(place).is_some_and(|before| before.kind == Kind::Dot);
        word.kind == Kind::Name && self.tokens.is_tiny(word) && !is_method
    }

    /// The number at `place`, if nothing parts it from the token before.
    pub(super) fn attached_number(&self, place: usize) -> Option<Number> {
        let token = self.tokens.list.get(place).filter(|token| token.gap == Gap::None)?;
        self.tokens.number(*token)
    }

    /// The number at `place`, unless it counts ups or is a nimber's.
    pub(super) fn free_number(&self, place: usize) -> Option<Number> {
        if self.before(place).is_some_and(Token::takes_count) {
            return None;
        }
        self.tokens.number(self.token(place))
    }
}
