//! The board itself: a picture, and over it a button for each point.

use super::{Study, tools};
use crate::app::App;
use crate::app::Change;
use crate::ui::{GOBAN_FIGURE, OfferedFigures, live, picture, text};
use leptos::html::Div;
use leptos::prelude::*;
use present::go::{GobanLayout, Picture};
use rules::Cell;
use thermograph_link::Tool;
use thermograph_reactive::Derived;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

fn picture_of(study: Study, frame: go::Rectangle) -> Picture {
    let wording = study.app.wording();
    let (go, starter) = (study.go.get(), study.app.with(|link| link.starter));
    let mut picture = match &*study.table.read() {
        Ok(table) => Picture::of_endgame(table, go.chosen(table)),
        Err(_) => Picture::of(go.before_tries()),
    };
    picture.frame = frame;
    // A numbered stone would pass for a real one while stones are being placed.
    let Some((fight, _)) = study.solved().filter(|_| matches!(go.tool, Tool::Ask | Tool::Play))
    else {
        return picture;
    };
    match study.losses.fresh().filter(|_| study.app.with(|link| link.shows("losses"))) {
        Some(losses) => {
            let note = |api::go::MoveLoss { cell, least, most }| {
                (
                    fight.marked.on_board(cell),
                    present::go::words::loss(&least, most.as_ref(), wording),
                )
            };
            picture.notes.extend(losses.at(&study.plot.dial.value.read()).into_iter().map(note));
        }
        None => {
            picture.line = study.line(starter);
            picture.other_start =
                study.line(starter.opponent()).first().copied().filter(|it| it.0 != starter);
        }
    }
    picture
}

/// What the numbered and the small stones are.
fn legend(drawn: Derived<Picture>) -> AnyView {
    let wording = App::current().wording();
    let said = live(move || {
        let Picture { goban, line, other_start, .. } = drawn.get();
        let hidden = String::from_iter(
            present::go::words::hidden_moves(&goban, &line).iter().map(|it| format!(", {it}")),
        );
        let own = (!line.is_empty()).then(|| format!("Numbers: best play{hidden}. "));
        let other = other_start.map(|it| format!("Dot: where {} would start.", wording.name(it.0)));
        text(String::from_iter(own.into_iter().chain(other)))
    });
    view! { <p class="note legend">{said}</p> }.into_any()
}

pub fn goban(study: Study) -> AnyView {
    let frame = Derived::new(move || study.go.read().frame());
    let drawn = Derived::new(move || picture_of(study, frame.get()));
    let scene = move || present::go::goban(&drawn.read());
    OfferedFigures::current().offer_scene(GOBAN_FIGURE, move || Some(scene()));
    let (element, cursor) = (NodeRef::<Div>::new(), RwSignal::new(None::<Cell>));
    let stroke = StoredValue::new(None::<bool>);
    let points = live(move || {
        let go::Rectangle { top, left, bottom, right } = frame.get();
        let cells = (top..=bottom).flat_map(|row| (left..=right).map(move |column| (row, column)));
        let is_current = move |cell| {
            let (row, column) = cursor.get().unwrap_or_default();
            cell == (row.clamp(top, bottom), column.clamp(left, right))
        };
        Vec::from_iter(cells.map(|cell| point(study, drawn, cell, (cursor, is_current), stroke)))
            .into_any()
    });
    let key = move |event: KeyboardEvent| {
        let go::Rectangle { top, left, bottom, right } = frame.get_untracked();
        let Some((row, column)) = model::keys::cell_after_arrow_key(
            &event.key(),
            cursor.get_untracked().unwrap_or_default(),
        ) else {
            return;
        };
        event.prevent_default();
        let index =
            (row.clamp(top, bottom) - top) * (right + 1 - left) + column.clamp(left, right) - left;
        let target = element.get_untracked().and_then(|it| it.children().item(index as u32));
        target.map(|target| target.unchecked_into::<HtmlElement>().focus());
    };
    let inset = move |side: usize| {
        format!("{:.2}%", 100.0 * GobanLayout::new(frame.get()).ruler_shares()[side])
    };
    let size = move || GobanLayout::new(frame.get()).size();
    view! {
        <div class="goban" data-testid="goban" style=("--aspect", move || (f64::from(size().width) / f64::from(size().height)).to_string())
            style=("--columns", move || frame.get().columns().to_string())>
            {live(move || picture(&scene()))}
            <div class="points" node_ref=element role="group" aria-label="Points. The arrow keys move, and Space uses the tool."
                style:top=move || inset(0) style:left=move || inset(1) on:keydown=key on:pointerleave=move |_| stroke.set_value(None)>{points}</div>
        </div>
        {legend(drawn)}
    }
    .into_any()
}

/// `stroke` holds, while a mouse paints, whether it is putting on or taking off.
fn point(
    study: Study,
    drawn: Derived<Picture>,
    cell: Cell,
    (cursor, is_current): (RwSignal<Option<Cell>>, impl Fn(Cell) -> bool + Send + 'static),
    stroke: StoredValue<Option<bool>>,
) -> AnyView {
    let wording = study.app.wording();
    let name = move || {
        let picture = drawn.read();
        let stone = picture
            .goban
            .stone(cell)
            .map(|it| format!(", {}", wording.name(it)))
            .unwrap_or_default();
        let in_play = if picture.in_play.iter().any(|it| it.0 == cell) { ", in play" } else { "" };
        format!("{}{stone}{in_play}", picture.goban.name(cell))
    };
    let press = move |event: PointerEvent| {
        let paints = !matches!(study.app.link().go.tool, Tool::Ask | Tool::Play);
        let is_stroke = paints && event.pointer_type() == "mouse" && event.button() == 0;
        study.app.end_burst();
        stroke.set_value(is_stroke.then(|| tools::tap(study, cell, None, Change::Editing)));
    };
    let enter = move |event: PointerEvent| match stroke.get_value().filter(|_| event.buttons() == 1)
    {
        Some(is_on) => _ = tools::tap(study, cell, Some(is_on), Change::Editing),
        None => stroke.set_value(None),
    };
    let click = move |event: MouseEvent| {
        if stroke.write_value().take().is_none() || event.detail() == 0 {
            tools::tap(study, cell, None, Change::Discrete);
        }
    };
    view! {
        <button type="button" aria-label=name tabindex=move || if is_current(cell) { "0" } else { "-1" }.to_string()
            on:focus=move |_| cursor.set(Some(cell)) on:pointerdown=press on:pointerenter=enter on:click=click></button>
    }
    .into_any()
}
