//! Tells a tap from a stroke of paint, and both from a swipe that scrolls the page.

use super::canvas::{Canvas, Point, cell_at};
use crate::history::Change;
use thermograph::rules::Action;
use web_sys::PointerEvent;

/// A pointer that strays fewer pixels than this is still tapping. Browsers allow about as many.
const SLOP: i32 = 12;
/// A stroke is sampled this often in each cell's length, so that it skips none.
const SAMPLES_PER_CELL: f64 = 4.0;

/// A pointer that is down on the grid.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub pointer: i32,
    pixel: (i32, i32),
    /// Where it went down, or where it has painted to.
    point: Point,
    /// The drawn move that it went down on.
    drawn: Option<Action>,
    /// What it paints with, once it has begun to.
    symbol: Option<u8>,
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

impl Stroke {
    pub fn press(
        canvas: Canvas,
        event: &PointerEvent,
        point: Point,
        drawn: Option<Action>,
    ) -> Self {
        let (pointer, pixel) = (event.pointer_id(), (event.client_x(), event.client_y()));
        // A finger that is painting cannot steer clear of the drawn moves.
        let drawn = drawn.filter(|_| is_mouse(event) || canvas.app.link().tool.is_some());
        let mut stroke = Self { pointer, pixel, point, drawn, symbol: None };
        if is_mouse(event) && drawn.is_none() {
            stroke.begin(canvas);
        }
        stroke
    }

    fn begin(&mut self, canvas: Canvas) {
        let cell = cell_at(self.point).filter(|_| canvas.app.link().tool.is_none());
        self.symbol = cell.and_then(|cell| canvas.next_symbol(cell));
        if let Some(symbol) = self.symbol {
            canvas.paint(Change::Step, cell.into_iter(), symbol);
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
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let samples = (down.abs().max(across.abs()) * SAMPLES_PER_CELL) as u32 + 1;
        let shares = (1..=samples).map(|sample| f64::from(sample) / f64::from(samples));
        let cells = shares.filter_map(|it| cell_at((from.0 + it * down, from.1 + it * across)));
        canvas.paint(Change::Quiet, cells, symbol);
        self
    }

    pub fn release(self, canvas: Canvas, event: &PointerEvent) {
        let (across, down) = self.travel(event);
        match self.drawn {
            _ if self.symbol.is_some() || across.max(down) > SLOP => {}
            Some(action) => canvas.play(action),
            None => _ = canvas.tap(self.point),
        }
    }
}
