//! Forms that repeat, which go by their names or as `ko(a, b)`.

use super::writer::{Writer, Written, readable_text};
use super::{Label, Style, symbols};
use crate::Store;
use crate::position::{Form, Position, ShortKo};
use alloc::format;
use alloc::string::{String, ToString};
use math::Limit;

/// No line has room for more definitions.
const MOST_EXPLAINED_NAMES: usize = 12;

impl Position {
    /// Like [`Position::label`], followed by what the names in it stand for.
    pub fn explained_label(&self, form: Form, room: usize, store: &mut Store) -> String {
        let names = self.needed_names(form, MOST_EXPLAINED_NAMES);
        let label = Label::fitted(store, room, &|writer| {
            writer.form(self, form)?;
            for (index, &(name, meaning)) in names.iter().enumerate() {
                writer.put(if index == 0 { ", where " } else { "; " })?;
                writer.definition(self, name, meaning)?;
            }
            if names.len() == MOST_EXPLAINED_NAMES {
                writer.put("; …")?;
            }
            Ok(())
        });
        label.text
    }

    /// `form`, which needs a komaster, after the definitions of all the names in it.
    pub(crate) fn text_with_definitions(
        &self,
        form: Form,
        style: Style,
        store: &mut Store,
    ) -> Result<String, Limit> {
        let names = self.needed_names(form, usize::MAX);
        // The spaced style says in words how far a ko is taken, which would not read back.
        let style = if style == Style::Spaced { Style::Plain } else { style };
        readable_text(store, style, &|writer| {
            for &(name, meaning) in &names {
                writer.definition(self, name, meaning)?;
                writer.put("; ")?;
            }
            writer.form(self, form)
        })
    }
}

impl Writer<'_> {
    /// `ko(a, b, stages, taken)`, without the counts that go without saying.
    pub(super) fn short_ko(
        &mut self,
        position: &Position,
        ko: &ShortKo,
        is_negated: bool,
    ) -> Written {
        self.shows_value = true;
        if is_negated {
            self.symbol(&symbols::NEGATIVE)?;
        }
        self.function_name("ko")?;
        self.put("(")?;
        self.arguments(position, &[ko.ends.left, ko.ends.right])?;

        let is_taken_in_words = ko.taken > 0 && self.style == Style::Spaced;
        let is_taken_as_argument = ko.taken > 0 && !is_taken_in_words;
        if ko.stages > 1 || is_taken_as_argument {
            self.further_argument(ko.stages)?;
        }
        if is_taken_as_argument {
            self.further_argument(ko.taken)?;
        }
        self.put(")")?;
        if is_taken_in_words {
            self.put(" taken")?;
            if ko.stages > 1 {
                self.put(&format!(" {}×", ko.taken))?;
            }
        }
        Ok(())
    }

    fn further_argument(&mut self, count: u32) -> Written {
        self.symbol(&symbols::COMMA)?;
        self.put(&count.to_string())
    }

    fn definition(&mut self, position: &Position, name: &str, meaning: Form) -> Written {
        self.put(name)?;
        self.symbol(&symbols::DEFINE_KO)?;
        self.form_in_full(position, meaning)
    }
}
