//! A scene being drawn: two axes, the shapes so far, and what labels must keep clear of.

use crate::axis::Axis;
use crate::shape::{Font, Ink, Pen, Point, Rect, Shape, Size};
use crate::text::{Heading, short};
use math::{Number, Piecewise};
use std::sync::Arc;

/// What it costs a label to cross a wall or a mark: more than any but a required label accepts.
const HEAVY: f64 = 42.0;
/// What it costs to cross a thin line: less than a shorter wording does.
const LIGHT: f64 = 5.5;
/// A label is shortened before it crosses a fixed tax line or a point of a chart.
pub(crate) const MEDIUM: f64 = 12.0;
/// The pixels kept clear at each end of a label.
pub(crate) const LABEL_MARGIN: f64 = 3.0;
/// The least pixels between ticks, up and across.
const VERTICAL_GAP: f64 = 34.0;
const HORIZONTAL_GAP: f64 = 40.0;

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Dot(f64),
    Ring,
    Diamond,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Canvas {
    pub(crate) size: Size,
    pub(crate) plot: Rect,
    pub(crate) label_room: Rect,
    pub(crate) x: Axis,
    pub(crate) y: Axis,
    pub(crate) shapes: Vec<Shape>,
    /// Drawn over the shapes.
    pub(crate) texts: Vec<Shape>,
    /// The places of labels that no other may push off.
    pub(crate) reserved: Vec<Rect>,
    pub(crate) obstacles: Vec<(Point, Point, f64)>,
    /// The shapes and texts of the axes alone, if there are axes.
    pub(crate) blank: Option<Arc<[Vec<Shape>; 2]>>,
}

impl Canvas {
    pub(crate) fn new(size: Size, plot: Rect, x: Axis, y: Axis) -> Self {
        let label_room = Rect { top: 0.0, right: f64::from(size.width), ..plot };
        let (shapes, texts, reserved, obstacles) = Default::default();
        Self { size, plot, label_room, x, y, shapes, texts, reserved, obstacles, blank: None }
    }

    /// One whose units are `unit` pixels long, from a point `inset` from its lower left corner.
    pub(crate) fn without_axes(size: Size, unit: u32, inset: (u32, u32)) -> Self {
        let (width, height) = (f64::from(size.width), f64::from(size.height));
        let (x, y, unit) = (f64::from(inset.0), height - f64::from(inset.1), f64::from(unit));
        let axis = |pixels| Axis::new(Number::ZERO, Number::ONE, pixels);
        let plot = Rect { left: 0.0, top: 0.0, right: width, bottom: height };
        Self::new(size, plot, axis((x, x + unit)), axis((y, y - unit)))
    }

    /// Remembers what is drawn so far as the empty axes.
    pub(crate) fn keep_as_blank(&mut self) {
        self.blank = Some(Arc::new([self.shapes.clone(), self.texts.clone()]));
    }

    pub(crate) fn whole(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.size.width.into(), bottom: self.size.height.into() }
    }

    pub(crate) fn point(&self, x: &Number, y: &Number) -> Point {
        (self.x.pixel(x), self.y.pixel(y))
    }

    pub(crate) fn shows(&self, point: Point) -> bool {
        self.plot.grown(0.5, 0.5).contains_point(point)
    }

    /// A function of the tax between two taxes, on a thermograph's axes.
    pub(crate) fn trace(&self, line: &Piecewise, from: &Number, to: &Number) -> Vec<Point> {
        let to = to.min(self.y.high());
        let bends = line.bends().skip_while(|&tax| tax <= from).take_while(|&tax| tax < to);
        let taxes = [from].into_iter().chain(bends).chain([to]).filter(|_| from <= to);
        taxes.map(|tax| self.point(&line.at(tax), tax)).collect()
    }

    /// Draws as much of `points` as is in the plot, and gives the last point that shows.
    pub(crate) fn path(&mut self, points: &[Point], pen: Pen, key: Option<usize>) -> Option<Point> {
        let room = self.plot.grown(0.01, 0.01);
        let mut shown: Vec<Point> = Vec::new();
        for (a, b) in points.windows(2).filter_map(|pair| room.clip(pair[0], pair[1])) {
            if shown.is_empty() {
                shown.push(a);
            }
            shown.push(b);
            if pen.ink != Ink::Grid && !pen.faint {
                self.obstacles.push((a, b, if pen.width > 2.2 { HEAVY } else { LIGHT }));
            }
        }
        let end = shown.last().copied();
        self.shapes.extend(end.map(|_| Shape::Path { points: shown, pen, key }));
        end
    }

    pub(crate) fn mark(&mut self, centre @ (x, y): Point, mark: Mark, ink: Ink) {
        if !self.shows(centre) {
            return;
        }
        self.obstacles.push(((x - 5.0, y - 5.0), (x + 5.0, y + 5.0), HEAVY));
        self.obstacles.push(((x - 5.0, y + 5.0), (x + 5.0, y - 5.0), HEAVY));
        self.shapes.push(match mark {
            Mark::Dot(radius) => Shape::circle(centre, radius, ink, Ink::Paper),
            Mark::Ring => Shape::circle(centre, 4.5, Ink::Paper, ink),
            Mark::Diamond => {
                let points = vec![(x, y - 7.5), (x + 7.5, y), (x, y + 7.5), (x - 7.5, y)];
                Shape::Polygon { points, fill: ink }
            }
        });
    }

    pub(crate) fn level(&self, height: &Number) -> [Point; 2] {
        let y = self.y.pixel(height);
        [(self.plot.left, y), (self.plot.right, y)]
    }

    /// Sets `text` at a fixed place, unless that is taken or outside the figure.
    pub(crate) fn caption(&mut self, text: &str, font: Font, at: Point, heading: Heading) {
        let (bounds, anchor) = font.place(text, at, heading, 0.0);
        if self.whole().contains(&bounds) && !self.texts.iter().any(|it| collides(it, &bounds)) {
            self.texts.push(Shape::Text { bounds, anchor, text: text.into(), font });
        }
    }

    /// Grid lines, ticks on both axes, and the vertical axis's `title`.
    pub(crate) fn axes(&mut self, title: &str) {
        let Rect { left, top, right, bottom } = self.plot;
        for tick in self.y.ticks(VERTICAL_GAP) {
            let level = self.level(&tick);
            self.path(&level, Pen::new(Ink::Grid, 1.0), None);
            self.caption(&short(&tick), Font::TICK, (left - 9.0, level[0].1), (-1, 0));
        }
        let start = (left - 9.0 - Font::TICK.width(title)).max(1.0);
        self.caption(title, Font::TICK, (start, top - 20.0), (1, 0));
        let widest = |ticks: &[Number]| {
            ticks.iter().map(|it| Font::TICK.width(&short(it))).fold(0.0, f64::max)
        };
        let gap = (widest(&self.x.ticks(HORIZONTAL_GAP)) + 14.0).max(HORIZONTAL_GAP);
        let pen = Pen::new(Ink::Muted, 1.0);
        let mut lines = vec![vec![(left, bottom), (right, bottom)]];
        for tick in self.x.ticks(gap) {
            let x = self.x.pixel(&tick);
            lines.push(vec![(x, bottom), (x, bottom + 5.0)]);
            self.caption(&short(&tick), Font::TICK, (x, bottom + 9.0), (0, 1));
        }
        self.shapes.extend(lines.into_iter().map(|points| Shape::Path { points, pen, key: None }));
    }

    /// A caption in the row under the ticks: at the left end, the middle or the right end.
    pub(crate) fn footnote(&mut self, text: &str, ink: Ink, place: i8) {
        let Rect { left, right, bottom, .. } = self.plot;
        let x = [left, left.midpoint(right), right][(place + 1) as usize];
        self.caption(text, Font::plain(ink), (x, bottom + 38.0), (-place, 0));
    }
}

pub(crate) fn collides(shape: &Shape, with: &Rect) -> bool {
    matches!(shape, Shape::Text { bounds, .. } if bounds.grown(LABEL_MARGIN, 0.0).overlaps(with))
}

/// The plot's box in a figure of `size`, with room on the left for the ticks from `low` to `high`.
pub(crate) fn plot_box(size: Size, low: &Number, high: &Number, right_margin: f64) -> Rect {
    let (top, bottom) = (30.0, (f64::from(size.height) - 48.0).max(60.0));
    let ticks = Axis::new(low.clone(), high.clone(), (bottom, top)).ticks(VERTICAL_GAP);
    let widest = ticks.iter().map(|tick| Font::TICK.width(&short(tick))).fold(18.0, f64::max);
    let left = (widest + 12.0).min(f64::from(size.width) * 0.4).ceil();
    Rect { left, top, right: (f64::from(size.width) - right_margin).max(left + 30.0), bottom }
}
