//! The words of the notation, whatever their spelling.

use crate::characters::is_line_end;
use crate::operation::Operation;
use crate::signs::{Comparison, Connective, Uptimal};
use alloc::vec::Vec;
use core::ops::Range;
use math::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Brace,
    Round,
    /// Only a function has these.
    Square,
}

/// A number in one word: a natural number itself, or the complement of a place in
/// `Tokens::numbers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numeral(i32);

impl Numeral {
    #[inline]
    pub(crate) const fn natural(value: i32) -> Self {
        debug_assert!(value >= 0);
        Self(value)
    }

    #[inline]
    pub(crate) fn as_natural(self) -> Option<i32> {
        (self.0 >= 0).then_some(self.0)
    }
}

/// Those that can follow a whole option come first, so that one comparison tells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Kind {
    Comma,
    /// This many bars in a row.
    Bar(u32),
    Close(Bracket),
    Semicolon,
    Compare(Comparison),
    /// Only a formula has this, `Not` and `Slash`.
    Join(Connective),
    /// Only a function has this, the next two, `In`, `Remainder` and `Local`.
    For,
    /// The `if` that follows what it is about.
    Filter,
    /// The `..` of a range.
    Through,
    End,

    Number(Numeral),
    Open(Bracket),
    Assign,
    Not,
    Slash,
    In,
    Remainder,
    Colon,
    /// A method between its two operands.
    Infix(Operation),
    Integral,
    Underscore,
    /// LaTeX's `\game`.
    LatexGame,
    Plus,
    Minus,
    PlusMinus,
    Times,
    Dot,
    Star,
    /// This many ups. Downs count below 0.
    Ups(i32),
    Uptimal(Uptimal),
    Tiny,
    Miny,
    /// The empty set of options.
    Empty,
    Name,
    /// `rules(…)`, or a name for it, with the byte at which those rules start.
    Rules(u32),
    /// The name with which the definition of a function starts.
    FunctionName,
    /// A parameter or the variable of a loop, by its slot.
    Local(u16),
    /// Text in quotes, with the lengths in bytes of the two quotation marks.
    Quoted {
        opening: u8,
        closing: u8,
    },
}

/// What parts a token from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) gap: Gap,
    /// Whether it is in the definition of a function, or in the brackets of a call of one.
    pub(crate) is_in_function: bool,
}

impl Token {
    #[inline]
    pub(crate) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The empty span just before it.
    pub(crate) fn before(self) -> Range<usize> {
        self.start as usize..self.start as usize
    }

    /// The empty span just after it.
    pub(crate) fn after(self) -> Range<usize> {
        self.end as usize..self.end as usize
    }

    /// From its start to the end of `last`.
    #[inline]
    pub(crate) fn through(self, last: Self) -> Range<usize> {
        self.start as usize..last.end as usize
    }

    /// The bytes between it and `next`.
    pub(crate) fn gap_to(self, next: Self) -> Range<usize> {
        self.end as usize..next.start as usize
    }

    #[inline]
    pub(crate) fn is_number(self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    #[inline]
    pub(crate) fn is_bar(self) -> bool {
        matches!(self.kind, Kind::Bar(_))
    }

    pub(crate) fn is_sign(self) -> bool {
        matches!(self.kind, Kind::Plus | Kind::Minus | Kind::PlusMinus)
    }

    /// The bytes between the quotation marks, if it is a quotation.
    pub(crate) fn inside_quotes(self) -> Option<Range<usize>> {
        let Kind::Quoted { opening, closing } = self.kind else { return None };
        let span = self.span();
        Some(span.start + usize::from(opening)..span.end - usize::from(closing))
    }

    #[inline]
    pub(crate) fn opens(self) -> bool {
        matches!(self.kind, Kind::Open(_))
    }

    #[inline]
    pub(crate) fn closes(self) -> bool {
        matches!(self.kind, Kind::Close(_))
    }

    pub(crate) fn compares(self) -> bool {
        matches!(self.kind, Kind::Compare(_))
    }

    pub(crate) fn opens_arguments(self) -> bool {
        self.kind == Kind::Open(Bracket::Round) && self.gap != Gap::Line
    }

    /// Whether a number straight after this is its count, as in `*2` and `↑3`.
    pub(crate) fn takes_count(self) -> bool {
        matches!(self.kind, Kind::Star | Kind::Ups(_))
    }

    pub(crate) fn is_infinitesimal(self) -> bool {
        matches!(self.kind, Kind::Star | Kind::Ups(_) | Kind::Uptimal(_))
    }

    /// Whether this can start a position without being a sign.
    pub(crate) fn starts_atom(self) -> bool {
        use Kind::{Integral, LatexGame, Miny, Name, Number, Open, Tiny};
        self.is_infinitesimal()
            || matches!(self.kind, Kind::Rules(_))
            || matches!(self.kind, Number(_) | Open(_) | Tiny | Miny | Name | Integral | LatexGame)
            || matches!(self.kind, Kind::FunctionName | Kind::Local(_))
    }

    pub(crate) fn ends_position(self) -> bool {
        self.is_infinitesimal()
            || matches!(self.kind, Kind::Number(_) | Kind::Close(_) | Kind::Name | Kind::Local(_))
    }

    /// Whether this can follow a whole option.
    #[inline]
    pub(crate) fn ends_option(self) -> bool {
        use Kind::{Bar, Close, Comma, Compare, End, Join, Semicolon};
        matches!(self.kind, Comma | Bar(_) | Close(_) | Semicolon | Compare(_) | Join(_) | End)
            || matches!(self.kind, Kind::For | Kind::Filter | Kind::Through)
    }
}

/// A text and its tokens. Once the lexer is done, the last of them is `End`.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    pub(crate) text: &'a str,
    pub(crate) list: Vec<Token>,
    /// The numbers that do not fit in a [`Numeral`].
    pub(crate) numbers: Vec<Number>,
    /// Whether all of it is in the everyday notation, which has no names and raises no questions.
    pub(crate) is_plain: bool,
}

impl<'a> Tokens<'a> {
    pub(crate) fn add_number(&mut self, number: &Number) -> Kind {
        let natural = number.to_i64().and_then(|integer| i32::try_from(integer).ok());
        if let Some(natural @ 0..) = natural {
            return Kind::Number(Numeral(natural));
        }
        let place = self.numbers.len() as i32;
        self.numbers.push(number.clone());
        Kind::Number(Numeral(!place))
    }

    pub(crate) fn number(&self, token: Token) -> Option<Number> {
        let Kind::Number(numeral) = token.kind else { return None };
        Some(self.value(numeral))
    }

    #[inline]
    pub(crate) fn value(&self, numeral: Numeral) -> Number {
        match numeral.as_natural() {
            Some(natural) => i64::from(natural).into(),
            None => self.numbers[!numeral.0 as usize].clone(),
        }
    }

    /// Whether the text has only space and comments.
    pub(crate) fn is_blank(&self) -> bool {
        self.list.len() == 1
    }

    pub(crate) fn typed(&self, token: Token) -> &'a str {
        &self.text[token.span()]
    }

    /// The text of `token`, without the spaces that a LaTeX command takes along.
    pub(crate) fn spelling(&self, token: Token) -> &'a str {
        self.typed(token).trim_end()
    }

    pub(crate) fn is_word(&self, token: Token, word: &str) -> bool {
        token.kind == Kind::Name && self.typed(token).eq_ignore_ascii_case(word)
    }

    /// Whether `token` is a tiny or a miny, as a symbol or a word.
    pub(crate) fn is_tiny(&self, token: Token) -> bool {
        matches!(token.kind, Kind::Tiny | Kind::Miny)
            || self.is_word(token, "tiny")
            || self.is_word(token, "miny")
    }

    /// The bytes of the tokens at these places. An empty run lies just before its place.
    #[inline]
    pub(crate) fn span(&self, run: Range<usize>) -> Range<usize> {
        let first = self.list[run.start];
        if run.is_empty() { first.before() } else { first.through(self.list[run.end - 1]) }
    }

    /// Like [`Tokens::span`] for a run that is not empty, with the LaTeX that belongs to its ends:
    /// the `\left` of `\left(`, and all of `\text{A}`. Brackets can be put around these bytes.
    pub(crate) fn outer_span(&self, run: Range<usize>) -> Range<usize> {
        let Range { start, end } = self.span(run.clone());
        let gap_start = self.list[..run.start].last().map_or(0, |before| before.end as usize);
        let gap = self.text.get(gap_start..start).unwrap_or("");
        let gap_on_line = gap.rsplit(is_line_end).next().unwrap_or("");
        let command = gap_on_line.rfind('\\').map_or("", |at| &gap_on_line[at..]);
        let has_name = command.chars().nth(1).is_some_and(|first| first.is_ascii_alphabetic());
        let is_own = has_name && !command.ends_with('}');
        let next_start = self.list[run.end].start as usize;
        let is_wrapped = self.text.get(end..next_start).is_some_and(|gap| gap.starts_with('}'));
        (if is_own { start - command.len() } else { start })..end + usize::from(is_wrapped)
    }

    /// The places of the tokens that no bracket encloses.
    pub(crate) fn outside_brackets(&self) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        (0..self.list.len()).filter(move |&place| {
            let is_outside = depth == 0;
            if self.list[place].opens() {
                depth += 1;
            } else if self.list[place].closes() {
                depth -= 1;
            }
            is_outside
        })
    }
}
