//! Forms as written, with their names filled in.

use super::{Full, Label, Style, Writer, Written};
use crate::position::{NodeKind, Operation};
use crate::{Form, Position, Store};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use math::{Error, Sides};
use rules::Layout;

impl Position {
    /// `form` as text that reads back. If that would be huge, it is the canonical form instead.
    pub fn text(&mut self, form: Form, style: Style, store: &mut Store) -> Result<String, Error> {
        const LONGEST_TREE: usize = 100_000;
        if self.needs_komaster(form) {
            return self.ko_text(form, style, store);
        }
        if self.literal(form).is_none()
            && let Some(text) =
                Writer::whole(store, style, LONGEST_TREE, &|writer| writer.form(self, form))
        {
            return Ok(text);
        }
        let game = self.value(form, store)?;
        Ok(store.text(game, style)?)
    }

    /// `form` in at most `room` characters, with `…` for what does not fit.
    pub fn label(&self, form: Form, room: usize, store: &mut Store) -> String {
        self.abridged(form, room, store).text
    }

    /// Like [`Position::label`], and tells whether anything was left out.
    pub fn abridged(&self, form: Form, room: usize, store: &mut Store) -> Label {
        Writer::label(store, room, &|writer| writer.form(self, form))
    }
}

impl Writer<'_> {
    pub(super) fn form(&mut self, position: &Position, form: Form) -> Written {
        match position.ko_name(form) {
            Some((name, named)) => self.name(name, named != form),
            None => self.unnamed(position, form),
        }
    }

    pub(super) fn unnamed(&mut self, position: &Position, form: Form) -> Written {
        if let Some(ko) = position.short_ko(form) {
            return self.short_ko(position, &ko, form.is_negated());
        }
        let parts: Vec<_> = position.children(form).collect();
        match position.kind(form) {
            NodeKind::Value(game) if form.is_negated() => {
                let negative = self.store.negative(*game).map_err(|_| Full)?;
                self.game(negative)
            }
            NodeKind::Value(game) => self.game(*game),
            NodeKind::Braces { .. } => {
                let Sides { left, right } =
                    Sides::new(|player| position.written_options(form, player));
                self.braces(&left, &right, &|writer, option| writer.form(position, option))
            }
            NodeKind::Sum => self.sum(position, &parts),
            NodeKind::Multiple(factor) => {
                self.number(factor)?;
                self.spell(["×", "×", " \\cdot ", "*"])?;
                self.operand(position, parts[0])
            }
            _ if form.is_negated() => {
                self.minus()?;
                self.deeper(|writer| writer.unnamed(position, form.negated_if(true)))
            }
            NodeKind::Call(operation) => self.call(position, *operation, &parts),
            NodeKind::Diagram(diagram) => {
                self.has_value = true;
                let game = diagram.rules.description();
                let prefix = format!("game.{}.", game.layout.name());
                self.spell(["", "", "\\operatorname{", &prefix])?;
                self.put(game.name)?;
                self.spell(["", "", "}", ""])?;
                // CGSuite has no spelling for a vertex that is gone.
                let is_tidied = self.style == Style::CgSuite && game.layout == Layout::Graph;
                let tidied =
                    is_tidied.then(|| diagram.only(&Vec::from_iter(diagram.cells_in_play())));
                self.put(&format!("(\"{}\")", tidied.flatten().as_ref().unwrap_or(diagram).text()))
            }
            NodeKind::Go(region) => {
                self.has_value = true;
                self.spell(["Go", "Go", "\\operatorname{Go}", "Go"])?;
                self.put(&format!("(\"{region}\")"))
            }
            NodeKind::Name => self.form(position, parts[0]),
        }
    }

    fn sum(&mut self, position: &Position, terms: &[Form]) -> Written {
        for (index, &term) in terms.iter().enumerate() {
            let number = position.literal_number(term, self.store);
            if let Some(number) = number.filter(|number| index > 0 && number.is_negative()) {
                self.spell([" - ", " − ", " - ", " - "])?;
                self.number(&-number)?;
                continue;
            }
            self.put(if index > 0 { " + " } else { "" })?;
            if self.listed == Some(index) {
                return self.put("…");
            }
            if position.is_sum(term) {
                self.operand(position, term)
            } else {
                self.form(position, term)
            }?;
        }
        Ok(())
    }

    /// `form` in round brackets, unless it has braces of its own.
    fn operand(&mut self, position: &Position, form: Form) -> Written {
        if matches!(position.kind(form), NodeKind::Braces { .. }) {
            return self.deeper(|writer| writer.form(position, form));
        }
        self.put("(")?;
        // The reader counts both the operator and the bracket.
        self.deeper(|writer| writer.deeper(|writer| writer.form(position, form)))?;
        self.put(")")
    }

    fn call(&mut self, position: &Position, operation: Operation, parts: &[Form]) -> Written {
        let mut arguments = parts;
        match self.style {
            Style::CgSuite => {
                self.operand(position, parts[0])?;
                self.put(&format!(".{}", operation.method()))?;
                arguments = &parts[1..];
            }
            Style::Latex => self.put(&format!("\\operatorname{{{}}}", operation.name()))?,
            _ => self.put(operation.name())?,
        }
        if arguments.is_empty() {
            return Ok(());
        }
        self.put("(")?;
        self.deeper(|writer| writer.list(arguments, &|writer, part| writer.form(position, part)))?;
        self.put(")")
    }
}
