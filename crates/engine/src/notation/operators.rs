//! The calculator's operators: `G:H`, `G Cool 1`, `∫G` and `\game{A}{B}`.

use super::parser::Parser;
use super::token::{Bracket, Gap, Kind, Token};
use crate::Form;
use crate::position::{NodeKind, Operation};
use alloc::vec::Vec;
use math::Error;

impl<'a> Parser<'a> {
    #[inline(never)]
    pub(super) fn ordinal_sum(&mut self, first: &Token, mut form: Form) -> Result<Form, Error> {
        while self.peek().kind == Kind::Colon {
            self.advance();
            let branch = self.nested(Self::signed)?;
            form = self.operation(Operation::OrdinalSum, &[form, branch], first)?;
        }
        Ok(form)
    }

    #[inline(never)]
    pub(super) fn infix_methods(&mut self, first: &Token, mut form: Form) -> Result<Form, Error> {
        while let Kind::Infix(operation) = self.peek().kind {
            self.advance();
            let argument = self.nested(Self::sum)?;
            form = self.operation(operation, &[form, argument], first)?;
        }
        Ok(form)
    }

    /// Bare, it warms. With a superscript it heats, and with a subscript as well it overheats.
    #[inline(never)]
    pub(super) fn integral(&mut self, sign: &Token) -> Result<Form, Error> {
        let (mut unit, mut bonus) = (None, None);
        loop {
            let mark = self.peek();
            let script = match self.spelling(mark) {
                "_" if unit.is_none() => &mut unit,
                "^" if bonus.is_none() && mark.gap == Gap::None => &mut bonus,
                _ => break,
            };
            self.advance();
            *script = Some(self.script()?);
        }
        let usage = "An integral is written as ∫G to warm, ∫^t G to heat, or ∫_s^t G to overheat.";
        if self.peek().ends_option() || (unit.is_some() && bonus.is_none()) {
            return Err(Error::notation(self.since(sign), usage));
        }
        let parts: Vec<_> = [Some(self.signed()?), unit, bonus].into_iter().flatten().collect();
        let operation = [Operation::Warm, Operation::Heat, Operation::Overheat][parts.len() - 1];
        self.operation(operation, &parts, sign)
    }

    /// One symbol, or any position in braces that only group.
    pub(super) fn script(&mut self) -> Result<Form, Error> {
        let open = self.peek();
        if !matches!(open.kind, Kind::Open(_)) {
            return self.atom();
        }
        self.advance();
        let contents = self.contents(Some(open))?;
        self.build(&contents, open, false)
    }

    /// `\game{A}{B}`.
    #[inline(never)]
    pub(super) fn latex_game(&mut self, command: &Token) -> Result<Form, Error> {
        let base = self.pending.len();
        self.latex_options(command)?;
        let lefts = (self.pending.len() - base) as u32;
        self.latex_options(command)?;
        let options = self.pending.split_off(base);
        self.position.add(NodeKind::Braces { lefts }, &options, self.since(command))
    }

    fn latex_options(&mut self, command: &Token) -> Result<(), Error> {
        let open = self.peek();
        if open.kind == Kind::Open(Bracket::Brace) {
            self.advance();
            if !self.contents(Some(open))?.has_bar() {
                return Ok(());
            }
        } else if self.spelling(open).starts_with('{') && open.starts_atom() {
            // One symbol in braces is a single token.
            let only = self.atom()?;
            self.pending.push(only);
            return Ok(());
        }
        let usage = "\\game takes Left's options and then Right's, as in \\game{3,1*}{0}.";
        Err(Error::notation(self.since(command), usage))
    }

    fn operation(&mut self, which: Operation, of: &[Form], first: &Token) -> Result<Form, Error> {
        self.position.add(NodeKind::Call(which), of, self.since(first))
    }
}
