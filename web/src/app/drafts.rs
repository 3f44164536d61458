//! Text that was typed and is not in the link yet. It outlives its box, so that none is lost.

use leptos::prelude::*;

/// The texts of the boxes that have a name.
pub struct Drafts {
    /// Their signals belong to this, and not to the part of the page that first asks for one.
    owner: Owner,
    texts: Vec<(&'static str, RwSignal<String>)>,
}

impl Drafts {
    pub fn new() -> Self {
        Self { owner: Owner::new(), texts: Vec::new() }
    }

    pub fn text(&mut self, name: &'static str, first_text: &str) -> RwSignal<String> {
        if let Some(&(_, text)) = self.texts.iter().find(|(kept_name, _)| *kept_name == name) {
            return text;
        }
        let text = self.owner.with(|| RwSignal::new(first_text.into()));
        self.texts.push((name, text));
        text
    }
}
