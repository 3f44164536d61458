//! Positions with signs of comparison between them.

use super::token::{Kind, Token};
use super::{lexer, notices, parser, repair};
use crate::{Form, Position, Store};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::Error;
use theory::Comparator;

/// A comparison such as `G > H` or `A = B = C`.
#[derive(Clone)]
pub struct Chain {
    /// Holds the sides. Its root is the first.
    pub position: Position,
    /// The positions that are compared, in order.
    pub sides: Vec<Form>,
    /// For each side, the name that it was written as, if it is just a name.
    pub names: Vec<Option<String>>,
    /// The sign between each side and the next.
    pub signs: Vec<Comparator>,
}

/// Where the sides of a comparison stand in the text, and its signs. A plain position has neither.
#[derive(Default)]
pub(super) struct Layout {
    pub(super) sides: Vec<(Form, Range<usize>)>,
    pub(super) signs: Vec<(Comparator, Range<usize>)>,
}

impl Layout {
    /// The error for a comparison where one position is wanted, if this is one.
    pub(super) fn refuse(&self) -> Result<(), Error> {
        let ([(_, first), .., (_, last)], [(_, sign), ..]) = (&self.sides[..], &self.signs[..])
        else {
            return Ok(());
        };
        let error = Error::notation(sign.clone(), "This is a comparison, and not one position.");
        let cut = |span| (span, String::new());
        Err(self.sides.iter().fold(error, |error, (_, side)| {
            error.offer_all([cut(first.start..side.start), cut(side.end..last.end)])
        }))
    }
}

impl Chain {
    /// Reads `text`, for which [`is_comparison`] holds.
    pub fn read(text: &str, store: &mut Store) -> Result<Self, Error> {
        let mut read = || {
            let tokens = lexer::tokens(text)?;
            let (mut position, layout) = parser::parse(text, &tokens, store)?;
            position.source.notices = notices::find(text, &tokens);
            let name = |(_, span): &(Form, Range<usize>)| {
                let token = &tokens[tokens.partition_point(|it| it.span().start < span.start)];
                (token.kind == Kind::Name && token.span() == *span)
                    .then(|| text[token.span()].into())
            };
            let names = layout.sides.iter().map(name).collect();
            Ok((position, layout, names))
        };
        let (position, layout, names) =
            read().map_err(|error| repair::vetted(error, text, &repair::any))?;
        if layout.signs.is_empty() {
            let message = "There is nothing to compare this with. A comparison looks like G > H.";
            return Err(Error::notation(0..text.len(), message));
        }
        let sides = layout.sides.into_iter().map(|(form, _)| form).collect();
        Ok(Self {
            position,
            sides,
            names,
            signs: layout.signs.into_iter().map(|it| it.0).collect(),
        })
    }

    /// Two positions that were read into one store, with `sign` between them.
    pub fn of(mut first: Position, sign: Comparator, second: &Position) -> Self {
        let sides = [first.root(), first.absorb(second)].into();
        Self { position: first, sides, names: [None, None].into(), signs: [sign].into() }
    }
}

/// Whether `text` has a sign of comparison. An `=` that defines a name is none.
pub fn is_comparison(text: &str) -> bool {
    lexer::tokens(text).is_ok_and(|tokens| tokens.iter().any(Token::compares))
}
