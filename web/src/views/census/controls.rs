//! Controls that only this view uses. Each boxes its closures at once, so that its code exists once.

use crate::ui::{Frame, Reader, block, live, when};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph_reactive::Derived;

const PLOT_HEIGHT_PER_WIDTH: f64 = 0.62;
const LEAST_PLOT_HEIGHT: f64 = 280.0;

/// The user's own plot takes the place of the scatter plot, so the two have one shape.
pub fn plot_frame() -> Frame {
    Frame::new(PLOT_HEIGHT_PER_WIDTH, LEAST_PLOT_HEIGHT)
}

/// `content`, under a badge that says `why` and stays in sight, for as long as it is stale.
pub fn marked_while_stale(
    is_stale: impl Reader<bool>,
    why: impl Reader<AnyView>,
    content: AnyView,
) -> AnyView {
    fn erased(is_stale: Derived<bool>, why: Arc<dyn Reader<AnyView>>, content: AnyView) -> AnyView {
        let badge = move || {
            let why = why.clone();
            block("stale-badge", [live(move || why())])
        };
        let badge = when(move || is_stale.get(), badge);
        let class = move || if is_stale.get() { "results stale" } else { "results" }.to_string();
        view! {
            <div class=class>
                <div class="badge-rail" role="status">{badge}</div>
                {content}
            </div>
        }
        .into_any()
    }
    erased(Derived::new(is_stale), Arc::new(why), content)
}

/// A button that is sometimes of no use. It keeps its place and its focus meanwhile.
pub fn button_while(
    is_usable: impl Reader<bool>,
    label: AnyView,
    click: impl Fn() + 'static,
) -> AnyView {
    fn erased(is_usable: Derived<bool>, label: AnyView, click: Box<dyn Fn()>) -> AnyView {
        let is_disabled = move || (!is_usable.get()).to_string();
        let click = move |_| {
            if is_usable.get_untracked() {
                click();
            }
        };
        view! { <button type="button" aria-disabled=is_disabled on:click=click>{label}</button> }
            .into_any()
    }
    erased(Derived::new(is_usable), label, Box::new(click))
}
