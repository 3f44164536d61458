//! The position itself: a picture, and over it a button for each cell.

use super::canvas::Canvas;
use super::cell::cell_button;
use super::{drawing, pointer};
use crate::ui::{OfferedFigures, live, maybe, picture, when};
use leptos::html::Div;
use leptos::prelude::*;
use model::games::annotation::{annotate, with_laid_pieces};
use model::games::cursor::{GridSize, cursor_after_key};
use model::games::double_tap::PlayingTap;
use model::games::stroke::{Pointer, Stroke, aim_of_finger};
use present::figures::{self, AnnotatedDiagram};
use present::{Point, Scene, Size};
use rules::Cell;
use thermograph_reactive::Derived;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent};

const MAIN_BUTTON: i16 = 0;

pub fn surface(canvas: Canvas) -> AnyView {
    let surface = Surface::new(canvas);
    OfferedFigures::current().offer_scene("The position", move || surface.scene());
    OfferedFigures::current().offer_scene("The position alone", move || bare_scene(canvas));
    let class = move || if surface.is_freehand() { "cells graph" } else { "cells" }.to_string();
    let is_sketching =
        Derived::new(move || canvas.is_drawing() && canvas.app.with(|link| link.tool.is_none()));
    let trail = Signal::derive(move || surface.trail.get().filter(|_| is_sketching.get()));
    view! {
        <div
            class="surface"
            data-testid="position"
            style=("--width", move || figure_size(canvas).width.to_string())
            style=("--height", move || figure_size(canvas).height.to_string())
        >
            {maybe(move || Some(picture(&surface.scene()?)))}
            {drawing::trail(canvas, trail)}
            <div
                class=class
                node_ref=surface.cells
                role="group"
                aria-label="Cells. The arrow keys move, and Space uses the tool."
                on:pointerdown=move |event| surface.press(&event)
                on:pointermove=move |event| surface.drag(&event)
                on:pointerup=move |event| surface.release(&event)
                on:pointercancel=move |_| surface.cancel()
                on:keydown=move |event| surface.press_key(&event)
            >
                {live(move || surface.cell_buttons())}
                {when(move || is_sketching.get(), move || drawing::joint_buttons(canvas))}
            </div>
        </div>
    }
    .into_any()
}

fn annotated_diagram(canvas: Canvas) -> Option<AnnotatedDiagram> {
    let diagram = canvas.diagram.get()?;
    let picked = canvas.picked.get();
    let report = canvas.job.fresh();
    let tax = canvas.dial.value.get();
    let searched = canvas.search.findings.read();
    canvas.app.with(|link| annotate(diagram, link, &picked, report.as_deref(), &searched, &tax))
}

fn bare_scene(canvas: Canvas) -> Option<Scene> {
    let diagram = canvas.diagram.get()?;
    let bare = canvas.app.with(|link| with_laid_pieces(diagram, &link.games.covered));
    Some(figures::diagram(&bare, canvas.layout.read().as_ref()?))
}

fn figure_size(canvas: Canvas) -> Size {
    canvas.layout.read().as_ref().map_or(Size { width: 1, height: 1 }, |layout| layout.size)
}

#[derive(Clone, Copy)]
struct Surface {
    canvas: Canvas,
    annotated: Derived<Option<AnnotatedDiagram>>,
    grid_size: Derived<GridSize>,
    /// The element whose children are the cells' buttons, in reading order.
    cells: NodeRef<Div>,
    /// The one cell that Tab stops at.
    cursor: RwSignal<Cell>,
    stroke: StoredValue<Option<Stroke>>,
    /// Where the pointer went down, and where it has been dragged to.
    trail: RwSignal<Option<[Point; 2]>>,
    playing_tap: StoredValue<Option<PlayingTap>>,
}

impl Surface {
    fn new(canvas: Canvas) -> Self {
        Self {
            canvas,
            annotated: Derived::new(move || annotated_diagram(canvas)),
            grid_size: Derived::new(move || {
                canvas.diagram.read().as_ref().map_or(GridSize::ONE_CELL, GridSize::of)
            }),
            cells: NodeRef::new(),
            cursor: RwSignal::new((0, 0)),
            stroke: StoredValue::new(None),
            trail: RwSignal::new(None),
            playing_tap: StoredValue::new(None),
        }
    }

    /// Whether its cells lie anywhere, and not in rows.
    fn is_freehand(self) -> bool {
        self.canvas.is_graph() || self.canvas.is_drawing()
    }

    fn scene(self) -> Option<Scene> {
        Some(figures::diagram(self.annotated.read().as_ref()?, self.canvas.layout.read().as_ref()?))
    }

    fn cell_buttons(self) -> AnyView {
        let size = self.grid_size.get();
        self.cursor.update(|cursor| *cursor = size.clamp(*cursor));
        let mut buttons = Vec::new();
        for row in 0..size.rows {
            for column in 0..size.columns {
                buttons.push(cell_button(self.canvas, self.annotated, (row, column), self.cursor));
            }
        }
        buttons.into_any()
    }

    fn pointer(self, event: &PointerEvent) -> Option<Pointer> {
        let bounds = self.cells.get_untracked()?.get_bounding_client_rect();
        let scale = f64::from(untrack(|| figure_size(self.canvas)).width) / bounds.width();
        let window_x = event.client_x();
        let window_y = event.client_y();
        let in_element =
            Point::new(f64::from(window_x) - bounds.left(), f64::from(window_y) - bounds.top());
        let is_mouse = event.pointer_type() == "mouse";
        let mut point = in_element * scale;
        if !is_mouse && untrack(|| self.canvas.is_graph()) {
            point = aim_of_finger(point, self.canvas.layout.read_untracked().as_ref()?, scale);
        }
        Some(Pointer { id: event.pointer_id(), is_mouse, window_x, window_y, point })
    }

    fn press(self, event: &PointerEvent) {
        // A second finger is a pinch, and ends what the first began.
        let is_stroke = event.button() == MAIN_BUTTON && event.is_primary();
        let stroke = match self.pointer(event) {
            Some(pointer) if is_stroke && !self.repeats_move(pointer, event) => {
                Some(pointer::press(self.canvas, pointer))
            }
            _ => None,
        };
        self.stroke.set_value(stroke);
        self.trail.set(None);
        if let Some(cells) = self.cells.get_untracked() {
            let _ = cells.set_pointer_capture(event.pointer_id());
        }
    }

    fn drag(self, event: &PointerEvent) {
        let is_still_down = event.buttons() != 0;
        if let Some(mut stroke) = self.take_stroke_of(event)
            && let Some(pointer) = self.pointer(event)
            && is_still_down
        {
            pointer::move_to(self.canvas, &mut stroke, pointer);
            self.trail.set(Some([stroke.point, pointer.point]));
            self.stroke.set_value(Some(stroke));
        }
    }

    fn cancel(self) {
        self.stroke.set_value(None);
        self.trail.set(None);
    }

    fn release(self, event: &PointerEvent) {
        self.trail.set(None);
        if let Some(stroke) = self.take_stroke_of(event)
            && let Some(pointer) = self.pointer(event)
        {
            let before = self.canvas.app.link();
            pointer::release(self.canvas, &stroke, pointer);
            if before.tool.is_some() && before.position != self.canvas.app.link().position {
                let milliseconds = event.time_stamp();
                let tap = PlayingTap { pointer, milliseconds, position_before: before.position };
                self.playing_tap.set_value(Some(tap));
            }
        }
    }

    fn repeats_move(self, pointer: Pointer, event: &PointerEvent) -> bool {
        let Some(tap) = self.playing_tap.get_value() else { return false };
        let link = self.canvas.app.link();
        link.games.began.is_some()
            && tap.is_repeated_by(pointer, event.time_stamp(), &link.position)
    }

    fn take_stroke_of(self, event: &PointerEvent) -> Option<Stroke> {
        self.stroke.write_value().take_if(|stroke| stroke.pointer_id() == event.pointer_id())
    }

    fn press_key(self, event: &KeyboardEvent) {
        let key = event.key();
        if key == "Escape" {
            self.canvas.unpick();
        }
        let size = self.grid_size.get_untracked();
        let is_freehand = untrack(|| self.is_freehand());
        if let Some(cell) = cursor_after_key(&key, self.cursor.get_untracked(), size, is_freehand) {
            event.prevent_default();
            self.focus_button(size.index_of(cell));
        }
    }

    fn focus_button(self, index: usize) {
        if let Some(cells) = self.cells.get_untracked()
            && let Some(button) = cells.children().item(index as u32)
        {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
    }
}
