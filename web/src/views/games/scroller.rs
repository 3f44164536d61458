//! The frame of the picture. A long board keeps cells that can be tapped, and scrolls sideways in it.

use super::canvas::Canvas;
use leptos::html::Div;
use leptos::prelude::*;
use math::Player;
use rules::{Cell, Layout};
use thermograph_reactive::Derived;

/// With a longer side, a board that shrank to fit a phone would have cells too small to tap.
const LONGEST_SIDE_THAT_SHRINKS: usize = 12;
/// With more columns, a board needs the whole width of the page.
const MOST_COLUMNS_BESIDE_THERMOGRAPH: usize = 16;
/// A cell that is fewer pixels than this from the frame is not well in sight.
const EDGE: f64 = 24.0;

pub fn scroller(canvas: Canvas, picture: AnyView) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let size = Derived::new(move || rows_and_columns(canvas));
    let class = move || {
        let (rows, columns) = size.get();
        let mut class = String::from("scroller");
        for (name, holds) in [
            (" scroll", rows.max(columns) > LONGEST_SIDE_THAT_SHRINKS),
            (" long", is_long(canvas)),
            (" wide", columns > MOST_COLUMNS_BESIDE_THERMOGRAPH),
        ] {
            if holds {
                class += name;
            }
        }
        class
    };
    follow_last_move(canvas, frame);
    // Once the user has come to the picture, no answer that arrives may move it.
    let is_in_use = StoredValue::new(false);
    Effect::new(move || {
        size.track();
        is_in_use.set_value(false);
    });
    let winning_cell = Derived::new(move || winning_cell(canvas));
    Effect::new(move || {
        if let Some(cell) = winning_cell.get()
            && !is_in_use.get_value()
        {
            bring_into_sight(canvas, frame, cell);
        }
    });
    view! {
        <div
            class=class
            node_ref=frame
            on:pointermove=move |_| is_in_use.set_value(true)
            on:pointerdown=move |_| is_in_use.set_value(true)
            on:keydown=move |_| is_in_use.set_value(true)
        >
            {picture}
        </div>
    }
    .into_any()
}

/// Whether the board may be wider than its frame. A finger then scrolls it, and does not paint.
pub fn is_long(canvas: Canvas) -> bool {
    let (_, columns) = rows_and_columns(canvas);
    columns > LONGEST_SIDE_THAT_SHRINKS
}

/// A graph or a drawing has neither.
fn rows_and_columns(canvas: Canvas) -> (usize, usize) {
    let diagram = canvas.diagram.read();
    let Some(diagram) = diagram.as_ref() else { return (0, 0) };
    match diagram.rules.description().layout {
        Layout::Grid | Layout::Strip => (diagram.grid.rows(), diagram.grid.columns()),
        Layout::Graph | Layout::Drawing => (0, 0),
    }
}

fn winning_cell(canvas: Canvas) -> Option<Cell> {
    let findings = canvas.search.findings.read();
    let is_playing = canvas.app.with(|link| link.games.began.is_some());
    let action = Player::BOTH.into_iter().find_map(|player| findings.winning_action(player))?;
    (!is_playing).then_some(action.to)
}

/// The computer's reply, or a move from the list, may be far along the board.
fn follow_last_move(canvas: Canvas, frame: NodeRef<Div>) {
    let last = canvas.app.part(|link| link.games.last.first().copied());
    Effect::new(move || {
        if let Some(cell) = last.get() {
            bring_into_sight(canvas, frame, cell);
        }
    });
}

fn bring_into_sight(canvas: Canvas, frame: NodeRef<Div>, cell: Cell) {
    let (Some(frame), Some(layout)) = (frame.get(), canvas.layout.get_untracked()) else { return };
    if frame.scroll_width() <= frame.client_width() {
        return;
    }
    let scale = f64::from(frame.scroll_width()) / f64::from(layout.size.width);
    let across = layout.centre(cell).x * scale;
    let start = f64::from(frame.scroll_left());
    let width = f64::from(frame.client_width());
    if !(start + EDGE..start + width - EDGE).contains(&across) {
        frame.set_scroll_left((across - width / 2.0) as i32);
    }
}
