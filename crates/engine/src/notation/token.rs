//! The words of the notation, whatever their spelling.

use crate::Number;
use core::ops::Range;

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
    Plus,
    Minus,
    PlusMinus,
    Times,
    Dot,
    Star,
    /// This many ups; downs count below 0.
    Ups(i32),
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
        use Kind::{Miny, Name, Number, Open, Star, Tiny, Ups};
        matches!(self.kind, Number(_) | Open(_) | Star | Ups(_) | Tiny | Miny | Name)
    }

    /// Whether this can follow a whole option.
    #[inline]
    pub(super) fn ends_option(&self) -> bool {
        use Kind::{Bar, Close, Comma, End, Semicolon};
        matches!(self.kind, Comma | Bar(_) | Close(_) | Semicolon | End)
    }
}
