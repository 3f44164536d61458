//! The pieces that the views are made of.

mod controls;
mod dial;
mod figure;
pub mod komaster;
mod offered;
mod sentence;
mod status;
mod text;

pub use controls::*;
pub use dial::Dial;
pub use figure::{Frame, moving_picture, picture};
pub use offered::{Figures, GOBAN, WALLS};
pub use sentence::*;
pub use status::*;
pub use text::*;

use leptos::prelude::*;
use thermograph_reactive::{Derived, unsubscribe_on_cleanup};

/// A closure that reads the page's state.
pub trait Reader<T>: Fn() -> T + Send + Sync + 'static {}

impl<T, F: Fn() -> T + Send + Sync + 'static> Reader<T> for F {}

/// A part of the page that is built again when a signal that it reads changes.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    erased_live(Box::new(build))
}

/// Like `live`, for a part that is sometimes absent.
pub fn maybe(build: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    live(move || build().unwrap_or_else(nothing))
}

/// A part that is built afresh each time that `condition` comes to hold.
pub fn when(condition: impl Reader<bool>, build: impl Reader<AnyView>) -> AnyView {
    let holds = Derived::new(condition);
    maybe(move || holds.get().then(|| untrack(&build)))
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
pub fn block(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn erased(class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{children}</div> }.into_any()
    }
    erased(class, Vec::from_iter(children))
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
