//! Chooses what part of the plane a thermograph shows, and draws its axes.

use crate::scene::{Axis, Canvas, FootnotePlace, Ink, Rect, Size};
use crate::scene::{plot_box, ratio, round_step, round_up, scaled};
use crate::words::Wording;
use math::{Number, Player, Sides};
use theory::Thermograph;

/// The tax axis goes this many times as high as the hottest corner, or to 2 if nothing is hot.
const HEADROOM: f64 = 1.3;
const COLD_TOP: i64 = 2;
/// Its top is rounded up to a step that cuts it into at most so many parts.
const TOP_PARTS: u32 = 24;
/// The values axis is this many times as wide as the walls.
const WIDTH_WITH_MARGINS: f64 = 1.22;
/// For the sake of one scale on both axes, a figure may get this much taller than it needs to be,
/// and its values may want this much more width than they get.
const MOST_STRETCH: f64 = 1.85;
const MOST_SQUEEZE: f64 = 1.1;

const RIGHT_MARGIN: f64 = 40.0;
const NARROW_RIGHT_MARGIN: f64 = 12.0;
/// The three footnotes in full need about this many pixels.
const FULL_FOOTNOTES: f64 = 330.0;

/// A top for the tax axis that leaves some mast above the hottest of `heights`.
pub fn common_top<'a>(heights: impl IntoIterator<Item = &'a Number>) -> Number {
    match heights.into_iter().max() {
        Some(hottest) if hottest.is_positive() => rounded(&scaled(hottest, HEADROOM)),
        _ => COLD_TOP.into(),
    }
}

/// The tax axis of any thermograph that is drawn from tax 0 up to `top`.
pub fn tax_axis(top: &Number, size: Size, wording: Wording) -> Axis {
    let extent = Extent {
        floor: Number::ZERO,
        top: top.clone(),
        least_value: Number::ZERO,
        greatest_value: Number::ZERO,
    };
    extent.taxes(size, wording)
}

fn rounded(top: &Number) -> Number {
    round_up(top, &round_step(top, TOP_PARTS))
}

/// The taxes and the values that a figure must show.
pub(crate) struct Extent {
    pub floor: Number,
    pub top: Number,
    least_value: Number,
    greatest_value: Number,
}

impl Extent {
    pub fn new(thermograph: &Thermograph, floor: Number, top: Number) -> Self {
        let least_value = thermograph.walls.right.at(&floor);
        let greatest_value = thermograph.walls.left.at(&floor);
        let mut extent = Self { floor, top, least_value, greatest_value };
        extent.include_walls(thermograph);
        extent
    }

    /// A ko's walls can lean outwards, so their feet do not tell how wide they are.
    pub fn include_walls(&mut self, thermograph: &Thermograph) {
        let floor = thermograph.floor().max(&self.floor).clone();
        for edge in thermograph.edges() {
            for player in Player::BOTH {
                let wall = &edge.walls[player];
                for tax in wall.bends().filter(|&tax| *tax > floor).chain([&floor]) {
                    self.include(wall.at(tax));
                }
            }
        }
    }

    pub fn include(&mut self, value: Number) {
        if value < self.least_value {
            self.least_value = value;
        } else if value > self.greatest_value {
            self.greatest_value = value;
        }
    }

    /// Raises the top, within reason, until the values fit at the scale of the taxes.
    pub fn stretch(&mut self, size: Size, wording: Wording) {
        let needed = scaled(&self.width(), 1.0 / aspect(&self.plot(size, wording)));
        if (1.0..=MOST_STRETCH).contains(&ratio(&needed, &(&self.top - &self.floor))) {
            self.top = rounded(&(&self.floor + needed));
        }
    }

    pub fn taxes(&self, size: Size, wording: Wording) -> Axis {
        let plot = self.plot(size, wording);
        Axis::new(self.floor.clone(), self.top.clone(), plot.bottom, plot.top)
    }

    /// Values grow to the left, as in every book.
    pub fn values(&self, span: &Number, plot: &Rect) -> Axis {
        let low = (&self.least_value + &self.greatest_value - span).half();
        Axis::new(low.clone(), low + span, plot.right, plot.left)
    }

    /// A canvas with its axes drawn, and `title` on the one that runs up.
    pub fn canvas(&self, size: Size, title: &str, wording: Wording) -> Canvas {
        let plot = self.plot(size, wording);
        let taxes = self.taxes(size, wording);
        let same_scale = scaled(&taxes.span(), aspect(&plot));
        let fits = ratio(&self.width(), &same_scale) < MOST_SQUEEZE;
        let span = if fits { same_scale } else { self.width() };
        let mut canvas = Canvas::new(size, plot, self.values(&span, &plot), taxes, wording);
        canvas.axes(title);
        let better = if plot.width() > FULL_FOOTNOTES { "better for " } else { "" };
        let Sides { left, right } = wording.names();
        canvas.footnote(&format!("← {better}{left}"), Ink::Left, FootnotePlace::LeftEnd);
        canvas.footnote(&format!("{better}{right} →"), Ink::Right, FootnotePlace::RightEnd);
        canvas.footnote("value", Ink::Muted, FootnotePlace::Middle);
        canvas.keep_as_empty_axes();
        canvas
    }

    fn width(&self) -> Number {
        scaled(&(&self.greatest_value - &self.least_value), WIDTH_WITH_MARGINS)
    }

    fn plot(&self, size: Size, wording: Wording) -> Rect {
        let right_margin = if size.is_narrow() { NARROW_RIGHT_MARGIN } else { RIGHT_MARGIN };
        plot_box(size, [&self.floor, &self.top], right_margin, wording)
    }
}

fn aspect(plot: &Rect) -> f64 {
    plot.width() / plot.height()
}
