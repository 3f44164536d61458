//! Options and bars, inside brackets or without them.
//!
//! Nested braces are most of what is read in bulk, so the rules that they pass through are inlined
//! into `enclosed_body`, and a level of nesting costs one call.

use super::cursor::{Parser, PendingBar, ReadOption};
use crate::error::{Error, Fault};
use crate::fix::Fix;
use crate::token::{Bracket, Gap, Kind, Token};
use crate::tree::{Bar, NodeId, NodeKind};
use alloc::vec::Vec;
use core::ops::Range;
use math::{Limit, limit};

/// A group that has been read, but not yet made into a node.
#[derive(Clone, Copy)]
pub(super) struct Group {
    /// The place of its opening bracket, if it has one, and else of its first token.
    pub(super) first: usize,
    is_enclosed: bool,
    /// Its options are `Parser::pending[base..]`.
    pub(super) base: usize,
    /// Its bars are `Parser::bars[first_bar..]`, and then `last_bar`. Most groups have only that.
    first_bar: usize,
    last_bar: Option<PendingBar>,
}

impl Group {
    #[inline]
    pub(super) fn has_bar(self) -> bool {
        self.last_bar.is_some()
    }
}

/// All of a group, or what lies on one side of a bar in it.
struct Stretch {
    tokens: Range<usize>,
    options: Range<usize>,
    bars: Range<usize>,
}

impl Parser<'_, '_> {
    /// A position with no brackets of its own.
    pub(super) fn bare_body(&mut self) -> Result<NodeId, Error> {
        let group = self.options_and_bars(self.at, false)?;
        self.position_of(group)
    }

    /// The position in the brackets that open at the next token.
    #[inline(never)]
    pub(super) fn enclosed_body(&mut self) -> Result<NodeId, Error> {
        let open = self.advance();
        self.deepen()?;
        let group = self.options_and_bars(open, true)?;
        self.close(open)?;
        if !group.has_bar() && self.token(open).kind == Kind::Open(Bracket::Brace) {
            return Err(self.no_bar(group.first, group.base));
        }
        let position = self.position_of(group)?;
        self.nesting -= 1;
        Ok(position)
    }

    /// What follows the bracket at `open`, through its closing bracket.
    #[inline(never)]
    pub(super) fn group(&mut self, open: usize) -> Result<Group, Error> {
        let group = self.options_and_bars(open, true)?;
        self.close(open)?;
        Ok(group)
    }

    #[inline]
    pub(super) fn close(&mut self, open: usize) -> Result<(), Error> {
        match (self.token(open).kind, self.peek().kind) {
            (Kind::Open(opened), Kind::Close(closed)) if opened == closed => {
                self.advance();
                Ok(())
            }
            _ => Err(self.unclosed(open)),
        }
    }

    #[inline(always)]
    fn options_and_bars(&mut self, first: usize, is_enclosed: bool) -> Result<Group, Error> {
        let base = self.pending.len();
        let first_bar = self.bars.len();
        let mut last_bar = None;
        while let Kind::Bar(length) = self.options()? {
            if length as usize > limit::BARS {
                return Err(Fault::Limit(Limit::Bars).at(self.peek().span()));
            }
            let bar = PendingBar { place: self.advance(), split: self.pending.len() };
            if let Some(earlier) = last_bar.replace(bar) {
                self.bars.push(earlier);
            }
        }
        Ok(Group { first, is_enclosed, base, first_bar, last_bar })
    }

    /// Adds the options of one side to those that are pending, and tells what comes after them.
    #[inline(always)]
    fn options(&mut self) -> Result<Kind, Error> {
        let first = self.at;
        loop {
            let option = if self.peek().opens() && !self.is_formula() {
                self.enclosed_option()?
            } else if let Some(integer) = self.lone_integer() {
                integer
            } else if self.at == first && self.eat_empty_side() {
                return Ok(self.peek().kind);
            } else {
                ReadOption { node: self.option()?, next: self.peek().kind }
            };
            self.pending.push(option.node);
            if !matches!(option.next, Kind::Comma) {
                return Ok(option.next);
            }
            self.advance();
            if !self.tokens().is_plain {
                self.refuse_thousands()?;
            }
        }
    }

    /// Whether the side that starts here has no options. A sign that says so is passed.
    fn eat_empty_side(&mut self) -> bool {
        let ends_side = |token: Token| token.ends_option() && token.kind != Kind::Comma;
        let is_blank = matches!(self.peek().kind, Kind::Empty | Kind::Dot | Kind::Times);
        if is_blank && ends_side(self.ahead(1)) {
            self.advance();
        }
        ends_side(self.peek())
    }

    /// After a comma. `1,000` would otherwise be read, silently, as the options 1 and 0.
    fn refuse_thousands(&self) -> Result<(), Error> {
        let next = self.peek();
        let is_padded = next.end - next.start > 1
            && matches!(self.tree.text().as_bytes()[next.span()], [b'0', b'0'..=b'9', ..]);
        if is_padded && next.gap == Gap::None { Err(self.comma_in_number()) } else { Ok(()) }
    }

    #[cold]
    fn comma_in_number(&self) -> Error {
        let comma = self.previous().span();
        let mut error = Fault::CommaInNumber.at(comma.clone());
        if self.peek().span().len() == "000".len() {
            error = error.with_fix(Fix::one(comma.clone(), "").inside_number());
        }
        error.with_fix(Fix::one(comma, ".").inside_number())
    }

    /// The one position that `group` spells: with bars, or as its only option.
    #[inline(always)]
    pub(super) fn position_of(&mut self, group: Group) -> Result<NodeId, Error> {
        let Group { first, is_enclosed, base, first_bar, last_bar } = group;
        let Some(PendingBar { place, split }) = last_bar else {
            return self.position_without_bar(first, is_enclosed, base);
        };
        if self.bars.len() > first_bar {
            self.bars.push(PendingBar { place, split });
            return self.position_of_many_bars(first, is_enclosed, base, first_bar);
        }
        let place = place as u32;
        let bar = if is_enclosed { Bar::Enclosed(place) } else { Bar::Bare(place) };
        let kind = NodeKind::Braces { lefts: (split - base) as u32, bar };
        Ok(self.node_of_pending(kind, base, first))
    }

    #[inline(never)]
    fn position_without_bar(
        &mut self,
        first: usize,
        is_enclosed: bool,
        base: usize,
    ) -> Result<NodeId, Error> {
        match self.pending[base..] {
            [_] if is_enclosed => Ok(self.node_of_pending(NodeKind::Brackets, base, first)),
            [only] => {
                self.pending.truncate(base);
                Ok(only)
            }
            _ => Err(self.no_bar(first, base)),
        }
    }

    #[inline(never)]
    fn position_of_many_bars(
        &mut self,
        first: usize,
        is_enclosed: bool,
        base: usize,
        first_bar: usize,
    ) -> Result<NodeId, Error> {
        let brackets = usize::from(is_enclosed);
        let whole = Stretch {
            tokens: first + brackets..self.at - brackets,
            options: base..self.pending.len(),
            bars: first_bar..self.bars.len(),
        };
        let bar = if is_enclosed { Bar::Enclosed } else { Bar::Bare };
        let (kind, options) = self.split(whole, bar)?;
        self.pending.truncate(base);
        self.bars.truncate(first_bar);
        Ok(self.node(kind, &options, first))
    }

    /// The game whose two sides meet at the longest bar of `whole`, and its options.
    fn split(
        &mut self,
        whole: Stretch,
        bar: fn(u32) -> Bar,
    ) -> Result<(NodeKind, Vec<NodeId>), Error> {
        let main = self.longest_bar(whole.bars.clone())?;
        let PendingBar { place, split } = self.bars[main];
        let mut options = self.options_of(Stretch {
            tokens: whole.tokens.start..place,
            options: whole.options.start..split,
            bars: whole.bars.start..main,
        })?;
        let lefts = options.len() as u32;
        options.append(&mut self.options_of(Stretch {
            tokens: place + 1..whole.tokens.end,
            options: split..whole.options.end,
            bars: main + 1..whole.bars.end,
        })?);
        Ok((NodeKind::Braces { lefts, bar: bar(place as u32) }, options))
    }

    /// A side that has bars of its own is one option.
    fn options_of(&mut self, side: Stretch) -> Result<Vec<NodeId>, Error> {
        if side.bars.is_empty() {
            return Ok(self.pending[side.options].to_vec());
        }
        let tokens = side.tokens.clone();
        let (kind, options) = self.split(side, Bar::Inner)?;
        Ok([self.tree.add(kind, &options, tokens)].into())
    }

    /// `bars` are places in `Parser::bars`, and there is at least one.
    fn longest_bar(&self, bars: Range<usize>) -> Result<usize, Error> {
        let token = |bar: usize| self.token(self.bars[bar].place);
        let length = |bar: usize| if let Kind::Bar(length) = token(bar).kind { length } else { 0 };
        let longest = bars.clone().map(length).max();
        let mut tied = bars.filter(|&bar| Some(length(bar)) == longest);
        let main = tied.next().expect("one of the bars is the longest");
        let Some(rival) = tied.next() else { return Ok(main) };
        let mut error = Fault::AmbiguousBars.at(token(rival).span());
        for bar in [main, rival].into_iter().chain(tied.take(1)) {
            error = error.offer(token(bar).before(), "|");
        }
        Err(error)
    }
}
