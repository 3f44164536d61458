//! Forms that repeat, which go by their names or as `ko(a, b)`.

use super::{Style, Writer, Written};
use crate::position::ShortKo;
use crate::{Form, Position, Store};
use alloc::format;
use alloc::string::String;
use math::{Error, Limit, limit};

/// No line has room for more definitions.
const MOST_EXPLAINED: usize = 12;

impl Position {
    /// Like [`Position::label`], followed by what the names in it stand for.
    pub fn explained_label(&self, form: Form, room: usize, store: &mut Store) -> String {
        let names = self.needed_names(form, MOST_EXPLAINED);
        let write = |writer: &mut Writer| {
            writer.form(self, form)?;
            for (index, &definition) in names.iter().enumerate() {
                writer.put(if index == 0 { ", where " } else { "; " })?;
                writer.definition(self, definition)?;
            }
            writer.put(if names.len() == MOST_EXPLAINED { "; …" } else { "" })
        };
        Writer::label(store, room, &write).text
    }

    pub(super) fn ko_text(
        &self,
        form: Form,
        style: Style,
        store: &mut Store,
    ) -> Result<String, Error> {
        let names = self.needed_names(form, usize::MAX);
        let write = |writer: &mut Writer| {
            for &definition in &names {
                writer.definition(self, definition)?;
                writer.put("; ")?;
            }
            writer.form(self, form)
        };
        // The spaced style says in words how far a ko is taken, which would not read back.
        let style = if style == Style::Spaced { Style::Plain } else { style };
        let text = Writer::whole(store, style, limit::INPUT_BYTES, &write);
        Ok(text.filter(|text| text.len() <= limit::INPUT_BYTES).ok_or(Limit::Input)?)
    }
}

impl Writer<'_> {
    fn definition(&mut self, position: &Position, (name, form): (&str, Form)) -> Written {
        self.put(name)?;
        self.spell(["=", " = ", " = ", " := "])?;
        self.unnamed(position, form)
    }

    pub(super) fn name(&mut self, name: &str, is_negated: bool) -> Written {
        self.has_value = true;
        if is_negated {
            self.minus()?;
        }
        self.put(name)
    }

    pub(super) fn short_ko(
        &mut self,
        position: &Position,
        ko: &ShortKo,
        is_negated: bool,
    ) -> Written {
        let ShortKo { ends, stages, taken } = *ko;
        self.name("", is_negated)?;
        self.spell(["ko(", "ko(", "\\operatorname{ko}(", "ko("])?;
        self.deeper(|it| it.list(&[ends.left, ends.right], &|it, end| it.form(position, end)))?;
        let in_words = self.style == Style::Spaced;
        let counts = if taken > 0 && !in_words { 2 } else { usize::from(stages > 1) };
        for count in &[stages, taken][..counts] {
            self.spell([",", ", ", ", ", ","])?;
            self.put(&format!("{count}"))?;
        }
        self.put(")")?;
        match taken {
            1 if in_words && stages == 1 => self.put(" taken"),
            1.. if in_words => self.put(&format!(" taken {taken}×")),
            _ => Ok(()),
        }
    }
}
