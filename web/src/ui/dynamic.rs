//! Parts of the page that change with its state.

use super::layout::nothing;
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
