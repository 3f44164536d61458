//! The position itself: a picture, and over it a button for each cell.

use super::canvas::Canvas;
use super::stroke::{Point, Stroke, tap};
use crate::ui::{OfferedFigures, live, maybe, picture};
use leptos::html::Div;
use leptos::prelude::*;
use present::figures::{self, AnnotatedDiagram};
use present::words;
use rules::{Cell, Layout};
use thermograph_reactive::Derived;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

/// The position, with the pieces that have been laid in it.
fn bare_sketch(canvas: Canvas) -> Option<AnnotatedDiagram> {
    let mut sketch = AnnotatedDiagram::of(canvas.diagram.get()?);
    let columns = sketch.diagram.grid.columns();
    for &[(player, from), (_, to)] in
        canvas.app.with(|link| link.games.covered.clone()).as_chunks().0
    {
        sketch.lay(player, [from, to].map(|it| (it / columns, it % columns)));
    }
    Some(sketch)
}

fn sketch_of(canvas: Canvas) -> Option<AnnotatedDiagram> {
    let wording = canvas.app.wording();
    let (mut sketch, picked) = (bare_sketch(canvas)?, canvas.picked.get());
    let (tool, games) = canvas.app.with(|link| (link.tool, link.games.clone()));
    let (report, tax) =
        (canvas.job.fresh().filter(|_| tool.is_none() || games.has_hints), canvas.dial.value.get());
    if let Some(report) = &report {
        sketch.outline(report);
        sketch.draw_best(&report.walls, &tax);
    }
    if let Some(player) = tool {
        sketch.offer(player, &picked, report.as_ref().map(|it| (&it.walls, &tax)), wording);
    }
    // A piece that has moved, but has yet to shoot, is shown where it stands.
    if let [from, to] = picked[..] {
        let [piece, empty] = [from, to].map(|it| sketch.diagram.grid.get(it));
        sketch.diagram = sketch.diagram.painted(to, piece?).painted(from, empty?);
    }
    sketch.lit = picked.last().map_or(games.last, |&it| vec![it]);
    Some(sketch)
}

pub fn surface(canvas: Canvas) -> AnyView {
    let sketch = Derived::new(move || sketch_of(canvas));
    let scene =
        move || Some(figures::diagram(sketch.read().as_ref()?, canvas.layout.read().as_ref()?));
    OfferedFigures::current().offer_scene("The position", scene);
    OfferedFigures::current().offer_scene("The position alone", move || {
        Some(figures::diagram(&bare_sketch(canvas)?, canvas.layout.read().as_ref()?))
    });
    let (element, cursor, stroke) =
        (NodeRef::<Div>::new(), RwSignal::new((0, 0)), StoredValue::new(None::<Stroke>));
    let size = Derived::new(move || {
        canvas.diagram.read().as_ref().map_or((1, 1), |it| (it.grid.rows(), it.grid.columns()))
    });
    let pixels =
        move || canvas.layout.read().as_ref().map_or((1, 1), |it| (it.size.width, it.size.height));
    let point_at = move |event: &PointerEvent| -> Option<Point> {
        let bounds = element.get_untracked()?.get_bounding_client_rect();
        let scale = f64::from(untrack(pixels).0) / bounds.width();
        Some(Point::new(
            scale * (f64::from(event.client_x()) - bounds.left()),
            scale * (f64::from(event.client_y()) - bounds.top()),
        ))
    };
    let press = move |event: PointerEvent| {
        // A second finger is a pinch, and ends what the first began.
        let point = point_at(&event).filter(|_| event.button() == 0 && event.is_primary());
        stroke.set_value(point.map(|point| Stroke::press(canvas, &event, point)));
        element.get_untracked().map(|it| it.set_pointer_capture(event.pointer_id()));
    };
    let take = move |event: &PointerEvent| {
        let own = stroke.write_value().take_if(|stroke| stroke.pointer == event.pointer_id());
        own.zip(point_at(event))
    };
    let drag = move |event: PointerEvent| {
        if let Some((old, to)) = take(&event).filter(|_| event.buttons() != 0) {
            stroke.set_value(Some(old.drag(canvas, &event, to)));
        }
    };
    let release =
        move |event: PointerEvent| _ = take(&event).map(|(it, to)| it.release(canvas, &event, to));
    let key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            canvas.pick(Vec::new());
        }
        // A graph's vertices have no rows, so all four keys go along their names.
        let key = match (event.key(), untrack(|| canvas.is_graph())) {
            (key, true) => key.replace("Up", "Left").replace("Down", "Right"),
            (key, false) => key,
        };
        let Some((row, column)) = model::keys::cell_after_arrow_key(&key, cursor.get_untracked())
        else {
            return;
        };
        let (rows, columns) = size.get_untracked();
        let (row, column) = (row.min(rows - 1), column.min(columns - 1));
        event.prevent_default();
        let target = element
            .get_untracked()
            .and_then(|it| it.children().item((row * columns + column) as u32));
        target.map(|target| target.unchecked_into::<HtmlElement>().focus());
    };
    let cells = move || {
        let (rows, columns) = size.get();
        cursor.update(|(row, column)| {
            (*row, *column) = ((*row).min(rows - 1), (*column).min(columns - 1))
        });
        Vec::from_iter(
            (0..rows * columns)
                .map(|it| cell(canvas, sketch, (it / columns, it % columns), cursor)),
        )
        .into_any()
    };
    let class = move || if canvas.is_graph() { "cells graph" } else { "cells" }.to_string();
    view! {
        <div class="surface" data-testid="position" style=("--width", move || pixels().0.to_string()) style=("--height", move || pixels().1.to_string())>
            {maybe(move || Some(picture(&scene()?)))}
            <div class=class node_ref=element role="group" aria-label="Cells. The arrow keys move, and Space uses the tool."
                on:pointerdown=press on:pointermove=drag on:pointerup=release on:pointercancel=move |_| stroke.set_value(None)
                on:keydown=key>{live(cells)}</div>
        </div>
    }
    .into_any()
}

fn cell(
    canvas: Canvas,
    sketch: Derived<Option<AnnotatedDiagram>>,
    cell @ (row, column): Cell,
    cursor: RwSignal<Cell>,
) -> AnyView {
    let wording = canvas.app.wording();
    let name = move || {
        let sketch = sketch.read();
        let AnnotatedDiagram { diagram, hints, .. } = sketch.as_ref()?;
        let game = diagram.rules.description();
        let mut name = words::names::column(column);
        name.extend((game.layout == Layout::Grid).then(|| (row + 1).to_string()));
        name += &format!(
            ", {}",
            words::rulesets::phrase(game.cell_kind(diagram.grid.get(cell)?.into())?.name, wording)
        );
        let others = diagram.edges.iter().filter(|it| it.0 == column || it.1 == column);
        name.extend(
            others.map(|it| format!(", joined to {}", words::names::column(it.0 + it.1 - column))),
        );
        let own = hints.iter().filter(|it| it.cells[0] == cell && !it.text.is_empty());
        name.extend(own.map(|it| format!(", {}", it.text)));
        Some(name)
    };
    let share = move |side: usize| {
        let layout = canvas.layout.read();
        let layout = layout.as_ref()?;
        let (Point { x, y }, [width, height]) =
            (layout.centre(cell), [layout.size.width, layout.size.height].map(f64::from));
        Some(format!("{:.2}%", 100.0 * [x / width, y / height, 2.0 * layout.radius / width][side]))
    };
    // The pointer has done its work by now. A click that it did not make is a key's.
    let click = move |event: MouseEvent| {
        let middle = canvas.layout.read_untracked().as_ref().map(|it| it.centre(cell));
        middle.filter(|_| event.detail() == 0).map(|it| tap(canvas, it));
    };
    // A swipe from anywhere else must still scroll the page.
    let is_movable = move || {
        let holds_piece = |it: &AnnotatedDiagram| {
            it.diagram.grid.rows() > 1 && it.diagram.appearance(cell).owner().is_some()
        };
        sketch
            .read()
            .as_ref()
            .is_some_and(|it| holds_piece(it) && it.hints.iter().any(|it| it.cells[0] == cell))
    };
    let [left, top, width] = [0, 1, 2].map(|side| move || share(side).unwrap_or_default());
    view! {
        <button type="button" aria-label=move || name().unwrap_or_default() style:left=left style:top=top style:width=width
            data-movable=is_movable tabindex=move || if cursor.get() == cell { "0" } else { "-1" }.to_string() on:focus=move |_| cursor.set(cell) on:click=click></button>
    }
    .into_any()
}
