//! A finished figure: a base that is laid out once, and an overlay that follows the slider.

use crate::axis::Axis;
use crate::canvas::Canvas;
use crate::overlay::{Gauge, Overlay};
use crate::shape::{Shape, Size};
use thermograph::Number;

/// A figure that has been laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) base: Canvas,
    pub(crate) description: String,
    gauge: Gauge,
    overlay: Overlay,
}

impl Canvas {
    pub(crate) fn finish(self, description: String) -> Scene {
        Scene { base: self, description, gauge: Gauge::None, overlay: Overlay::default() }
    }
}

impl Scene {
    /// The same base, with `gauge` drawn on it at `tax` if there is one.
    pub(crate) fn with_gauge(self, gauge: Gauge, tax: Option<&Number>, is_live: bool) -> Self {
        let overlay = tax.map(|tax| gauge.overlay(&self.base, tax, is_live)).unwrap_or_default();
        Self { gauge, overlay, ..self }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.base.size
    }

    /// The axis that runs up, which on a thermograph is the tax.
    pub fn vertical(&self) -> &Axis {
        &self.base.y
    }

    /// What to draw over the base when the slider is at `tax`, whatever tax the scene was made for.
    pub fn overlay(&self, tax: &Number) -> Overlay {
        self.gauge.overlay(&self.base, tax, true)
    }

    /// The scene for paper: with its line at `tax` if there is one, and nothing that invites a drag.
    pub fn printed_at(self, tax: Option<&Number>) -> Self {
        let gauge = self.gauge.clone();
        self.with_gauge(gauge, tax, false)
    }

    /// The whole picture, from back to front.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        let Self { base, overlay, .. } = self;
        let labels = base.texts.iter().enumerate().filter(|(index, _)| !overlay.hides(*index));
        let labels = labels.map(|(_, label)| label).chain(&overlay.texts);
        base.shapes.iter().chain(&overlay.shapes).chain(labels)
    }
}
