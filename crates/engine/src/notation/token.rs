//! The words of the notation, whatever their spelling.

use crate::formula::Connective;
use crate::position::Operation;
use core::ops::Range;
use math::Number;
use theory::Comparator;
use theory::values::Uptimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Brace,
    Round,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(Number),
    Open(Bracket),
    Close(Bracket),
    /// This many bars in a row.
    Bar(u32),
    Comma,
    Semicolon,
    Assign,
    Compare(Comparator),
    /// Only a formula has this and the next two.
    Join(Connective),
    Not,
    Slash,
    Colon,
    /// A method between its two operands.
    Infix(Operation),
    Integral,
    Underscore,
    /// LaTeX's `\game`.
    Pair,
    Plus,
    Minus,
    PlusMinus,
    Times,
    Dot,
    Star,
    /// This many ups; downs count below 0.
    Ups(i32),
    Uptimal(Uptimal),
    Tiny,
    Miny,
    /// The empty set of options.
    Empty,
    Name,
    /// Text in quotes, with the byte lengths of the two quotation marks.
    Quoted(u8, u8),
    End,
}

/// What parts a token from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
    pub(super) gap: Gap,
}

impl Token {
    pub(super) fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(super) fn opens_arguments(&self) -> bool {
        self.kind == Kind::Open(Bracket::Round) && self.gap != Gap::Line
    }

    /// Whether this can start a position without being a sign.
    pub(super) fn starts_atom(&self) -> bool {
        use Kind::{Integral, Miny, Name, Number, Open, Pair, Tiny};
        self.is_infinitesimal()
            || matches!(self.kind, Number(_) | Open(_) | Tiny | Miny | Name | Integral | Pair)
    }

    pub(super) fn ends_position(&self) -> bool {
        self.is_infinitesimal()
            || matches!(self.kind, Kind::Number(_) | Kind::Close(_) | Kind::Name)
    }

    pub(super) fn is_infinitesimal(&self) -> bool {
        matches!(self.kind, Kind::Star | Kind::Ups(_) | Kind::Uptimal(_))
    }

    pub(super) fn compares(&self) -> bool {
        matches!(self.kind, Kind::Compare(_))
    }

    pub(super) fn number(&self) -> Option<&Number> {
        if let Kind::Number(number) = &self.kind { Some(number) } else { None }
    }

    pub(super) fn is_word(&self, text: &str, word: &str) -> bool {
        self.kind == Kind::Name && text[self.span()].eq_ignore_ascii_case(word)
    }

    /// Whether this is a tiny or a miny, as a symbol or a word.
    pub(super) fn is_tiny(&self, text: &str) -> bool {
        matches!(self.kind, Kind::Tiny | Kind::Miny)
            || self.is_word(text, "tiny")
            || self.is_word(text, "miny")
    }

    /// The indices of those `tokens` that no bracket encloses.
    pub(super) fn outside_brackets(tokens: &[Self]) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        (0..tokens.len()).filter(move |&index| {
            let is_outside = depth == 0;
            match tokens[index].kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth -= 1,
                _ => {}
            }
            is_outside
        })
    }

    /// Whether this can follow a whole option.
    #[inline]
    pub(super) fn ends_option(&self) -> bool {
        use Kind::{Bar, Close, Comma, Compare, End, Join, Semicolon};
        matches!(self.kind, Comma | Bar(_) | Close(_) | Semicolon | Compare(_) | Join(_) | End)
    }
}
