//! Terms of art, each a button that opens its definition.

use super::controls::button;
use crate::app::{App, Change};
use leptos::prelude::*;

pub fn open_glossary(app: App, key: &'static str) {
    app.change(Change::Quiet, |link| {
        (link.term, link.example_tax) = (Some(key.into()), None);
        link.show("glossary", true);
    });
}

/// `words`, as a button that opens the entry `key`.
pub fn term(key: &'static str, words: impl Into<String>) -> AnyView {
    let app = App::current();
    button("term", words, move || open_glossary(app, key))
}
