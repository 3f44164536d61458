//! What the parser reads in a formula, beyond the grammar of a position:
//!
//! ```text
//! option   = logic
//! logic    = ( "not" logic | compared ) { ("and" | "or" | "implies") logic }
//! compared = side { comparator side }          a side is the option of a position
//! product  = ordinal { ("*" | "/") ordinal }
//! ```

use crate::Form;
use crate::formula::{Connective, Function, Operator};
use crate::notation::parser::Parser;
use crate::notation::token::{Gap, Kind, Token};
use crate::position::NodeKind;
use alloc::format;
use alloc::vec::Vec;
use math::Error;

/// Tighter than every [`Connective`].
const NOT: u8 = 3;

/// Makes each star between two operands a sign of multiplication.
pub(super) fn mark_products(text: &str, tokens: &mut [Token]) -> Result<(), Error> {
    for index in 1..tokens.len() - 1 {
        let [before, sign, after] = &tokens[index - 1..=index + 1] else { continue };
        if !before.ends_position() || before.is_infinitesimal() {
            continue;
        }
        let is_caret = &text[sign.span()] == "^";
        let is_power = is_caret
            && (before.kind == Kind::Name
                || matches!(after.kind, Kind::Number(_) | Kind::Name | Kind::Open(_)))
            || sign.kind == Kind::Star && after.kind == Kind::Star && after.gap == Gap::None;
        if is_power {
            let message = "A formula has no powers. Write x*x, leftOption(G), or x + ↑.";
            return Err(Error::notation(sign.span(), message));
        }
        let is_signed = after.kind == Kind::Minus && after.gap == sign.gap;
        if sign.kind == Kind::Star && (after.starts_atom() || is_signed) {
            tokens[index].kind = Kind::Times;
        }
    }
    Ok(())
}

impl Parser<'_> {
    /// An operator's node is only the list of its operands. No value is ever asked of it.
    fn operator(&mut self, which: Operator, of: &[Form], first: &Token) -> Result<Form, Error> {
        let form = self.position.add(NodeKind::Sum, of, self.since(first))?;
        self.operators.iter_mut().for_each(|all| all.push((form, which)));
        Ok(form)
    }

    /// As far as the connectives bind at least this tightly.
    #[inline(never)]
    pub(in crate::notation) fn logic(&mut self, least: u8) -> Result<Form, Error> {
        let first = self.peek();
        let mut form = if first.kind == Kind::Not {
            self.advance();
            let denied = self.nested(|parser| parser.logic(NOT))?;
            self.operator(Operator::Not, &[denied], first)?
        } else {
            self.compared()?
        };
        while let Kind::Join(connective) = self.peek().kind
            && connective as u8 >= least
        {
            self.advance();
            let tighter = connective as u8 + u8::from(connective != Connective::Implies);
            let second = self.nested(|parser| parser.logic(tighter))?;
            form = self.operator(Operator::Join(connective), &[form, second], first)?;
        }
        Ok(form)
    }

    fn side(&mut self) -> Result<Form, Error> {
        let (first, sum) = (self.peek(), self.sum()?);
        self.infix_methods(first, sum)
    }

    fn compared(&mut self) -> Result<Form, Error> {
        let first = self.peek();
        let (mut side, mut claim) = (self.side()?, None);
        while let Kind::Compare(sign) = self.peek().kind {
            self.advance();
            let pair = [side, self.side()?];
            let step = self.operator(Operator::Compare(sign), &pair, first)?;
            side = pair[1];
            claim = Some(match claim {
                Some(before) => {
                    self.operator(Operator::Join(Connective::And), &[before, step], first)?
                }
                None => step,
            });
        }
        Ok(claim.unwrap_or(side))
    }

    #[inline(never)]
    pub(in crate::notation) fn factors(
        &mut self,
        first: &Token,
        mut form: Form,
    ) -> Result<Form, Error> {
        while self.at_times(form) || self.peek().kind == Kind::Slash {
            let operator =
                if self.advance().kind == Kind::Slash { Operator::Over } else { Operator::Times };
            let (start, factor) = (self.peek(), self.signed()?);
            let operands = [form, self.ordinal_sum(start, factor)?];
            form = self.operator(operator, &operands, first)?;
        }
        Ok(form)
    }

    /// A call of one of the functions that only formulas have, if `name` is one.
    pub(in crate::notation) fn formula_call(
        &mut self,
        first: &Token,
        name: &Token,
        given: &mut Vec<Form>,
    ) -> Result<Option<Form>, Error> {
        let known = self.operators.as_ref().and(Function::named(self.spelling(name)));
        let Some(signature) = known else { return Ok(None) };
        let function = signature.function;
        let usage = format!("{}({})", signature.name, signature.parameters);
        self.arguments(name, given, function.arity(), &usage)?;
        self.operator(Operator::Call(function), given, first).map(Some)
    }
}
