//! A small thermograph, to stand in a row with others on the same scale.

use super::parts::description::describe;
use super::parts::extent::Extent;
use super::parts::{tax_line, thermograph};
use crate::scene::{Axis, Canvas, Font, Gauge, Heading, Ink, Medium, Pen, Rect};
use crate::scene::{Scene, Segment, Size, scaled};
use crate::words::Wording;
use math::{Number, Player};
use theory::Thermograph;

const TOP_MARGIN: f64 = 10.0;
const BOTTOM_MARGIN: f64 = 6.0;
/// The values axis is this many times as wide as the row's span.
const WIDTH_WITH_MARGINS: f64 = 1.25;
const TICK_GAP: f64 = 26.0;
const TICK_FONT: Font = Font::TICK.sized(10.5);
const WALL_WIDTH: f64 = 2.2;
const DOT_RADIUS: f64 = 4.6;

/// The row goes up to the tax `top`, and its values are `span` wide. A thumbnail with a `tax` has
/// a line there, and numbers on its grid.
pub fn thumbnail(
    label: &str,
    thermograph: &Thermograph,
    size: Size,
    (top, span): (&Number, &Number),
    tax: Option<&Number>,
    wording: Wording,
) -> Scene {
    let whole = size.bounds();
    let plot = Rect { top: TOP_MARGIN, bottom: whole.bottom - BOTTOM_MARGIN, ..whole };
    let extent = Extent::new(thermograph, Number::ZERO, top.clone());
    let values = extent.values(&scaled(span, WIDTH_WITH_MARGINS), &plot);
    let taxes = Axis::new(Number::ZERO, top.clone(), plot.bottom, plot.top);
    let mut canvas = Canvas::new(size, plot, values, taxes, wording);
    for tick in canvas.y.ticks(TICK_GAP) {
        let ink = if tick.is_zero() { Ink::Muted } else { Ink::Grid };
        let level = canvas.level(&tick);
        canvas.path(&level, Pen::new(ink, 1.0));
        if tax.is_some() && tick.is_positive() {
            canvas.caption(&canvas.short(&tick), TICK_FONT, level[0], Heading::RIGHT);
        }
    }
    thermograph::draw(&mut canvas, thermograph, WALL_WIDTH);
    Scene::new(canvas, describe(label, thermograph, wording))
        .with_gauge(LineAndDots { thermograph: thermograph.clone() })
        .read_at(tax, Medium::Screen)
}

/// A line with no handle, and a dot on each wall while the two are apart.
struct LineAndDots {
    thermograph: Thermograph,
}

impl Gauge for LineAndDots {
    fn draw(&self, canvas: &mut Canvas, tax: &Number, _: Medium) -> Option<Segment> {
        let line = canvas.level(&tax_line::drawn_height(canvas, tax));
        canvas.path(&line, Pen::new(Ink::Strong, 1.3));
        if *tax < self.thermograph.temperature && self.thermograph.is_exact() {
            for player in Player::BOTH {
                tax_line::dot(
                    canvas,
                    &self.thermograph.walls[player],
                    tax,
                    DOT_RADIUS,
                    Ink::of(player),
                );
            }
        }
        Some(line)
    }
}
