//! The frame of a plot: its margins, grid lines, ticks and titles.

use super::axis::Axis;
use super::canvas::Canvas;
use super::geometry::{Heading, Point, Rect, Size};
use super::ink::{Ink, Pen};
use super::shape::Shape;
use super::text::{Font, short};
use crate::words::Wording;
use math::Number;

/// The least pixels between ticks, up and across, and between the numbers of those across.
const VERTICAL_GAP: f64 = 34.0;
const HORIZONTAL_GAP: f64 = 40.0;
const NUMBER_GAP: f64 = 14.0;
const TICK_LENGTH: f64 = 5.0;
/// The pixels from the plot to the ticks' numbers, to the title above and to the footnotes.
const NUMBER_OFFSET: f64 = 9.0;
const TITLE_OFFSET: f64 = 20.0;
const FOOTNOTE_OFFSET: f64 = 38.0;

const TOP_MARGIN: f64 = 30.0;
const BOTTOM_MARGIN: f64 = 48.0;
const CHART_RIGHT_MARGIN: f64 = 16.0;
/// The left margin holds the widest number, or one this wide, and this much more.
const NARROWEST_NUMBER: f64 = 18.0;
const NUMBER_PADDING: f64 = 12.0;
/// The left margin takes at most this share of the figure.
const WIDEST_LEFT_MARGIN: f64 = 0.4;
/// However small the figure is, the plot has so many pixels each way.
const SMALLEST_PLOT: f64 = 30.0;

/// A place in the row under the ticks.
#[derive(Clone, Copy)]
pub(crate) enum FootnotePlace {
    LeftEnd,
    Middle,
    RightEnd,
}

/// The plot's box in a figure of `size`, with room on the left for the ticks of `heights`.
pub(crate) fn plot_box(
    size: Size,
    heights: [&Number; 2],
    right_margin: f64,
    wording: Wording,
) -> Rect {
    let [low, high] = heights;
    let width = f64::from(size.width);
    let bottom = (f64::from(size.height) - BOTTOM_MARGIN).max(TOP_MARGIN + SMALLEST_PLOT);
    let ticks = Axis::new(low.clone(), high.clone(), bottom, TOP_MARGIN).ticks(VERTICAL_GAP);
    let widest = widest_number(&ticks, wording).max(NARROWEST_NUMBER);
    let left = (widest + NUMBER_PADDING).min(width * WIDEST_LEFT_MARGIN).ceil();
    Rect { left, top: TOP_MARGIN, right: (width - right_margin).max(left + SMALLEST_PLOT), bottom }
}

/// A canvas with ordinary axes drawn on it. Each axis has its least and greatest number and a title.
pub(crate) fn chart(
    size: Size,
    ([left, right], title_across): ([Number; 2], &str),
    ([low, high], title_up): ([Number; 2], &str),
    wording: Wording,
) -> Canvas {
    let plot = plot_box(size, [&low, &high], CHART_RIGHT_MARGIN, wording);
    let x = Axis::new(left, right, plot.left, plot.right);
    let y = Axis::new(low, high, plot.bottom, plot.top);
    let mut canvas = Canvas::new(size, plot, x, y, wording);
    canvas.axes(title_up);
    canvas.footnote(title_across, Ink::Muted, FootnotePlace::Middle);
    canvas.keep_as_empty_axes();
    canvas
}

fn widest_number(ticks: &[Number], wording: Wording) -> f64 {
    ticks.iter().map(|tick| Font::TICK.width(&short(tick, wording))).fold(0.0, f64::max)
}

impl Canvas {
    /// Grid lines, ticks on both axes, and the vertical axis's `title`.
    pub fn axes(&mut self, title: &str) {
        self.vertical_axis(title);
        self.horizontal_axis();
    }

    pub fn footnote(&mut self, text: &str, ink: Ink, place: FootnotePlace) {
        let (x, heading) = match place {
            FootnotePlace::LeftEnd => (self.plot.left, Heading::RIGHT),
            FootnotePlace::Middle => (self.plot.centre().x, Heading::CENTRE),
            FootnotePlace::RightEnd => (self.plot.right, Heading::LEFT),
        };
        let point = Point::new(x, self.plot.bottom + FOOTNOTE_OFFSET);
        self.caption(text, Font::plain(ink), point, heading);
    }

    fn vertical_axis(&mut self, title: &str) {
        let numbers_end = self.plot.left - NUMBER_OFFSET;
        for tick in self.y.ticks(VERTICAL_GAP) {
            self.path(&self.level(&tick), Pen::new(Ink::Grid, 1.0));
            let point = Point::new(numbers_end, self.y.pixel(&tick));
            self.caption(&self.short(&tick), Font::TICK, point, Heading::LEFT);
        }
        let start = (numbers_end - Font::TICK.width(title)).max(1.0);
        let point = Point::new(start, self.plot.top - TITLE_OFFSET);
        self.caption(title, Font::TICK, point, Heading::RIGHT);
    }

    fn horizontal_axis(&mut self) {
        let Rect { left, right, bottom, .. } = self.plot;
        let pen = Pen::new(Ink::Muted, 1.0);
        self.shapes
            .push(Shape::path(vec![Point::new(left, bottom), Point::new(right, bottom)], pen));
        let widest = widest_number(&self.x.ticks(HORIZONTAL_GAP), self.wording);
        for tick in self.x.ticks((widest + NUMBER_GAP).max(HORIZONTAL_GAP)) {
            let foot = Point::new(self.x.pixel(&tick), bottom);
            self.shapes.push(Shape::path(vec![foot, foot.moved(0.0, TICK_LENGTH)], pen));
            let point = foot.moved(0.0, NUMBER_OFFSET);
            self.caption(&self.short(&tick), Font::TICK, point, Heading::DOWN);
        }
    }
}
