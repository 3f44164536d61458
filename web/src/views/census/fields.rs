//! The census's texts as they are typed, which may be ahead of those that were run.

use crate::app::App;
use crate::ui::text_field;
use api::Field;
use leptos::prelude::*;
use std::ops::Range;
use thermograph_link::Link;

/// Each with its label, the name of its draft as it was last seen in the link, and a hint.
const FIELDS: [(Field, &str, &str, &str); 10] = [
    (Field::Position, "Template", "template seen", "{20|{b|c}}"),
    (Field::Ranges, "Ranges", "ranges seen", "b in 0..8; c in 0..4 step 1/2"),
    (Field::Orderings, "Orderings", "orderings seen", "optional: b > c"),
    (Field::Claim, "Your claim", "claim seen", "optional: T > 0 implies crossover <= T"),
    (Field::Columns, "More columns", "columns seen", "gap = leftstop(F) - rightstop(F); depth"),
    (Field::Filter, "Only rows where", "filter seen", "T > 1"),
    (Field::Across, "Plot across", "across seen", "T"),
    (Field::Up, "Plot up", "up seen", "crossover"),
    (Field::Given, "Do these…", "given seen", "T, h"),
    (Field::Determined, "…determine this?", "determined seen", "crossover"),
];

type Texts = [String; FIELDS.len()];

fn place(field: Field) -> usize {
    FIELDS.iter().position(|it| it.0 == field).unwrap_or(0)
}

fn texts_of(link: &Link) -> Texts {
    link.clone().census_texts().map(std::mem::take)
}

/// A template's fields, which come first, keep their typing while another pool hides them.
pub fn shown(link: &Link) -> Range<usize> {
    (if link.has_template() { 0 } else { place(Field::Claim) })..FIELDS.len()
}

#[derive(Clone, Copy)]
pub struct Fields {
    app: App,
    typed: [RwSignal<String>; FIELDS.len()],
    /// The link's texts when they were last seen, which tells typing from a change of the link.
    seen: [RwSignal<String>; FIELDS.len()],
}

impl Fields {
    /// A field follows the link, unless it holds typing that has not been run.
    pub fn new(app: App) -> Self {
        let in_link = app.part(texts_of);
        let first = in_link.get_untracked();
        let typed = FIELDS.map(|it| app.draft(it.1, &first[place(it.0)]));
        let seen = FIELDS.map(|it| app.draft(it.2, &first[place(it.0)]));
        Effect::new(move || {
            for (at, text) in in_link.get().into_iter().enumerate() {
                if typed[at].get_untracked() == seen[at].get_untracked() {
                    typed[at].set(text.clone());
                }
                seen[at].set(text);
            }
        });
        Self { app, typed, seen }
    }

    pub fn typed(self, field: Field) -> RwSignal<String> {
        self.typed[place(field)]
    }

    pub fn in_link(self, field: Field) -> String {
        std::mem::take(&mut texts_of(&self.app.link())[place(field)])
    }

    pub fn show(self, field: Field, submit: impl Fn() + 'static) -> AnyView {
        let (_, label, _, hint) = FIELDS[place(field)];
        text_field(label, hint, self.typed(field), submit)
    }

    pub fn label(field: Field) -> &'static str {
        FIELDS[place(field)].1
    }

    pub fn are_edited(self) -> bool {
        let mut shown = self.app.with(shown);
        shown.any(|at| *self.typed[at].read() != *self.seen[at].read())
    }

    pub fn write(self, link: &mut Link, places: Range<usize>) {
        let (columns, texts) = (link.inquiry.columns.clone(), link.census_texts());
        places.for_each(|at| *texts[at] = self.typed[at].get_untracked());
        // The column that was sorted by may have moved.
        link.table.column =
            link.table.column.filter(|_| link.inquiry.columns.starts_with(&columns));
    }

    /// Drops what is typed and on show for what the link has.
    pub fn revert(self) {
        let link = self.app.link();
        let texts = texts_of(&link);
        shown(&link).for_each(|at| {
            [self.typed, self.seen].iter().for_each(|it| it[at].set(texts[at].clone()))
        });
    }
}
