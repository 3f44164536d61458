//! Names in a position: functions, CGSuite's methods, tinies, grids and the user's own.

use super::parser::Parser;
use super::token::{Gap, Kind, Token};
use crate::position::{Operation, Syntax};
use crate::rules::Rules;
use crate::{Error, Form, Game};
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;

impl<'a> Parser<'a> {
    fn is_word(&self, token: &Token, word: &str) -> bool {
        token.kind == Kind::Name && self.spelling(token).eq_ignore_ascii_case(word)
    }

    pub(super) fn is_tiny(&self, token: &Token) -> bool {
        matches!(token.kind, Kind::Tiny | Kind::Miny)
            || self.is_word(token, "tiny")
            || self.is_word(token, "miny")
    }

    pub(super) fn is_method(&self, token: &Token) -> bool {
        token.kind == Kind::Name && Operation::named(self.spelling(token)).is_some()
    }

    #[inline(never)]
    pub(super) fn named(&mut self) -> Result<Form, Error> {
        let name = self.advance();
        if self.is_tiny(name) {
            let size = self.nested(Self::tiny_size)?;
            return self.tiny(name, name, size);
        }
        if !self.peek().opens_arguments() {
            let form = self.position.add(Syntax::Name, &[Form::UNRESOLVED], name.span())?;
            self.uses.push(form);
            return Ok(form);
        }
        if let Some(rules) = Rules::named(self.spelling(name)) {
            return self.diagram(name, rules);
        }
        self.call(name, name, Vec::new())
    }

    /// The G of `Tiny(G)`, `+_G` or `+_{G}`. CGSuite prints plain `Tiny` for 1.
    fn tiny_size(&mut self) -> Result<Form, Error> {
        let open = self.peek();
        if matches!(open.kind, Kind::Open(_)) {
            self.advance();
            let contents = self.contents(Some(open))?;
            return self.build(&contents, open, false);
        }
        if self.previous().kind == Kind::Name && (open.gap == Gap::Line || !open.starts_atom()) {
            let one = self.store.number(&crate::Number::ONE)?;
            return Ok(self.position.form_of(one));
        }
        self.atom()
    }

    /// `{0 | {0 | −size}}`, or its negative.
    fn tiny(&mut self, first: &Token, name: &Token, size: Form) -> Result<Form, Error> {
        let (zero, span) = (self.position.form_of(Game::ZERO), self.since(first));
        let mut form = size.negated_if(true);
        for _ in 0..2 {
            form = self.position.add(Syntax::Braces { lefts: 1 }, &[zero, form], span.clone())?;
        }
        Ok(form.negated_if(name.kind == Kind::Miny || self.is_word(name, "miny")))
    }

    fn diagram(&mut self, name: &Token, rules: Rules) -> Result<Form, Error> {
        let (open, rows) = (self.advance(), self.advance());
        let Kind::Quoted(opening, closing) = rows.kind else {
            let (game, sample) = (rules.description().name, rules.description().sample);
            let message = format!("A grid goes in quotes, as in {game}(\"{sample}\").");
            return Err(Error::notation(self.since(name), message));
        };
        let start = rows.span().start + usize::from(opening);
        let diagram =
            rules.read_at(&self.text[start..rows.span().end - usize::from(closing)], start)?;
        self.close(open)?;
        self.position.add(Syntax::Diagram(Rc::new(diagram)), &[], self.since(name))
    }

    /// `.Cool(1/2)` and the like, after `receiver`.
    pub(super) fn method(&mut self, first: &Token, receiver: Form) -> Result<Form, Error> {
        self.advance();
        let name = self.advance();
        if self.is_tiny(name) {
            return self.tiny(first, name, receiver);
        }
        self.call(first, name, [receiver].into())
    }

    fn call(&mut self, first: &Token, name: &Token, mut given: Vec<Form>) -> Result<Form, Error> {
        let spelling = self.spelling(name);
        let Some(operation) = Operation::named(spelling) else {
            let rulesets: Vec<_> = Rules::all().map(|rules| rules.description().name).collect();
            let message = format!(
                "There is no function “{spelling}”. There are {}, tiny and miny, and the games {}.",
                Operation::ALL.map(Operation::name).join(", "),
                rulesets.join(", ")
            );
            return Err(Error::notation(name.span(), message));
        };
        if self.peek().opens_arguments() {
            let open = self.advance();
            let contents = self.nested(|parser| parser.contents(Some(open)))?;
            if contents.has_bar() && operation.arity() == given.len() + 1 {
                given.push(self.build(&contents, open, false)?);
            } else if contents.has_bar() {
                let message = format!("Put braces around the position: {}.", operation.usage());
                return Err(Error::notation(self.since(open), message));
            }
            given.extend(self.pending.drain(contents.base..));
        }
        if given.len() != operation.arity() {
            let message = format!("“{spelling}” is written as {}.", operation.usage());
            return Err(Error::notation(self.since(name), message));
        }
        self.position.add(Syntax::Call(operation), &given, self.since(first))
    }
}
