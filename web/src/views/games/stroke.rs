//! Tells a tap from a stroke of paint, and both from a swipe that scrolls the page.

use super::canvas::Canvas;
use super::play;
use crate::app::Change;
use leptos::prelude::*;
use present::figures::DiagramLayout;
use rules::Cell;
use web_sys::PointerEvent;

pub use present::Point;

/// A pointer that strays fewer pixels than this is still tapping. Browsers allow about as many.
const SLOP: i32 = 12;
/// A stroke is sampled once in so many pixels of the figure, so that it skips no cell.
const SAMPLE_EVERY: f64 = 10.0;

/// A pointer that is down on the picture.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub pointer: i32,
    pixel: (i32, i32),
    /// Where it went down, or where it has painted to.
    point: Point,
    /// What it paints with, once it has begun to.
    symbol: Option<u8>,
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn cell_at(canvas: Canvas, point: Point) -> Option<Cell> {
    canvas.layout.read_untracked().as_ref()?.cell_at(point)
}

/// Uses the tool at `point`.
pub fn tap(canvas: Canvas, point: Point) -> Option<()> {
    match (canvas.app.link().tool, cell_at(canvas, point), untrack(|| canvas.is_graph())) {
        (Some(player), ..) => play::tap(canvas, player, point)?,
        (None, None, true) => canvas.add_vertex(DiagramLayout::place_at(point)),
        (None, Some(cell), true) => canvas.tap_vertex(cell)?,
        (None, cell, false) => {
            canvas.paint(Change::Discrete, cell.into_iter(), canvas.next_symbol(cell?)?)
        }
    }
    Some(())
}

impl Stroke {
    pub fn press(canvas: Canvas, event: &PointerEvent, point: Point) -> Self {
        let (pointer, pixel) = (event.pointer_id(), (event.client_x(), event.client_y()));
        let mut stroke = Self { pointer, pixel, point, symbol: None };
        if is_mouse(event) {
            stroke.begin(canvas);
        }
        stroke
    }

    fn begin(&mut self, canvas: Canvas) {
        let paints = canvas.app.link().tool.is_none() && !untrack(|| canvas.is_graph());
        let cell = cell_at(canvas, self.point).filter(|_| paints);
        self.symbol = cell.and_then(|cell| canvas.next_symbol(cell));
        if let Some(symbol) = self.symbol {
            canvas.paint(Change::Discrete, cell.into_iter(), symbol);
        }
    }

    /// How far it has gone across and down, in pixels.
    fn travel(&self, event: &PointerEvent) -> (i32, i32) {
        ((event.client_x() - self.pixel.0).abs(), (event.client_y() - self.pixel.1).abs())
    }

    pub fn drag(mut self, canvas: Canvas, event: &PointerEvent, to: Point) -> Self {
        let (across, down) = self.travel(event);
        if self.symbol.is_none() && across.max(down) > SLOP && (is_mouse(event) || across > down) {
            self.begin(canvas);
        }
        let Some(symbol) = self.symbol else { return self };
        let from = std::mem::replace(&mut self.point, to);
        let (across, down) = (to.x - from.x, to.y - from.y);
        let samples = (down.abs().max(across.abs()) / SAMPLE_EVERY) as u32 + 1;
        let shares = (1..=samples).map(|sample| f64::from(sample) / f64::from(samples));
        let cells = shares
            .filter_map(|it| cell_at(canvas, Point::new(from.x + it * across, from.y + it * down)));
        canvas.paint(Change::Quiet, cells, symbol);
        self
    }

    pub fn release(self, canvas: Canvas, event: &PointerEvent, to: Point) {
        let ((across, down), tool) = (self.travel(event), canvas.app.link().tool);
        match (cell_at(canvas, self.point), cell_at(canvas, to)) {
            _ if self.symbol.is_some() => {}
            _ if across.max(down) <= SLOP => _ = tap(canvas, self.point),
            (Some(from), end) => match (tool, end.filter(|&it| it != from)) {
                (Some(player), _) => _ = play::drag(canvas, player, from, to),
                _ if !untrack(|| canvas.is_graph()) => {}
                (None, Some(end)) => canvas.join(from, end),
                (None, None) => canvas.move_vertex(from, DiagramLayout::place_at(to)),
            },
            _ => {}
        }
    }
}
