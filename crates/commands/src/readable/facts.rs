//! A list of named facts, to print one a line or all on one.

use crate::command::Style;

#[derive(Default)]
pub(crate) struct Facts(Vec<Fact>);

struct Fact {
    /// Spaces before it set the fact under the one above.
    name: String,
    content: String,
}

impl Facts {
    pub(crate) fn add(&mut self, name: impl ToString, content: impl ToString) {
        self.0.push(Fact { name: name.to_string(), content: content.to_string() });
    }

    pub(crate) fn text(&self, style: Style) -> String {
        if style == Style::ForPeopleOnOneLine {
            let entries =
                self.0.iter().map(|fact| format!("{}: {}", fact.name.trim(), fact.content));
            return joined(entries, "\t");
        }
        let width = self.0.iter().map(|fact| fact.name.chars().count()).max().unwrap_or(0);
        joined(self.0.iter().map(|fact| format!("{:width$}  {}", fact.name, fact.content)), "\n")
    }
}

pub(super) fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
