//! The census's texts as they are typed, which may be ahead of those that were run.

use crate::app::App;
use api::Field;
use leptos::prelude::*;
use model::census::fields::{TEXT_BOXES, Texts, index_of, shown_boxes, texts_of};

#[derive(Clone, Copy)]
struct Draft {
    typed: RwSignal<String>,
    /// The link's text when it was last seen, which tells typing from a change of the link.
    seen: RwSignal<String>,
}

impl Draft {
    fn is_edited(self) -> bool {
        *self.typed.read() != *self.seen.read()
    }

    /// A box follows the link, unless it holds typing that has not been run.
    fn follow_link(self, text: String) {
        if !untrack(|| self.is_edited()) {
            self.typed.set(text.clone());
        }
        self.seen.set(text);
    }
}

#[derive(Clone, Copy)]
pub struct Fields {
    app: App,
    drafts: [Draft; TEXT_BOXES.len()],
}

impl Fields {
    pub fn new(app: App) -> Self {
        let in_link = app.part(texts_of);
        let first_texts = in_link.get_untracked();
        let drafts = std::array::from_fn(|index| Draft {
            typed: app.draft(TEXT_BOXES[index].label, &first_texts[index]),
            seen: app.draft(TEXT_BOXES[index].seen_draft, &first_texts[index]),
        });
        let fields = Self { app, drafts };
        Effect::new(move || {
            for (draft, text) in fields.drafts.iter().zip(in_link.get()) {
                draft.follow_link(text);
            }
        });
        fields
    }

    pub fn typed(self, field: Field) -> RwSignal<String> {
        self.drafts[index_of(field)].typed
    }

    /// What every box holds. It subscribes to none of them.
    pub fn typed_texts(self) -> Texts {
        self.drafts.map(|draft| draft.typed.get_untracked())
    }

    pub fn in_link(self, field: Field) -> String {
        texts_of(&self.app.link())[index_of(field)].clone()
    }

    /// Whether a box that is on show holds typing that has not been run.
    pub fn are_edited(self) -> bool {
        self.drafts[self.app.with(shown_boxes)].iter().any(|draft| draft.is_edited())
    }

    /// Gives each box that is on show the link's text.
    pub fn revert(self) {
        let link = self.app.link();
        let texts = texts_of(&link);
        for index in shown_boxes(&link) {
            self.drafts[index].typed.set(texts[index].clone());
            self.drafts[index].seen.set(texts[index].clone());
        }
    }
}
