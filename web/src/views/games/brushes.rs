//! The controls for painting: the brush, the size of the position, and Clear.

use super::canvas::Canvas;
use super::{drawing, painting};
use crate::app::{App, Change};
use crate::ui::{button, choices, nothing, row, when};
use leptos::prelude::*;
use model::games::{brush, edits};
use rules::{Description, Diagram, Grid, Layout};
use thermograph_reactive::Derived;
use web_sys::{Event, FocusEvent, HtmlInputElement};

pub fn controls(canvas: Canvas, game: &Description) -> AnyView {
    let mut parts = Vec::new();
    if brush::has_palette(game) {
        parts.push(palette(canvas.app, game));
    }
    let [first, second] = size_controls(canvas, game.layout);
    parts.push(row([first, second, button("", "Clear", move || clear(canvas))]));
    row(parts)
}

fn palette(app: App, game: &Description) -> AnyView {
    let chosen = move || Some(app.with(|link| link.games.brush));
    choices("Brush", brush::brush_names(game, app.wording()), chosen, move |index| {
        app.change(Change::Quiet, |link| {
            link.games.brush = index;
            link.games.picked.clear();
        });
    })
}

fn clear(canvas: Canvas) {
    if let Some(diagram) = canvas.diagram.get_untracked() {
        canvas.start_from(Change::Discrete, &brush::cleared(&diagram));
    }
}

fn size_controls(canvas: Canvas, layout: Layout) -> [AnyView; 2] {
    match layout {
        Layout::Grid => [
            length_box(canvas, "Rows", Dimension::Rows),
            length_box(canvas, "Columns", Dimension::Columns),
        ],
        Layout::Strip => [length_box(canvas, "Length", Dimension::Columns), nothing()],
        Layout::Graph => [
            button("repeatable", "Add a vertex", move || add_vertex_at_free_place(canvas)),
            tidy_button(canvas.app),
        ],
        Layout::Drawing => [drawing::adding_buttons(canvas), tidy_button(canvas.app)],
    }
}

fn tidy_button(app: App) -> AnyView {
    button("", "Tidy the layout", move || {
        app.navigate(|link| {
            link.games.places.clear();
            link.games.picked.clear();
        });
    })
}

fn add_vertex_at_free_place(canvas: Canvas) {
    if let Some(layout) = canvas.layout.get_untracked() {
        painting::add_vertex(canvas, layout.free_place());
    }
}

#[derive(Clone, Copy)]
enum Dimension {
    Rows,
    Columns,
}

impl Dimension {
    fn length_in(self, diagram: &Diagram) -> usize {
        match self {
            Self::Rows => diagram.grid.rows(),
            Self::Columns => diagram.grid.columns(),
        }
    }

    fn other_length_in(self, diagram: &Diagram) -> usize {
        match self {
            Self::Rows => diagram.grid.columns(),
            Self::Columns => diagram.grid.rows(),
        }
    }
}

/// A length takes effect as it is typed, so there is none waiting that could be lost.
fn length_box(canvas: Canvas, name: &'static str, dimension: Dimension) -> AnyView {
    let length = Derived::new(move || {
        let diagram = canvas.diagram.read();
        diagram.as_ref().map_or(1, |diagram| dimension.length_in(diagram)).to_string()
    });
    let longest = Derived::new(move || {
        let diagram = canvas.diagram.read();
        let other_side = diagram.as_ref().map_or(1, |diagram| dimension.other_length_in(diagram));
        Grid::longest_side_with(other_side).to_string()
    });
    let is_wrong = RwSignal::new(false);
    let input = move |event: Event| {
        let Some(old) = canvas.diagram.get_untracked() else { return };
        let typed =
            edits::read_side_length(&event_target_value(&event), dimension.other_length_in(&old));
        is_wrong.set(typed.is_none());
        if let Some(typed) = typed {
            resize(canvas.app, &old, dimension, typed);
        }
    };
    // A box also loses the focus when it is removed, and its signals are gone by then.
    let show_true_length = move |event: FocusEvent| {
        let input = event_target::<HtmlInputElement>(&event);
        is_wrong.try_set(false);
        if let Some(length) = length.try_get_untracked() {
            input.set_value(&length);
        }
    };
    view! {
        <label class="check">
            {name}
            <input
                type="number"
                min="1"
                max=move || longest.get()
                prop:value=move || length.get()
                aria-invalid=move || is_wrong.get().to_string()
                on:focus=move |_| canvas.app.end_burst()
                on:input=input
                on:blur=show_true_length
            />
        </label>
        {when(move || is_wrong.get(), move || allowed_lengths(longest))}
    }
    .into_any()
}

fn resize(app: App, old: &Diagram, dimension: Dimension, length: usize) {
    app.change(Change::Editing, |link| match dimension {
        Dimension::Rows => edits::resize(link, old, length, old.grid.columns()),
        Dimension::Columns => edits::resize(link, old, old.grid.rows(), length),
    });
}

fn allowed_lengths(longest: Derived<String>) -> AnyView {
    let advice = move || format!("Type a whole number from 1 to {}.", longest.get());
    view! { <span class="complaint" role="alert" data-about-draft="">{advice}</span> }.into_any()
}
