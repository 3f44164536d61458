//! Numbers, ups, nimbers and uptimals, each checked against its limit.

use super::cursor::Parser;
use crate::error::{Error, Fault};
use crate::signs::Uptimal;
use crate::token::{Gap, Kind, Token};
use crate::tree::{Literal, NodeId, NodeKind};
use math::{Limit, Number, limit};

impl Parser<'_, '_> {
    /// The quick way through an option that is only a small integer.
    #[inline(always)]
    pub(super) fn lone_integer(&mut self) -> Option<NodeId> {
        let first = self.at;
        let next_three: &[Token; 3] = self.tokens().list.get(first..)?.first_chunk()?;
        let is_negative = matches!(next_three[0].kind, Kind::Minus);
        let signs = usize::from(is_negative);
        let Kind::Number(numeral) = next_three[signs].kind else { return None };
        if !matches!(next_three[signs + 1].kind, Kind::Comma | Kind::Bar(_) | Kind::Close(_)) {
            return None;
        }
        let size = numeral.as_natural()?;
        let end = first + signs + 1;
        self.at = end;
        let integer = if is_negative { -size } else { size };
        Some(self.tree.add_leaf(NodeKind::Integer(integer), first..end))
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
            let place = self.tree.literals.len() as u32;
            self.tree.literals.push(literal);
            return Ok(self.node(NodeKind::Literal(place), &[], first));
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
