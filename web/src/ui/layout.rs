//! Elements that only arrange their children.

use leptos::prelude::*;

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn text(text: impl Into<String>) -> AnyView {
    text.into().into_any()
}

/// An element that only lays out its children.
pub fn block(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn erased(class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{children}</div> }.into_any()
    }
    erased(class, children.into_iter().collect())
}

pub fn stack(children: impl IntoIterator<Item = AnyView>) -> AnyView {
    block("stack", children)
}

pub fn row(children: impl IntoIterator<Item = AnyView>) -> AnyView {
    block("row", children)
}

/// A row with its two parts at its ends.
pub fn spread(start: AnyView, end: AnyView) -> AnyView {
    block("row spread", [start, end])
}
