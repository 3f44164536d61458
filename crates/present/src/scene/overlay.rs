//! The part of a figure that a slider moves.

use super::canvas::Canvas;
use super::geometry::Segment;
use super::ink::{Ink, Pen};
use super::shape::Shape;
use super::text::Label;
use math::Number;

/// Where a figure is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// The line can be dragged, and the slider shows its tax.
    Screen,
    /// Nothing may invite a drag, and the line must say its own tax.
    Paper,
}

/// What a figure shows at the slider's tax.
pub(crate) trait Gauge: Send + Sync {
    /// Draws on a `canvas` that has the base's labels and none of its shapes. It may remove labels.
    /// A gauge with a line draws that first, and gives its ends.
    fn draw(&self, canvas: &mut Canvas, tax: &Number, medium: Medium) -> Option<Segment>;
}

/// The part of a scene that depends on the tax.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) labels: Vec<Label>,
    is_hidden: Vec<bool>,
}

impl Overlay {
    /// Whether the base's label with this index gives way.
    pub fn hides(&self, label: usize) -> bool {
        self.is_hidden.get(label) == Some(&true)
    }

    pub(super) fn new(base: &Canvas, gauge: &dyn Gauge, tax: &Number, medium: Medium) -> Self {
        let mut canvas = base.clone();
        canvas.shapes.clear();
        let line = gauge.draw(&mut canvas, tax, medium);
        let Canvas { mut shapes, labels, .. } = canvas;
        if let Some(line) = line
            && !shapes.is_empty()
        {
            // The backing goes just over the line, and under the handle and the dots.
            shapes.splice(1..1, labels.iter().filter_map(|label| backing(label, line)));
        }
        // The base's labels that are left come first, and are still in order.
        let mut labels = labels.into_iter().peekable();
        let is_hidden =
            base.labels.iter().map(|label| labels.next_if_eq(label).is_none()).collect();
        Self { shapes, labels: labels.collect(), is_hidden }
    }
}

/// Paper to lay over `line`, if it would strike through `label`.
fn backing(label: &Label, line: Segment) -> Option<Shape> {
    // The one paper-coloured label is on the handle, which covers the line already.
    if label.font.ink == Ink::Paper {
        return None;
    }
    let covered = label.bounds.grown(1.0, 1.0).clip(line)?;
    Some(Shape::path(covered.into(), Pen::new(Ink::Paper, 3.0)))
}
