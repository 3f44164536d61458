//! The grid itself: painted by mouse, touch or keys, with regions tinted and moves drawn on it.

use super::canvas::{Canvas, Point};
use super::stroke::Stroke;
use crate::ui::*;
use leptos::html::Div;
use leptos::prelude::*;
use thermograph::rules::{Action, Cell};
use thermograph_reactive::Derived;
use thermograph_report::words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

pub const TINTS: [&str; 5] = ["tint one", "tint two", "tint three", "tint four", "tint five"];

pub fn grid(canvas: Canvas) -> AnyView {
    let element = NodeRef::<Div>::new();
    let size = Derived::new(move || {
        canvas.grid.read().as_ref().map_or((1, 1), |it| (it.grid.rows(), it.grid.columns()))
    });
    let cursor = RwSignal::new((0, 0));
    let stroke = StoredValue::new(None::<Stroke>);
    let point_at = move |event: &PointerEvent| -> Option<Point> {
        let (bounds, (rows, columns)) =
            (element.get_untracked()?.get_bounding_client_rect(), size.get_untracked());
        let down = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
        let across = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        Some((down * rows as f64, across * columns as f64))
    };
    let press = move |event: PointerEvent| {
        let name = event_target::<Element>(&event).get_attribute("data-value");
        let is_hit = |action: &Action| Some(action.to_string()) == name;
        let drawn = canvas.best.get_untracked().into_iter().find(is_hit);
        // A second finger is a pinch, and ends what the first began.
        let point = point_at(&event).filter(|_| event.button() == 0 && event.is_primary());
        stroke.set_value(point.map(|point| Stroke::press(canvas, &event, point, drawn)));
        element.get_untracked().map(|grid| grid.set_pointer_capture(event.pointer_id()));
    };
    let take = move |event: &PointerEvent| {
        stroke.write_value().take_if(|stroke| stroke.pointer == event.pointer_id())
    };
    let drag = move |event: PointerEvent| {
        if let Some((old, to)) = take(&event).zip(point_at(&event)).filter(|_| event.buttons() != 0)
        {
            stroke.set_value(Some(old.drag(canvas, &event, to)));
        }
    };
    let release =
        move |event: PointerEvent| _ = take(&event).map(|stroke| stroke.release(canvas, &event));
    let key = move |event: KeyboardEvent| {
        let ((row, column), (rows, columns)): (Cell, Cell) =
            (cursor.get_untracked(), size.get_untracked());
        let (row, column) = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => ((row + 1).min(rows - 1), column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, (column + 1).min(columns - 1)),
            _ => return,
        };
        event.prevent_default();
        let selector = format!("button:nth-of-type({})", row * columns + column + 1);
        let target =
            element.get_untracked().and_then(|grid| grid.query_selector(&selector).ok()?);
        target.map(|target| target.unchecked_into::<HtmlElement>().focus());
    };
    let cells = move || {
        let (rows, columns) = size.get();
        cursor.update(|(row, column)| {
            (*row, *column) = ((*row).min(rows - 1), (*column).min(columns - 1))
        });
        let cell = |index| cell(canvas, (index / columns, index % columns), cursor);
        Vec::from_iter((0..rows * columns).map(cell))
    };
    let best = move || {
        let draw = |it: Action| drawn(it, canvas.wins.get()[it.player], size.get());
        Vec::from_iter(canvas.best.get().into_iter().map(draw))
    };
    let ruler = |class, count, name: fn(usize) -> String| {
        block(class, (0..count).map(|index| toned("", name(index))))
    };
    let across = live(move || ruler("ruler across", size.get().1, words::column));
    let down = live(move || ruler("ruler down", size.get().0, |index| (index + 1).to_string()));
    view! {
        <div class="grid-frame" style=("--columns", move || size.get().1.to_string())>
            {across}{down}
            <div class="grid" node_ref=element role="group" aria-label="Cells. The arrow keys move, and Space uses the tool."
                on:pointerdown=press on:pointermove=drag on:pointerup=release on:pointercancel=move |_| stroke.set_value(None)
                on:keydown=key>{cells}{best}</div>
        </div>
    }
    .into_any()
}

fn cell(canvas: Canvas, cell @ (row, column): Cell, cursor: RwSignal<Cell>) -> AnyView {
    let is_free = move || canvas.grid.read().as_ref().is_some_and(|it| it.is_in_play(cell));
    let region = move || {
        let report = canvas.job.current().filter(|report| report.regions.len() > 1 && is_free())?;
        let index = report.regions.iter().position(|region| region.cells.contains(&cell))?;
        Some((index, report.regions[index].cells[0] == cell))
    };
    let class = move || region().map_or("", |(index, _)| TINTS[index % TINTS.len()]).to_string();
    let badge = move || {
        region().filter(|&(_, is_first)| is_first).map(|(index, _)| (index + 1).to_string())
    };
    // The pointer has done its work by now. A click that it did not make is a key's.
    let middle = (row as f64 + 0.5, column as f64 + 0.5);
    let click = move |event: MouseEvent| _ = (event.detail() == 0).then(|| canvas.tap(middle));
    view! {
        <button type="button" class=class data-region=badge aria-label=format!("{}{} filled", words::column(column), row + 1)
            aria-pressed=move || (!is_free()).to_string() tabindex=move || if cursor.get() == cell { "0" } else { "-1" }.to_string()
            on:focus=move |_| cursor.set(cell) on:click=click></button>
    }
    .into_any()
}

/// A bar over the cells from the move's start to its end.
fn drawn(action: Action, wins: bool, (rows, columns): Cell) -> AnyView {
    let share = |cells: usize, count: usize| format!("{:.1}%", 100.0 * cells as f64 / count as f64);
    let Action { player, from, to, .. } = action;
    let (height, width) = (from.0.abs_diff(to.0) + 1, from.1.abs_diff(to.1) + 1);
    view! {
        <span class=player.pick("action left", "action right") data-testid="best-action" data-value=action.to_string() data-mark=if wins { "✓" } else { "" }.to_string()
            style:top=share(from.0.min(to.0), rows) style:left=share(from.1.min(to.1), columns)
            style:height=share(height, rows) style:width=share(width, columns)></span>
    }
    .into_any()
}
