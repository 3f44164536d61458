//! The template, ranges and orderings as they are typed, which may be ahead of those that were run.

use crate::app::App;
use leptos::prelude::*;
use thermograph_link::Link;

pub fn texts_of(link: &Link) -> [String; 3] {
    [&link.template, &link.ranges, &link.orderings].map(String::clone)
}

#[derive(Clone, Copy)]
pub struct Fields {
    pub typed: [RwSignal<String>; 3],
    /// The link's texts when they were last seen, which tells typing from a change of the link.
    seen: [RwSignal<String>; 3],
}

impl Fields {
    /// A field follows the link, unless it holds typing that has not been run.
    pub fn new(app: App) -> Self {
        let in_link = app.part(texts_of);
        let first = in_link.get_untracked();
        let drafts =
            |names: [&'static str; 3]| [0, 1, 2].map(|at| app.draft(names[at], &first[at]));
        let typed = drafts(["template", "ranges", "orderings"]);
        let seen = drafts(["template seen", "ranges seen", "orderings seen"]);
        Effect::new(move || {
            for (at, text) in in_link.get().into_iter().enumerate() {
                if typed[at].get_untracked() == seen[at].get_untracked() {
                    typed[at].set(text.clone());
                }
                seen[at].set(text);
            }
        });
        Self { typed, seen }
    }

    pub fn texts(self) -> [String; 3] {
        self.typed.map(|field| field.get_untracked())
    }

    pub fn are_edited(self) -> bool {
        self.typed.map(|field| field.get()) != self.seen.map(|field| field.get())
    }

    /// For when the link has just been given `texts`.
    pub fn set(self, texts: &[String; 3]) {
        for fields in [self.typed, self.seen] {
            fields.iter().zip(texts).for_each(|(field, text)| field.set(text.clone()));
        }
    }

    pub fn revert(self) {
        self.set(&self.seen.map(|field| field.get_untracked()));
    }
}
