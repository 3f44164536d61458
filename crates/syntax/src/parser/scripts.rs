//! What takes its operands as LaTeX does: tinies, integrals and `\game{A}{B}`.

use super::cursor::Parser;
use crate::error::{Error, Fault};
use crate::operation::Operation;
use crate::token::{Bracket, Gap, Kind, Token};
use crate::tree::{Bar, NodeId, NodeKind};

impl Parser<'_, '_> {
    /// One symbol, or any position in braces that only group.
    fn script(&mut self) -> Result<NodeId, Error> {
        if !self.peek().opens() {
            return self.atom();
        }
        let open = self.advance();
        let group = self.group(open)?;
        self.position_of(group)
    }

    /// The G of `Tiny(G)`, `tiny-G`, `+_G` or `+_{G}`. CGSuite prints plain `Tiny` for 1.
    pub(super) fn tiny_size(&mut self) -> Result<NodeId, Error> {
        let next = self.peek();
        let after = self.ahead(1);
        if self.previous().kind == Kind::Name && !next.opens() {
            let is_hyphen =
                next.kind == Kind::Minus && next.gap == Gap::None && after.gap == Gap::None;
            if is_hyphen && after.starts_atom() && !self.is_tiny(after) {
                self.advance();
            } else if next.gap == Gap::Line || !next.starts_atom() {
                return Ok(self.node(NodeKind::Integer(1), &[], self.at));
            }
        }
        self.script()
    }

    /// `{0 | {0 | −size}}`, or its negative if `name` is a miny.
    pub(super) fn tiny(&mut self, first: usize, name: Token, size: NodeId) -> NodeId {
        const BRACES: NodeKind = NodeKind::Braces { lefts: 1, bar: Bar::Implied };
        let zero = self.node(NodeKind::Integer(0), &[], first);
        let loss = self.node(NodeKind::Negative, &[size], first);
        let threat = self.node(BRACES, &[zero, loss], first);
        let tiny = self.node(BRACES, &[zero, threat], first);
        if name.kind == Kind::Miny || self.tokens().is_word(name, "miny") {
            self.node(NodeKind::Negative, &[tiny], first)
        } else {
            tiny
        }
    }

    /// Bare, it warms. With a superscript it heats, and with a subscript as well it overheats.
    #[inline(never)]
    pub(super) fn integral(&mut self, sign: usize) -> Result<NodeId, Error> {
        let mut unit = None;
        let mut bonus = None;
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
        if self.peek().ends_option() || (unit.is_some() && bonus.is_none()) {
            return Err(Fault::BadIntegral.at(self.since(sign)));
        }
        let game = self.signed()?;
        let (operation, arguments): (_, &[NodeId]) = match (unit, bonus) {
            (Some(unit), Some(bonus)) => (Operation::Overheat, &[game, unit, bonus]),
            (None, Some(bonus)) => (Operation::Heat, &[game, bonus]),
            (_, None) => (Operation::Warm, &[game]),
        };
        Ok(self.node(NodeKind::Call(operation), arguments, sign))
    }

    #[inline(never)]
    pub(super) fn latex_game(&mut self, command: usize) -> Result<NodeId, Error> {
        let base = self.pending.len();
        self.latex_options(command)?;
        let lefts = (self.pending.len() - base) as u32;
        self.latex_options(command)?;
        Ok(self.node_of_pending(NodeKind::Braces { lefts, bar: Bar::Implied }, base, command))
    }

    /// Adds one player's options to those that are pending.
    fn latex_options(&mut self, command: usize) -> Result<(), Error> {
        let next = self.peek();
        if next.kind == Kind::Open(Bracket::Brace) {
            let open = self.advance();
            let group = self.group(open)?;
            if !group.has_bar() {
                return Ok(());
            }
        } else if self.spelling(next).starts_with('{') && next.starts_atom() {
            // One symbol in braces is a single token.
            let only = self.atom()?;
            self.pending.push(only);
            return Ok(());
        }
        Err(Fault::BadLatexGame.at(self.since(command)))
    }
}
