//! A region that is drawn too tight is another game, so each is tried one ring wider, unasked.

use super::state::GoState;
use crate::app::{Change, Job};
use crate::ui::{button, maybe, span, text};
use api::QuickOutlineQuestion;
use leptos::prelude::*;
use model::go::marks;
use thermograph_reactive::Derived;

/// Marks one more ring round the region that is looked at.
pub fn widen(state: GoState) {
    if let Some(region) = state.region.get_untracked() {
        state.edit(Change::Discrete, |go| marks::widen(go, &region));
    }
}

/// Says whether the value holds in the wider region.
pub fn check(state: GoState) -> AnyView {
    let app = state.app;
    let wording = app.wording();
    let is_due = Derived::new(move || {
        state.go.read().tried.is_empty()
            && state.walls.fresh().is_some_and(|walls| walls.thermograph.is_exact())
    });
    let wider = Derived::new(move || {
        let region = state.region.get()?;
        marks::wider_region(&state.go.read(), &region)
    });
    let outline = Job::new(app.with_background_worker(), move || {
        let wider = wider.get()?;
        is_due.get().then(|| app.request(&wider, QuickOutlineQuestion))
    });
    let verdict = maybe(move || {
        let walls = state.walls.fresh()?;
        if !is_due.get() {
            return None;
        }
        if wider.read().is_none() {
            return Some(span(
                "good",
                "Safe stones wall this region in, so a wider one is the same.",
            ));
        }
        let Some(exact) = outline.fresh().filter(|outline| outline.thermograph.is_exact()) else {
            let has_ended = outline.status.is_fresh() || outline.status.failure.read().is_some();
            return Some(text(if has_ended {
                "The region may be too tight: a wider one is too large to check at once."
            } else {
                "Checking a wider region…"
            }));
        };
        let move_value = &exact.thermograph.temperature;
        if *move_value == walls.thermograph.temperature {
            return Some(span("good", "The value holds with one more ring of points in play."));
        }
        Some(warning(state, &wording.number(move_value)))
    });
    view! { <p class="note ring" data-testid="ring">{verdict}</p> }.into_any()
}

fn warning(state: GoState, move_value: &str) -> AnyView {
    let message = format!(
        "Take care: with one more ring of points in play, a move gains {move_value}. Believe that, \
         unless the ring takes in a separate fight. "
    );
    let offer = button("", "Use the wider region", move || widen(state));
    view! { <span class="banner warning">{message}{offer}</span> }.into_any()
}
