//! Finds the text that draws a position of a game. Reading it is left to the [`crate::Games`].

use super::cursor::Parser;
use crate::error::{Error, Fault};
use crate::fix::Fix;
use crate::games::{GameName, WrittenDiagram};
use crate::reader::quote;
use crate::token::{Kind, Token};
use crate::tree::{NodeId, NodeKind};
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

impl Parser<'_, '_> {
    /// The brackets after the `name` of `game`.
    #[inline(never)]
    pub(super) fn diagram(&mut self, name: usize, game: GameName) -> Result<NodeId, Error> {
        let open = self.advance();
        let is_shorthand =
            game.is_ruleset && self.peek().kind == Kind::Name && self.ahead(1).kind == Kind::Dot;
        let span = if is_shorthand { self.shorthand() } else { self.quoted_rows(name, game)? };
        let place = self.tree.diagrams.len() as u32;
        let whole = self.token(name).through(self.peek());
        let own_rules = self.tokens().own_rules(self.token(name));
        self.tree.diagrams.push(WrittenDiagram { game, own_rules, span, is_shorthand, whole });
        self.close(open)?;
        Ok(self.node(NodeKind::Diagram(place), &[], name))
    }

    /// Passes `Grid.Empty(3,4)` or the like.
    fn shorthand(&mut self) -> Range<usize> {
        let first = self.advance();
        while self.peek().kind != Kind::End && !self.previous().closes() {
            self.advance();
        }
        self.since(first)
    }

    fn quoted_rows(&mut self, name: usize, game: GameName) -> Result<Range<usize>, Error> {
        let quotation = self.peek();
        let Some(rows) = quotation.inside_quotes() else {
            if let Some(error) = self.size_for_diagram(self.token(name), game) {
                return Err(error);
            }
            return Err(self.unquoted_diagram(self.token(name), game));
        };
        self.advance();
        self.refuse_repeated_rows(rows.clone())?;
        self.refuse_rows_quoted_apart(rows.end)?;
        Ok(rows)
    }

    /// For a next token that stands where the rows of `game` should.
    #[cold]
    fn unquoted_diagram(&self, name: Token, game: GameName) -> Error {
        let fault = Fault::UnquotedDiagram {
            game: if game == GameName::OWN { quote(self.spelling(name)) } else { game.name.into() },
            layout: game.layout.into(),
            sample: game.sample.into(),
        };
        fault.at(name.through(self.peek()))
    }

    /// The error for `Cram 4x5` and `Clobber xoxo`, if the last token read names a game.
    #[cold]
    pub(super) fn diagram_without_brackets(&self) -> Option<Error> {
        let (name, rows) = (self.previous(), self.peek());
        let game = self.games.named(self.spelling(name))?;
        if let Some(error) = self.size_for_diagram(name, game) {
            return Some(error);
        }
        if !game.is_ruleset || rows.kind != Kind::Name || self.at_definition() {
            return None;
        }
        let brackets = format!("(\"{}\")", self.spelling(rows));
        let fix = Fix::one(name.span().end..rows.span().end, &brackets);
        Some(self.unquoted_diagram(name, game).with_fix(fix.guessed()))
    }

    /// `"..", ".#"`, where the first row ends at the byte `end`.
    fn refuse_rows_quoted_apart(&self, mut end: usize) -> Result<(), Error> {
        let mut edits = Vec::new();
        while self.ahead(2 * edits.len()).kind == Kind::Comma
            && let Some(row) = self.ahead(2 * edits.len() + 1).inside_quotes()
        {
            edits.push((end..row.start, "|".into()));
            end = row.end;
        }
        let Some((first_gap, _)) = edits.first() else { return Ok(()) };
        Err(Fault::RowsQuotedApart.at(first_gap.clone()).with_fix(Fix::new(edits)))
    }
}
