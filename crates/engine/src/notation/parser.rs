//! Tokens to a position. The grammar, with `term` in [`super::term`] and `body` in
//! [`super::group`]:
//!
//! ```text
//! input     = statement { (";" | line end) statement }
//! statement = [ name "=" ] body { comparator body }
//! body      = options { bar options }          split at the longest bar, which must be unique
//! options   = [ option { "," option } ] | "∅"
//! option    = sum { method sum }
//! sum       = product { ("+" | "-") product | "±" product }
//! product   = ordinal [ "×" product ]          one side is a number; "*" will do before "{"
//! ordinal   = signed { ":" signed }
//! signed    = ("+" | "-" | "±") signed | term
//! term      = atom { ups [n] | "*" [n] | uptimal | tiny | "." function [arguments] }
//! atom      = number | name | function arguments | "{" body "}" | "(" body ")" | "∫" signed
//!           | nothing
//! ```

use super::chain::Layout;
use super::names::{self, Statement};
use super::token::{Gap, Kind, Token};
use crate::formula::Operator;
use crate::position::{NodeKind, Term};
use crate::{Form, Position, Store};
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Limit, Player, limit};

pub(super) struct Parser<'a> {
    pub(super) text: &'a str,
    tokens: &'a [Token],
    at: usize,
    pub(super) nesting: usize,
    pub(super) store: &'a mut Store,
    pub(super) position: Position,
    /// The options read so far, of all the groups that are open.
    pub(super) pending: Vec<Form>,
    /// Each use of a name, to be resolved at the end.
    pub(super) uses: Vec<Form>,
    /// The terms of the last sum outside all brackets.
    terms: Vec<Term>,
    /// Set while a formula is read: the forms that stand for its operators.
    pub(super) operators: Option<Vec<(Form, Operator)>>,
}

pub(super) fn parse(
    text: &str,
    tokens: &[Token],
    store: &mut Store,
) -> Result<(Position, Layout), Error> {
    let mut parser = Parser::new(text, tokens, store);
    let statements = parser.statements()?;
    names::finish(text, parser.position, &parser.uses, statements)
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, tokens: &'a [Token], store: &'a mut Store) -> Self {
        let position = Position::with_room(text, tokens.len());
        let (pending, (uses, terms, operators)) = (Vec::with_capacity(64), Default::default());
        Self { text, tokens, at: 0, nesting: 0, store, position, pending, uses, terms, operators }
    }

    #[inline]
    pub(super) fn peek(&self) -> &'a Token {
        self.ahead(0)
    }

    #[inline]
    pub(super) fn ahead(&self, count: usize) -> &'a Token {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    pub(super) fn read(&self) -> &'a [Token] {
        &self.tokens[..self.at.min(self.tokens.len() - 1)]
    }

    pub(super) fn unread(&self) -> &'a [Token] {
        &self.tokens[self.read().len()..]
    }

    pub(super) fn previous(&self) -> &'a Token {
        &self.tokens[self.at.saturating_sub(1).min(self.tokens.len() - 1)]
    }

    #[inline]
    pub(super) fn advance(&mut self) -> &'a Token {
        let token = self.peek();
        self.at += 1;
        token
    }

    /// From the token `first` to the end of the last one read.
    #[inline]
    pub(super) fn since(&self, first: &Token) -> Range<usize> {
        first.start as usize..self.previous().end.max(first.start) as usize
    }

    pub(super) fn spelling(&self, token: &Token) -> &'a str {
        self.text[token.span()].trim_end()
    }

    pub(super) fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.nesting == limit::NESTING {
            return Err(Error::limit(self.previous().span(), Limit::Nesting));
        }
        self.nesting += 1;
        let result = read(self);
        self.nesting -= 1;
        result
    }

    pub(super) fn at_definition(&self) -> bool {
        self.ahead(1).kind == Kind::Assign
    }

    fn statements(&mut self) -> Result<Vec<Statement>, Error> {
        let mut statements = Vec::new();
        loop {
            while self.peek().kind == Kind::Semicolon {
                self.advance();
            }
            if self.peek().kind == Kind::End {
                return Ok(statements);
            }
            let statement = self.statement()?;
            // A full stop comes along when a position is copied from a sentence.
            if self.peek().kind == Kind::Dot && self.ahead(1).kind == Kind::End {
                self.advance();
            }
            let next = self.peek();
            let line_ends_it = statement.name.is_some() && next.gap == Gap::Line;
            if !(matches!(next.kind, Kind::Semicolon | Kind::End) || line_ends_it) {
                return Err(self.unexpected_after_position());
            }
            statements.push(statement);
        }
    }

    fn statement(&mut self) -> Result<Statement, Error> {
        let first = self.peek();
        let name = self.at_definition().then(|| first.span());
        if name.is_some() {
            if first.kind != Kind::Name {
                let taken = self.spelling(first);
                let message = format!("“{taken}” has a meaning already, so it cannot be a name.");
                return Err(Error::notation(first.span(), message));
            }
            self.at += 2;
        }
        let start = self.peek();
        let form = self.body(None)?;
        let mut terms = core::mem::take(&mut self.terms);
        if terms.len() < 2 || !self.position.is_sum(form) {
            terms = [Term { form, span: self.since(start), subtracted: false }].into();
        }
        let layout = self.comparisons(form, start)?;
        Ok(Statement { name, form, terms, layout, span: self.since(first) })
    }

    /// The signs and the further sides after `form`, which began at `first`.
    fn comparisons(&mut self, form: Form, first: &Token) -> Result<Layout, Error> {
        let mut layout = Layout::default();
        if self.peek().compares() {
            layout.sides.push((form, self.since(first)));
        }
        while let Kind::Compare(comparator) = self.peek().kind {
            let (sign, start) = (self.advance(), self.peek());
            if layout.sides.len() == limit::COMPARED {
                return Err(Error::limit(sign.span(), Limit::Compared));
            }
            if start.ends_option() && !matches!(start.kind, Kind::Bar(_)) {
                return Err(self.missing_side(sign, Player::Right));
            }
            layout.signs.push((comparator, sign.span()));
            layout.sides.push((self.body(None)?, self.since(start)));
        }
        Ok(layout)
    }

    pub(super) fn sum(&mut self) -> Result<Form, Error> {
        let first = self.peek();
        let base = self.pending.len();
        let mut terms = Vec::new();
        let mut subtracted = false;
        loop {
            let start = self.peek();
            let form = self.product()?.negated_if(subtracted);
            self.pending.push(form);
            if self.nesting == 0 {
                terms.push(Term { form, span: self.since(start), subtracted });
            }
            subtracted = self.peek().kind == Kind::Minus;
            match self.peek().kind {
                Kind::Plus | Kind::Minus => self.at += 1,
                Kind::PlusMinus => {}
                _ => break,
            }
        }
        if self.nesting == 0 {
            self.terms = terms;
        }
        let form = match self.pending[base..] {
            [only] => only,
            _ => self.position.add(NodeKind::Sum, &self.pending[base..], self.since(first))?,
        };
        self.pending.truncate(base);
        Ok(form)
    }

    #[inline]
    fn product(&mut self) -> Result<Form, Error> {
        let first = self.peek();
        let mut left = self.signed()?;
        if self.peek().kind == Kind::Colon {
            left = self.ordinal_sum(first, left)?;
        }
        if self.operators.is_some() {
            return self.factors(first, left);
        }
        if self.at_times(left) { self.multiple(first, left) } else { Ok(left) }
    }

    /// Whether the next token multiplies `left`, which `*` and `.` do only in `3*G` and `3.↑`.
    #[inline]
    pub(super) fn at_times(&self, left: Form) -> bool {
        let next = self.ahead(1);
        match self.peek().kind {
            Kind::Times => true,
            Kind::Star => {
                matches!(next.kind, Kind::Open(_) | Kind::Name | Kind::Integral | Kind::Pair)
                    && next.gap != Gap::Line
                    && !self.is_tiny(next)
            }
            Kind::Dot => {
                next.starts_atom()
                    && !self.is_method(next)
                    && !self.at_tiny_method(1)
                    && !matches!(next.kind, Kind::Number(_))
                    && self.position.literal_number(left, self.store).is_some()
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn multiple(&mut self, first: &Token, left: Form) -> Result<Form, Error> {
        let sign = self.advance();
        let right = self.nested(Self::product)?;
        let literal = |form| self.position.literal_number(form, self.store);
        let Some((factor, form)) = literal(left)
            .map(|factor| (factor, right))
            .or_else(|| literal(right).map(|factor| (factor, left)))
        else {
            let message = "Two positions cannot be multiplied. A multiple looks like 3×{4|0}.";
            return Err(Error::notation(sign.span(), message).offer(sign.span(), "+"));
        };
        self.position.add(NodeKind::Multiple(factor), &[form], self.since(first))
    }
}
