//! The pieces that the views are made of.

mod controls;
mod dial;
mod figure;
mod status;
mod text;

pub use controls::{
    button, checkbox, choices, copy_button, disclosure, keeping_focus, players, text_field,
};
pub use dial::Dial;
pub use figure::{Frame, moving_picture, picture};
pub use status::{Texts, raise_budget, results, trouble};
pub use text::{card, figures, game, note, player_class, stat, table, toned};

use crate::reactive::unsubscribe_on_cleanup;
use leptos::prelude::*;

/// A part of the page that is built again when a signal that it reads changes.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let build: Box<dyn Fn() -> AnyView + Send> = Box::new(build);
    erased_live(build)
}

/// Like `live`, for a part that is sometimes absent.
pub fn maybe(build: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    live(move || build().unwrap_or_else(nothing))
}

// Every dynamic part is of this one type, which keeps the download small.
fn erased_live(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let build = move || {
        unsubscribe_on_cleanup();
        build()
    };
    build.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn text(text: impl Into<String>) -> AnyView {
    text.into().into_any()
}

/// An element that only lays out its children.
pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}
