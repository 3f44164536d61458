//! Options and bars, inside brackets or without them.

use super::parser::Parser;
use super::token::{Bracket, Gap, Kind, Token};
use crate::Form;
use crate::position::NodeKind;
use core::ops::Range;
use math::fix::Fix;
use math::{Error, Limit, limit};
use smallvec::SmallVec;

/// A run of bars, and how many options were pending when it came.
struct Bar<'a> {
    token: &'a Token,
    length: u32,
    split: usize,
}

/// What was read between two brackets. Its options are `Parser::pending[base..]`.
pub(super) struct Contents<'a> {
    pub(super) base: usize,
    bars: SmallVec<[Bar<'a>; 2]>,
    first_comma: Option<&'a Token>,
}

impl Contents<'_> {
    pub(super) fn has_bar(&self) -> bool {
        !self.bars.is_empty()
    }
}

impl<'a> Parser<'a> {
    /// A position in the brackets that `open` has opened, or in none.
    pub(super) fn body(&mut self, open: Option<&'a Token>) -> Result<Form, Error> {
        let first = open.unwrap_or(self.peek());
        let contents = self.contents(open)?;
        self.build(&contents, first, open.is_some_and(|open| open.kind == BRACE))
    }

    pub(super) fn contents(&mut self, open: Option<&'a Token>) -> Result<Contents<'a>, Error> {
        let mut contents =
            Contents { base: self.pending.len(), bars: SmallVec::new(), first_comma: None };
        loop {
            self.options(&mut contents.first_comma)?;
            let token = self.peek();
            let Kind::Bar(length) = token.kind else { break };
            if length as usize > limit::BARS {
                return Err(Error::limit(token.span(), Limit::Bars));
            }
            contents.bars.push(Bar { token, length, split: self.pending.len() });
            self.advance();
        }
        if let Some(open) = open {
            self.close(open)?;
        }
        Ok(contents)
    }

    #[inline]
    fn options(&mut self, first_comma: &mut Option<&'a Token>) -> Result<(), Error> {
        let token = self.peek();
        let is_blank = matches!(token.kind, Kind::Empty | Kind::Dot | Kind::Times);
        if is_blank && self.ahead(1).ends_option() && self.ahead(1).kind != Kind::Comma {
            self.advance();
            return Ok(());
        }
        if token.ends_option() && token.kind != Kind::Comma {
            return Ok(());
        }
        loop {
            let first = self.peek();
            let mut option = match self.plain_option()? {
                None if self.operators.is_some() => self.logic(0)?,
                Some(option) => option,
                None => self.sum()?,
            };
            if matches!(self.peek().kind, Kind::Infix(_)) {
                option = self.infix_methods(first, option)?;
            }
            self.pending.push(option);
            if self.peek().kind != Kind::Comma {
                return Ok(());
            }
            let comma = self.advance();
            first_comma.get_or_insert(comma);
            self.refuse_thousands(comma)?;
        }
    }

    /// The quick way through an option that is only a number.
    #[inline]
    fn plain_option(&mut self) -> Result<Option<Form>, Error> {
        let signs = usize::from(self.peek().kind == Kind::Minus);
        if matches!(self.ahead(signs).kind, Kind::Number(_))
            && self.ahead(signs + 1).ends_option()
            && self.operators.is_none()
        {
            return self.number().map(Some);
        }
        Ok(None)
    }

    /// `1,000` would otherwise be read, silently, as the options 1 and 0.
    #[inline]
    fn refuse_thousands(&self, comma: &Token) -> Result<(), Error> {
        let next = self.peek();
        if let [b'0', b'0'..=b'9', ..] = self.text.as_bytes()[next.span()]
            && next.gap == Gap::None
        {
            let message = "A comma parts options, so it cannot stand inside a number.";
            let readings = if next.span().len() == 3 { &["", "."][..] } else { &["."] };
            let fixes = readings.iter().map(|it| Fix::one(comma.span(), it).inside_number());
            return Err(fixes.fold(Error::notation(comma.span(), message), Error::with_fix));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn close(&mut self, open: &Token) -> Result<(), Error> {
        match (&open.kind, &self.peek().kind) {
            (Kind::Open(opened), Kind::Close(closed)) if opened == closed => {
                self.advance();
                Ok(())
            }
            _ => Err(self.unclosed(open)),
        }
    }

    pub(super) fn build(
        &mut self,
        contents: &Contents,
        first: &Token,
        in_braces: bool,
    ) -> Result<Form, Error> {
        let options = contents.base..self.pending.len();
        let form = match self.pending[options.clone()] {
            _ if contents.has_bar() => self.split(&contents.bars, options, self.since(first))?,
            [only] if !in_braces => only,
            _ => return Err(self.no_bar(options.len(), contents.first_comma, first)),
        };
        self.pending.truncate(contents.base);
        Ok(form)
    }

    /// The game whose two sides meet at the longest of `bars`.
    fn split(
        &mut self,
        bars: &[Bar],
        options: Range<usize>,
        span: Range<usize>,
    ) -> Result<Form, Error> {
        if let [bar] = bars {
            let syntax = NodeKind::Braces { lefts: (bar.split - options.start) as u32 };
            return self.position.add(syntax, &self.pending[options], span);
        }
        let main = main_bar(bars)?;
        let split = bars[main].split;
        let mut forms = alloc::vec::Vec::new();
        let mut lefts = 0;
        for (bars, options) in
            [(&bars[..main], options.start..split), (&bars[main + 1..], split..options.end)]
        {
            lefts = forms.len() as u32;
            if bars.is_empty() {
                forms.extend_from_slice(&self.pending[options]);
            } else {
                forms.push(self.split(bars, options, span.clone())?);
            }
        }
        self.position.add(NodeKind::Braces { lefts }, &forms, span)
    }
}

const BRACE: Kind = Kind::Open(Bracket::Brace);

fn main_bar(bars: &[Bar]) -> Result<usize, Error> {
    let longest = bars.iter().map(|bar| bar.length).max().unwrap_or(0);
    let mut tied = (0..bars.len()).filter(|&index| bars[index].length == longest);
    let main = tied.next().unwrap_or(0);
    let Some(rival) = tied.next() else { return Ok(main) };
    let message = "This is ambiguous: two bars of the same length could part Left from Right.";
    let error = Error::notation(bars[rival].token.span(), message);
    Err([main, rival].into_iter().chain(tied.take(1)).fold(error, |error, index| {
        let start = bars[index].token.start as usize;
        error.offer(start..start, "|")
    }))
}
