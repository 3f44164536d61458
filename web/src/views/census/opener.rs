//! The way from a row to the Sente view.

use crate::app::{App, Change};
use crate::ui::{button, miniature};
use api::census::Row;
use leptos::prelude::*;
use thermograph_link::View;

/// The row's position, as a button that opens it. A diagram is drawn, and not spelled.
pub fn opener(app: App, row: &Row) -> AnyView {
    // A row is drawn as it arrives. By the time of a click, the link may have another mover.
    let mover = app.link().mover;
    let option = row.option;
    let position = row.position.clone();
    let open = move || {
        app.open(position.clone(), View::Sente);
        app.change(Change::Quiet, |link| {
            link.mover = mover;
            link.follow_up = option;
            link.ambient = None;
        });
    };
    let Some(diagram) = &row.diagram else { return button("link game", row.subject(), open) };
    view! {
        <button type="button" class="link" aria-label=row.position.clone() on:click=move |_| open()>
            {miniature(diagram)}
        </button>
    }
    .into_any()
}
