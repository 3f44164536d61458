//! Numbers, ups, nimbers and uptimals, each checked against its limit.

use super::cursor::{Parser, ReadOption};
use crate::error::{Error, Fault};
use crate::signs::Uptimal;
use crate::token::{Gap, Kind, Token};
use crate::tree::{Literal, NodeId, NodeKind};
use alloc::vec;
use core::ops::Range;
use math::{Limit, Number, limit};

/// The integers that may share a node.
const SHARED_INTEGERS: Range<i32> = -64..64;

impl Parser<'_, '_> {
    pub(super) fn share_leaves(&mut self) {
        self.shared_leaves = vec![None; SHARED_INTEGERS.len()];
    }

    /// The quick way through an option that is only a small integer.
    #[inline(always)]
    pub(super) fn lone_integer(&mut self) -> Option<ReadOption> {
        let first = self.at;
        let is_negative = matches!(self.peek().kind, Kind::Minus);
        let digits = first + usize::from(is_negative);
        let [number, next, ..] = &self.tokens().list[digits..] else { return None };
        let Kind::Number(numeral) = number.kind else { return None };
        let size = numeral.as_natural()?;
        let next = next.kind;
        if !matches!(next, Kind::Comma | Kind::Bar(_) | Kind::Close(_)) {
            return None;
        }
        self.at = digits + 1;
        let node = self.integer_leaf(if is_negative { -size } else { size }, first);
        Some(ReadOption { node, next })
    }

    /// An option such as `-1/2↑*` as one node, with none for its parts.
    pub(super) fn lone_literal(&mut self) -> Option<NodeId> {
        let first = self.at;
        let tokens = self.tokens();
        let is_negative = matches!(self.peek().kind, Kind::Minus);
        let mut end = first + usize::from(is_negative);
        let mut literal = Literal::of_number(Number::ZERO);
        if let Kind::Number(numeral) = tokens.list[end].kind {
            let size = tokens.value(numeral);
            literal.number = if is_negative { -size } else { size };
            end += 1;
        } else if is_negative {
            return None;
        }
        if let Token { kind: Kind::Ups(ups @ (1 | -1)), gap: Gap::None | Gap::Space, .. } =
            tokens.list[end]
        {
            literal.ups = ups;
            end += 1;
        }
        if let Token { kind: Kind::Star, gap: Gap::None | Gap::Space, .. } = tokens.list[end] {
            literal.nimber = 1;
            end += 1;
        }
        let is_integer = literal.is_number() && literal.number.is_integer();
        if is_integer || literal.number.is_too_long() || !tokens.list[end].ends_option() {
            return None;
        }
        self.at = end;
        Some(self.literal_leaf(literal, first))
    }

    #[inline]
    fn literal_leaf(&mut self, literal: Literal, first: usize) -> NodeId {
        let place = self.tree.literals.len() as u32;
        self.tree.literals.push(literal);
        self.tree.add_leaf(NodeKind::Literal(place), first..self.at)
    }

    #[inline(always)]
    fn integer_leaf(&mut self, integer: i32, first: usize) -> NodeId {
        let place = integer.wrapping_sub(SHARED_INTEGERS.start).cast_unsigned() as usize;
        if let Some(&Some(known)) = self.shared_leaves.get(place) {
            return known;
        }
        let leaf = self.tree.add_leaf(NodeKind::Integer(integer), first..self.at);
        if let Some(shared) = self.shared_leaves.get_mut(place) {
            *shared = Some(leaf);
        }
        leaf
    }

    pub(super) fn number(&mut self, number: Number, first: usize) -> Result<NodeId, Error> {
        match number.to_i64().and_then(|integer| i32::try_from(integer).ok()) {
            Some(integer) => Ok(self.node(NodeKind::Integer(integer), &[], first)),
            None => self.literal(Literal::of_number(number), first),
        }
    }

    pub(super) fn literal(&mut self, literal: Literal, first: usize) -> Result<NodeId, Error> {
        let limit = if literal.nimber > limit::NIMBER {
            Limit::Nimber
        } else if literal.ups.unsigned_abs() > limit::UPS {
            Limit::Ups
        } else if literal.number.is_too_long() {
            Limit::Digits
        } else {
            return Ok(self.literal_leaf(literal, first));
        };
        Err(Fault::Limit(limit).at(self.since(first)))
    }

    pub(super) fn uptimal(&mut self, uptimal: Uptimal) -> Result<NodeId, Error> {
        let first = self.advance();
        if u32::from(uptimal.order) > limit::UPTIMAL {
            return Err(Fault::Limit(Limit::Uptimal).at(self.since(first)));
        }
        // ↑[0] is 0, and both ↑[1] and ↑¹ are ↑.
        let ups = match (uptimal.order, uptimal.is_sum) {
            (0, true) => 0,
            (1, _) => uptimal.owner.pick(1, -1),
            _ => return Ok(self.node(NodeKind::Uptimal(uptimal), &[], first)),
        };
        self.literal(Literal { number: Number::ZERO, ups, nimber: 0 }, first)
    }

    /// `*`, `*n`, `↑` or `↑n`. Only where nothing stands before a star may a space precede the n.
    pub(super) fn infinitesimal(&mut self, stands_alone: bool) -> Result<NodeId, Error> {
        let symbol = self.peek();
        let first = self.advance();
        let next = self.peek();
        let is_caret = |token: Token| self.spelling(token) == "^";
        if symbol.kind == Kind::Ups(1) && !is_caret(symbol) && is_caret(next) {
            return Err(Fault::BadUptimalPower.at(next.span()));
        }
        let is_star = symbol.kind == Kind::Star;
        let widest_gap = if is_star && stands_alone { Gap::Space } else { Gap::None };
        let count = match self.tokens().number(next) {
            Some(count) if next.gap <= widest_gap => self.count(&count, first, stands_alone)?,
            _ => 1,
        };
        let mut literal = Literal::of_number(Number::ZERO);
        match symbol.kind {
            Kind::Ups(each) => literal.ups = each.saturating_mul(count.into()),
            _ => literal.nimber = count.into(),
        }
        self.literal(literal, first)
    }

    /// Passes `count`, which follows the star or the arrow at `first`.
    fn count(&mut self, count: &Number, first: usize, stands_alone: bool) -> Result<u16, Error> {
        let symbol = self.token(first);
        let is_star = symbol.kind == Kind::Star;
        let digits = self.peek();
        self.advance();
        if !count.is_integer() || count.is_negative() {
            let fault = Fault::CountNotWhole(self.spelling(symbol).into());
            let mut error = fault.at(digits.span());
            if is_star && !stands_alone {
                error = error.offer(symbol.span(), "×");
            }
            return Err(error.offer(digits.before(), "+"));
        }
        let limit = if is_star { Limit::Nimber } else { Limit::Ups };
        let count = count.to_i64().and_then(|count| u16::try_from(count).ok());
        count.ok_or_else(|| Fault::Limit(limit).at(self.since(first)))
    }
}
