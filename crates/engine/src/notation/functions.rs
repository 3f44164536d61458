//! Names in a position: functions, CGSuite's methods, tinies, grids and the user's own.

use super::parser::Parser;
use super::token::{Gap, Kind, Token};
use crate::Form;
use crate::formula::Function;
use crate::position::{NodeKind, Operation, ShortKo};
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use go::Region;
use math::{Error, Fix, Limit, Number, Sides};
use rules::{Description, Diagram, Rules};
use theory::Game;

pub(super) const KO_USAGE: &str = "A ko is written as ko(a, b): the results when Left wins it and \
                                   when Right does. ko(a, b, 2) has two stages.";

impl<'a> Parser<'a> {
    pub(super) fn is_tiny(&self, token: &Token) -> bool {
        token.is_tiny(self.text)
    }

    /// Whether the token so far `ahead` is the word of `3.Tiny`. In `3.Tiny(2)` the dot multiplies.
    pub(super) fn at_tiny_method(&self, ahead: usize) -> bool {
        let (word, next) = (self.ahead(ahead), self.ahead(ahead + 1));
        let has_size = next.gap != Gap::Line
            && matches!(next.kind, Kind::Open(_) | Kind::Number(_) | Kind::Name)
            && !matches!(self.ahead(ahead + 2).kind, Kind::Close(_) if next.opens_arguments());
        word.kind == Kind::Name && self.is_tiny(word) && !has_size
    }

    /// Whether a dot is so far `ahead`, with a method that gives −G another result than G's negative.
    pub(super) fn at_one_sided_method(&self, ahead: usize) -> bool {
        let method = || Operation::named(self.spelling(self.ahead(ahead + 1)));
        self.ahead(ahead).kind == Kind::Dot
            && (self.at_tiny_method(ahead + 1) || method().is_some_and(Operation::is_one_sided))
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
            let form = self.position.add(NodeKind::Name, &[Form::UNRESOLVED], name.span())?;
            self.uses.push(form);
            return Ok(form);
        }
        if let Some(rules) = Rules::named(self.spelling(name)) {
            return self.diagram(name, rules);
        }
        if self.operators.is_some() && ["go", "ko"].iter().any(|it| name.is_word(self.text, it)) {
            return Err(super::slips::no_kos(name.span()));
        }
        if name.is_word(self.text, "go") {
            let region = self.quoted_rows(name, &Region::DESCRIPTION, |rows, start| {
                Ok(Region::read_at(rows, start)?)
            })?;
            return self.position.add_go(region, self.since(name));
        }
        if name.is_word(self.text, "ko") {
            return self.ko(name);
        }
        self.call(name, name, Vec::new())
    }

    /// `ko(a, b, stages, taken)`, where the last two are 1 and 0 unless they are given.
    fn ko(&mut self, name: &Token) -> Result<Form, Error> {
        let open = self.advance();
        let contents = self.nested(|parser| parser.contents(Some(open)))?;
        let (given, span) = (self.pending.split_off(contents.base), self.since(name));
        if contents.has_bar() || !(2..=4).contains(&given.len()) {
            let bars = self.text[span.clone()].match_indices('|').map(|(at, _)| span.start + at);
            let error = Error::notation(span.clone(), KO_USAGE);
            return Err(bars.take(4).fold(error, |error, at| error.offer(at..at + 1, ",")));
        }
        let count = |place: usize, least: i64, usual: u32| {
            let Some(&form) = given.get(place) else { return Some(usual) };
            let count = self.position.literal_number(form, self.store)?;
            let small = count.to_i64().and_then(|it| u32::try_from(it).ok());
            (count.is_integer() && count >= least.into()).then(|| small.unwrap_or(u32::MAX))
        };
        let fault = |message| Error::notation(span.clone(), message);
        let stages = count(2, 1, 1).ok_or_else(|| {
            fault("The n of ko(a, b, n) counts its stages, so it is a whole number from 1 up.")
        })?;
        let taken = count(3, 0, 0).filter(|&taken| taken <= stages).ok_or_else(|| {
            fault("The k of ko(a, b, n, k) counts the stages that Right has taken, from 0 to n.")
        })?;
        let ko = ShortKo { ends: Sides { left: given[0], right: given[1] }, stages, taken };
        self.position.add_ko(&ko, span.clone()).map_err(|limit: Limit| Error::limit(span, limit))
    }

    /// The G of `Tiny(G)`, `tiny-G`, `+_G` or `+_{G}`. CGSuite prints plain `Tiny` for 1.
    fn tiny_size(&mut self) -> Result<Form, Error> {
        let (next, after) = (self.peek(), self.ahead(1));
        if self.previous().kind == Kind::Name && !matches!(next.kind, Kind::Open(_)) {
            let is_tight = next.gap == Gap::None && after.gap == Gap::None;
            if next.kind == Kind::Minus && is_tight && after.starts_atom() && !self.is_tiny(after) {
                self.advance();
            } else if next.gap == Gap::Line || !next.starts_atom() {
                let one = self.store.number(&Number::ONE)?;
                return Ok(self.position.form_of(one));
            }
        }
        self.script()
    }

    /// `{0 | {0 | −size}}`, or its negative.
    fn tiny(&mut self, first: &Token, name: &Token, size: Form) -> Result<Form, Error> {
        let (zero, span) = (self.position.form_of(Game::ZERO), self.since(first));
        let mut form = size.negated_if(true);
        for _ in 0..2 {
            form = self.position.add(NodeKind::Braces { lefts: 1 }, &[zero, form], span.clone())?;
        }
        Ok(form.negated_if(name.kind == Kind::Miny || name.is_word(self.text, "miny")))
    }

    fn diagram(&mut self, name: &Token, rules: Rules) -> Result<Form, Error> {
        let diagram = match (&self.ahead(1).kind, &self.ahead(2).kind) {
            (Kind::Name, Kind::Dot) => self.shorthand(rules),
            _ => self.quoted_rows(name, rules.description(), |rows, start| {
                Ok(rules.read_at(rows, start)?)
            }),
        }?;
        self.position.add(NodeKind::Diagram(Rc::new(diagram)), &[], self.since(name))
    }

    /// The `(Grid.Empty(3,4))` or the like after the name of a ruleset.
    fn shorthand(&mut self, rules: Rules) -> Result<Diagram, Error> {
        let (open, first) = (self.advance(), self.advance());
        while self.peek().kind != Kind::End && !matches!(self.advance().kind, Kind::Close(_)) {}
        let diagram = rules.shorthand(&self.text[self.since(first)], self.since(first))?;
        self.close(open)?;
        Ok(diagram)
    }

    /// What `read` makes of the `("…")` after `name`, given the rows and the byte that they start at.
    fn quoted_rows<T>(
        &mut self,
        name: &Token,
        game: &Description,
        read: impl FnOnce(&str, usize) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (open, rows) = (self.advance(), self.advance());
        let Kind::Quoted(opening, closing) = rows.kind else {
            let (kind, game, sample) = (game.layout.name(), game.name, game.sample);
            let message = format!("A {kind} goes in quotes, as in {game}(\"{sample}\").");
            return Err(Error::notation(self.since(name), message));
        };
        self.rows_quoted_apart(rows).map_or(Ok(()), Err)?;
        let start = rows.span().start + usize::from(opening);
        let read = read(&self.text[start..rows.span().end - usize::from(closing)], start)?;
        self.close(open)?;
        Ok(read)
    }

    /// `.Cool(1/2)` and the like, after `receiver`.
    pub(super) fn method(&mut self, first: &Token, receiver: Form) -> Result<Form, Error> {
        self.advance();
        let name = self.advance();
        if self.is_tiny(name) {
            if self.peek().opens_arguments() && matches!(self.ahead(1).kind, Kind::Close(_)) {
                let open = self.advance();
                self.close(open)?;
            }
            return self.tiny(first, name, receiver);
        }
        self.call(first, name, [receiver].into())
    }

    fn call(&mut self, first: &Token, name: &Token, mut given: Vec<Form>) -> Result<Form, Error> {
        if let Some(form) = self.formula_call(first, name, &mut given)? {
            return Ok(form);
        }
        let operation =
            Operation::named(self.spelling(name)).ok_or_else(|| self.no_function(name))?;
        self.arguments(
            name,
            &mut given,
            operation.arity()..=operation.arity(),
            &operation.usage(),
        )?;
        self.position.add(NodeKind::Call(operation), &given, self.since(first))
    }

    fn no_function(&self, name: &Token) -> Error {
        let (spelling, all) = (self.spelling(name), Operation::ALL.map(Operation::name).join(", "));
        let rest = if self.operators.is_some() {
            Vec::from_iter(Function::ALL.iter().map(|signature| signature.name)).join(", ")
        } else {
            let rulesets = Vec::from_iter(Rules::all().map(|rules| rules.description().name));
            format!("tiny, miny and ko, and the games {} and Go", rulesets.join(", "))
        };
        let message = format!("There is no function “{spelling}”. There are {all}, {rest}.");
        let end = name.span().end;
        let meant = [("t", "temperature"), ("m", "mean"), ("LS", "leftstop"), ("RS", "rightstop")];
        let meant = meant.iter().find(|it| it.0 == spelling).map(|it| Fix::one(name.span(), it.1));
        let fix = self.operators.as_ref().map(|_| meant.unwrap_or_else(|| Fix::one(end..end, "*")));
        fix.into_iter().fold(Error::notation(name.span(), message), Error::with_fix)
    }

    /// Adds those in the brackets after `name`, if it has any, to those that are `given`.
    pub(super) fn arguments(
        &mut self,
        name: &Token,
        given: &mut Vec<Form>,
        arity: RangeInclusive<usize>,
        usage: &str,
    ) -> Result<(), Error> {
        if self.peek().opens_arguments() {
            let open = self.advance();
            let contents = self.nested(|parser| parser.contents(Some(open)))?;
            if contents.has_bar() && *arity.end() == given.len() + 1 {
                given.push(self.build(&contents, open, false)?);
            } else if contents.has_bar() {
                let message = format!("Put braces around the position: {usage}.");
                return Err(Error::notation(self.since(open), message));
            }
            given.extend(self.pending.drain(contents.base..));
        }
        if !arity.contains(&given.len()) {
            let message = format!("“{}” is written as {usage}.", self.spelling(name));
            return Err(Error::notation(self.since(name), message));
        }
        Ok(())
    }
}
