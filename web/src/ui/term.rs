//! Terms of art, each a button that opens its definition.

use super::controls::button;
use crate::app::{App, Change};
use leptos::prelude::*;

/// `words`, as a button that opens the glossary's entry `key`.
pub fn term(key: &'static str, words: impl Into<String>) -> AnyView {
    fn erased(key: &'static str, words: String) -> AnyView {
        let app = App::current();
        button("term", words, move || open_glossary(app, key))
    }
    erased(key, words.into())
}

pub fn open_glossary(app: App, key: &'static str) {
    app.change(Change::Quiet, |link| {
        link.term = Some(key.into());
        link.example_tax = None;
        link.show("glossary", true);
    });
}
