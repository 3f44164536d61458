//! Parts of the page that change with its state.
//!
//! Every such part is of one type, a boxed closure, which keeps the download small.

use super::layout::nothing;
use leptos::prelude::*;
use thermograph_reactive::{Derived, unsubscribe_on_cleanup};

/// A closure that reads the page's state.
pub trait Reader<T>: Fn() -> T + Send + Sync + 'static {}

impl<T, F: Fn() -> T + Send + Sync + 'static> Reader<T> for F {}

/// A part of the page that is built again when a signal that it reads changes.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let build = move || {
            unsubscribe_on_cleanup();
            build()
        };
        build.into_any()
    }
    erased(Box::new(build))
}

/// Like `live`, for a part that is sometimes absent.
pub fn maybe(build: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    live(move || build().unwrap_or_else(nothing))
}

/// A part that is built afresh each time that `condition` comes to hold, and at no other time.
pub fn when(condition: impl Reader<bool>, build: impl Reader<AnyView>) -> AnyView {
    fn erased(holds: Derived<bool>, build: Box<dyn Reader<AnyView>>) -> AnyView {
        live(move || if holds.get() { untrack(&build) } else { nothing() })
    }
    erased(Derived::new(condition), Box::new(build))
}

/// One of two parts, which is built afresh each time that `condition` changes, and at no other time.
pub fn either(
    condition: Derived<bool>,
    if_true: impl Reader<AnyView>,
    if_false: impl Reader<AnyView>,
) -> AnyView {
    fn erased(
        condition: Derived<bool>,
        if_true: Box<dyn Reader<AnyView>>,
        if_false: Box<dyn Reader<AnyView>>,
    ) -> AnyView {
        live(move || untrack(if condition.get() { &if_true } else { &if_false }))
    }
    erased(condition, Box::new(if_true), Box::new(if_false))
}
