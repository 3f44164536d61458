//! A finished figure: a base that is laid out once, and an overlay that follows the slider.

use crate::axis::Axis;
use crate::canvas::Canvas;
use crate::overlay::{Gauge, Overlay};
use crate::shape::{Font, Ink, Shape, Size};
use math::Number;

const TITLE_HEIGHT: u32 = 36;

/// A figure that has been laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) base: Canvas,
    pub(crate) description: String,
    gauge: Gauge,
    overlay: Overlay,
    /// It stands in a band of its own, above y = 0.
    title: Option<Shape>,
    is_grey: bool,
}

impl Canvas {
    pub(crate) fn finish(self, description: String) -> Scene {
        let (gauge, overlay) = (Gauge::None, Overlay::default());
        Scene { base: self, description, gauge, overlay, title: None, is_grey: false }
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
        Size { height: self.base.size.height + self.title_height(), ..self.base.size }
    }

    pub(crate) fn title_height(&self) -> u32 {
        self.title.as_ref().map_or(0, |_| TITLE_HEIGHT)
    }

    pub(crate) fn colour(&self, ink: Ink) -> &'static str {
        if self.is_grey { ink.grey() } else { ink.name_and_colour().1 }
    }

    /// The page restyles colours for its theme, but leaves a greyscale print alone.
    pub(crate) fn is_restyled(&self) -> bool {
        !self.is_grey
    }

    /// With `title` above it, unless that is blank. A long one is set smaller.
    pub fn titled(self, title: &str) -> Self {
        let words = title.split(|it: char| it.is_whitespace() || it.is_control());
        let text = Vec::from_iter(words.filter(|it| !it.is_empty())).join(" ");
        let (room, usual) = (f64::from(self.base.size.width), Font::bold(Ink::Strong));
        let font =
            Font { size: (usual.size * (room - 16.0) / usual.width(&text)).min(18.0), ..usual };
        let (bounds, anchor) =
            font.place(&text, (room / 2.0, -f64::from(TITLE_HEIGHT) / 2.0), (0, 0), 0.0);
        Self {
            title: (!text.is_empty()).then_some(Shape::Text { bounds, anchor, text, font }),
            ..self
        }
    }

    /// In greys, for print.
    pub fn in_grey(self) -> Self {
        Self { is_grey: true, ..self }
    }

    /// Whether it has axes for [`Scene::emptied`] to leave.
    pub fn has_axes(&self) -> bool {
        self.base.blank.is_some()
    }

    /// Its axes alone, for an exercise. A figure with none stays as it is.
    pub fn emptied(mut self) -> Self {
        let Some(blank) = self.base.blank.clone() else { return self };
        [self.base.shapes, self.base.texts] = (*blank).clone();
        let description = "Empty axes.".into();
        Self { description, gauge: Gauge::None, overlay: Overlay::default(), ..self }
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
        base.shapes.iter().chain(&overlay.shapes).chain(labels).chain(&self.title)
    }
}
