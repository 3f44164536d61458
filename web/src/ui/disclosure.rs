//! Folds. A fold's content is not built, and asks the worker nothing, until it is opened.

use super::dynamic::{Reader, when};
use super::layout::block;
use crate::app::App;
use leptos::prelude::*;
use thermograph_reactive::Derived;

/// A fold that is open while the link shows `name`.
pub fn disclosure(
    name: &'static str,
    title: &'static str,
    content: impl Reader<AnyView>,
) -> AnyView {
    fn erased(
        name: &'static str,
        title: &'static str,
        content: Box<dyn Reader<AnyView>>,
    ) -> AnyView {
        let app = App::current();
        let set_open = move |is_open| app.show(name, is_open);
        fold(title, app.shows(name), Box::new(set_open), content)
    }
    erased(name, title, Box::new(content))
}

/// A fold whose owner says when it is open.
pub fn controlled_disclosure(
    title: &'static str,
    is_open: Derived<bool>,
    set_open: Box<dyn Fn(bool)>,
    content: impl Reader<AnyView>,
) -> AnyView {
    fold(title, is_open, set_open, Box::new(content))
}

fn fold(
    title: &'static str,
    is_open: Derived<bool>,
    set_open: Box<dyn Fn(bool)>,
    content: Box<dyn Reader<AnyView>>,
) -> AnyView {
    let toggle = view! {
        <button
            type="button"
            class="disclose"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| set_open(!is_open.get_untracked())
        >
            {title}
        </button>
    };
    block("disclosure", [toggle.into_any(), when(move || is_open.get(), content)])
}
