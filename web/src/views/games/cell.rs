//! The unseen button over a cell, which serves the keyboard and screen readers.

use super::canvas::Canvas;
use super::pointer;
use leptos::prelude::*;
use model::games::annotation::{describe_cell, is_movable};
use present::figures::{AnnotatedDiagram, DiagramLayout};
use rules::Cell;
use thermograph_reactive::Derived;
use web_sys::MouseEvent;

/// The button may outlast its cell for a moment, and has no name and no place meanwhile.
pub fn cell_button(
    canvas: Canvas,
    annotated: Derived<Option<AnnotatedDiagram>>,
    cell: Cell,
    cursor: RwSignal<Cell>,
) -> AnyView {
    let wording = canvas.app.wording();
    let description = move || describe_cell(annotated.read().as_ref()?, cell, wording);
    let percentage = move |share: fn(&DiagramLayout, Cell) -> f64| {
        move || match &*canvas.layout.read() {
            Some(layout) => format!("{:.2}%", 100.0 * share(layout, cell)),
            None => String::new(),
        }
    };
    let is_movable =
        move || annotated.read().as_ref().is_some_and(|annotated| is_movable(annotated, cell));
    view! {
        <button
            type="button"
            aria-label=move || description().unwrap_or_default()
            style:left=percentage(share_across)
            style:top=percentage(share_down)
            style:width=percentage(share_of_width)
            data-movable=is_movable
            tabindex=move || if cursor.get() == cell { "0" } else { "-1" }.to_string()
            on:focus=move |_| cursor.set(cell)
            on:click=move |click| tap_by_key(canvas, cell, &click)
        ></button>
    }
    .into_any()
}

fn share_across(layout: &DiagramLayout, cell: Cell) -> f64 {
    layout.centre(cell).x / f64::from(layout.size.width)
}

fn share_down(layout: &DiagramLayout, cell: Cell) -> f64 {
    layout.centre(cell).y / f64::from(layout.size.height)
}

fn share_of_width(layout: &DiagramLayout, _: Cell) -> f64 {
    2.0 * layout.radius / f64::from(layout.size.width)
}

/// A pointer has done its work before its click comes, so only a key's click counts.
fn tap_by_key(canvas: Canvas, cell: Cell, click: &MouseEvent) {
    let is_by_key = click.detail() == 0;
    if is_by_key && let Some(layout) = canvas.layout.get_untracked() {
        pointer::tap(canvas, layout.centre(cell));
    }
}
