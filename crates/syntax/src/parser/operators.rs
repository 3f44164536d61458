//! What joins terms into an option: `G + H`, `3×G`, `G:H` and `G Cool 1`.
//!
//! Most options are a single term. So each rule here is given its first term ready, and is not
//! entered unless something follows that.

use super::cursor::{Parser, ReadOption};
use crate::error::{Error, Fault};
use crate::operation::Operation;
use crate::token::{Gap, Kind};
use crate::tree::{NodeId, NodeKind};

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn option(&mut self) -> Result<NodeId, Error> {
        if self.is_formula() {
            return self.formula_option();
        }
        if let Some(literal) = self.lone_literal() {
            return Ok(literal);
        }
        let first = self.at;
        let term = self.signed()?;
        if self.peek().ends_option() { Ok(term) } else { self.rest_of_option(first, term) }
    }

    /// An option of a position that starts with a bracket. Mostly it ends with that bracket's pair.
    #[inline(always)]
    pub(super) fn enclosed_option(&mut self) -> Result<ReadOption, Error> {
        let first = self.at;
        let mut node = self.enclosed_body()?;
        if !self.peek().ends_option() {
            let term = self.suffixes(first, node)?;
            node = self.rest_of_option(first, term)?;
        }
        Ok(ReadOption { node, next: self.peek().kind })
    }

    #[inline(never)]
    pub(super) fn rest_of_option(&mut self, first: usize, term: NodeId) -> Result<NodeId, Error> {
        let sum = self.rest_of_sum(first, term)?;
        self.infix_methods(first, sum)
    }

    pub(super) fn infix_methods(
        &mut self,
        first: usize,
        mut receiver: NodeId,
    ) -> Result<NodeId, Error> {
        while let Kind::Infix(operation) = self.peek().kind {
            self.advance();
            let argument = self.nested(Self::sum)?;
            receiver = self.node(NodeKind::Call(operation), &[receiver, argument], first);
        }
        Ok(receiver)
    }

    fn sum(&mut self) -> Result<NodeId, Error> {
        let first = self.at;
        let term = self.signed()?;
        self.rest_of_sum(first, term)
    }

    fn rest_of_sum(&mut self, first: usize, term: NodeId) -> Result<NodeId, Error> {
        let product = self.rest_of_product(first, term)?;
        let product = self.with_outer_star(first, product)?;
        if !self.peek().is_sign() {
            return Ok(product);
        }
        let base = self.pending.len();
        self.pending.push(product);
        while self.peek().is_sign() {
            let sign = self.at;
            let is_subtracted = self.peek().kind == Kind::Minus;
            // A `±` both joins a term and starts it.
            if self.peek().kind != Kind::PlusMinus {
                self.advance();
            }
            let start = self.at;
            let mut product = self.product()?;
            product = self.with_outer_star(start, product)?;
            if is_subtracted {
                product = self.node(NodeKind::Subtracted, &[product], sign);
            }
            self.pending.push(product);
        }
        Ok(self.node_of_pending(NodeKind::Sum, base, first))
    }

    /// Whether the next token is the star of `2·↑*`, which the books put outside the multiple.
    pub(super) fn at_outer_star(&self) -> bool {
        if self.peek().kind != Kind::Star || self.peek().gap == Gap::Line {
            return false;
        }
        let has_count = self.ahead(1).is_number() && self.ahead(1).gap == Gap::None;
        let end = 1 + usize::from(has_count);
        let next = self.ahead(end);
        let is_full_stop = next.kind == Kind::Dot && self.ahead(end + 1).kind == Kind::End;
        let ends_product = next.ends_option()
            || next.is_sign()
            || matches!(next.kind, Kind::Infix(_))
            || (next.gap == Gap::Line && next.starts_atom())
            || is_full_stop;
        ends_product && self.follows_multiplied_arrows()
    }

    fn follows_multiplied_arrows(&self) -> bool {
        let mut before = &self.tokens().list[..self.at];
        let mut has_arrows = false;
        loop {
            before = match before {
                [rest @ .., arrow] if matches!(arrow.kind, Kind::Ups(_) | Kind::Uptimal(_)) => rest,
                [rest @ .., arrow, count]
                    if matches!(arrow.kind, Kind::Ups(_)) && count.is_number() =>
                {
                    rest
                }
                _ => break,
            };
            has_arrows = true;
        }
        let sign = before.iter().rfind(|token| token.kind != Kind::Minus);
        has_arrows && sign.is_some_and(|sign| matches!(sign.kind, Kind::Times | Kind::Dot))
    }

    fn with_outer_star(&mut self, first: usize, product: NodeId) -> Result<NodeId, Error> {
        if !self.at_outer_star() {
            return Ok(product);
        }
        let star = self.infinitesimal(false)?;
        Ok(self.node(NodeKind::Suffixed, &[product, star], first))
    }

    fn product(&mut self) -> Result<NodeId, Error> {
        let first = self.at;
        let term = self.signed()?;
        self.rest_of_product(first, term)
    }

    fn rest_of_product(&mut self, first: usize, term: NodeId) -> Result<NodeId, Error> {
        let left = self.ordinal_sum(first, term)?;
        if self.is_formula() {
            self.factors(first, left)
        } else if self.at_times(left) {
            self.multiple(first, left)
        } else {
            Ok(left)
        }
    }

    pub(super) fn ordinal_sum(&mut self, first: usize, mut base: NodeId) -> Result<NodeId, Error> {
        while self.eat(Kind::Colon) {
            let branch = self.nested(Self::signed)?;
            base = self.node(NodeKind::Call(Operation::OrdinalSum), &[base, branch], first);
        }
        Ok(base)
    }

    /// Whether the next token multiplies `left`, which `*` and `.` do only in `3*G` and `3.↑`.
    pub(super) fn at_times(&self, left: NodeId) -> bool {
        let next = self.ahead(1);
        match self.peek().kind {
            Kind::Times => true,
            Kind::Star => {
                matches!(
                    next.kind,
                    Kind::Open(_) | Kind::Name | Kind::Rules(_) | Kind::Integral | Kind::LatexGame
                ) && next.gap != Gap::Line
                    && !self.is_tiny(next)
            }
            Kind::Dot => {
                next.starts_atom()
                    && !next.is_number()
                    && self.operation_named(next).is_none()
                    && !self.at_tiny_method(1)
                    && self.tree.number(left).is_some()
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn multiple(&mut self, first: usize, left: NodeId) -> Result<NodeId, Error> {
        let sign = self.peek().span();
        self.advance();
        let right = self.nested(Self::product)?;
        if self.tree.number(left).is_some() {
            Ok(self.node(NodeKind::Multiple, &[left, right], first))
        } else if self.tree.number(right).is_some() {
            Ok(self.node(NodeKind::Multiple, &[right, left], first))
        } else {
            Err(Fault::ProductOfPositions.at(sign.clone()).offer(sign, "+"))
        }
    }
}
