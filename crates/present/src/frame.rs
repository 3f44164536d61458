//! Chooses what part of the plane a thermograph shows.

use crate::axis::{ratio, round_step, round_up, scaled};
use crate::canvas::{Canvas, plot_box};
use crate::shape::{Ink, Rect};
use crate::words::name;
use crate::{Axis, Size};
use math::{Number, Player};
use theory::Thermograph;

/// How much taller than it needs to be a figure may get, for the sake of one scale on both axes.
const MOST_STRETCH: f64 = 1.85;

/// What a figure must show.
#[derive(Clone)]
pub(crate) struct Extent {
    pub(crate) floor: Number,
    pub(crate) top: Number,
    low: Number,
    high: Number,
}

/// A top for the tax axis that leaves some mast above the hottest of `heights`.
pub fn common_top<'a>(heights: impl IntoIterator<Item = &'a Number>) -> Number {
    let hottest = heights.into_iter().max().filter(|height| height.is_positive());
    hottest.map_or(2.into(), |hottest| rounded(&scaled(hottest, 1.3)))
}

/// The tax axis of an [`outline`](crate::outline) up to `top`.
pub fn tax_axis(top: &Number, size: Size) -> Axis {
    let [floor, low, high] = [Number::ZERO; 3];
    Extent { floor, top: top.clone(), low, high }.taxes(size)
}

fn rounded(top: &Number) -> Number {
    round_up(top, &round_step(top, 24))
}

impl Extent {
    pub(crate) fn new(thermograph: &Thermograph, floor: Number, top: Number) -> Self {
        let (high, low) = (thermograph.walls.left.at(&floor), thermograph.walls.right.at(&floor));
        let mut extent = Self { floor, top, low, high };
        extent.include_walls(thermograph);
        extent
    }

    /// A ko's walls can lean outwards, so their feet do not tell how wide they are.
    pub(crate) fn include_walls(&mut self, thermograph: &Thermograph) {
        let floor = thermograph.floor().max(&self.floor).clone();
        for (edge, player) in
            thermograph.edges().into_iter().flat_map(|it| Player::BOTH.map(|player| (it, player)))
        {
            let wall = &edge.walls[player];
            wall.bends()
                .filter(|&tax| *tax > floor)
                .chain([&floor])
                .for_each(|tax| self.include(wall.at(tax)));
        }
    }

    pub(crate) fn include(&mut self, value: Number) {
        if value < self.low {
            self.low = value;
        } else if value > self.high {
            self.high = value;
        }
    }

    fn width(&self) -> Number {
        scaled(&(&self.high - &self.low), 1.22)
    }

    /// Raises the top, within reason, until the values fit at the scale of the taxes.
    pub(crate) fn stretch(&mut self, size: Size) {
        let plot = self.plot(size);
        let needed = scaled(&self.width(), 1.0 / aspect(&plot));
        if (1.0..=MOST_STRETCH).contains(&ratio(&needed, &(&self.top - &self.floor))) {
            self.top = rounded(&(&self.floor + needed));
        }
    }

    fn plot(&self, size: Size) -> Rect {
        plot_box(size, &self.floor, &self.top, if size.is_narrow() { 12.0 } else { 40.0 })
    }

    pub(crate) fn taxes(&self, size: Size) -> Axis {
        let plot = self.plot(size);
        Axis::new(self.floor.clone(), self.top.clone(), (plot.bottom, plot.top))
    }

    /// Values grow to the left, as in every book.
    pub(crate) fn values(&self, span: &Number, plot: &Rect) -> Axis {
        let low = (&self.low + &self.high - span).half();
        Axis::new(low.clone(), low + span, (plot.right, plot.left))
    }

    /// A canvas with its axes drawn.
    pub(crate) fn canvas(&self, size: Size, title: &str) -> Canvas {
        let (plot, taxes) = (self.plot(size), self.taxes(size));
        let same_scale = scaled(&taxes.span(), aspect(&plot));
        // The width includes its margins, so it may lose a tenth for the sake of one scale.
        let span = if ratio(&self.width(), &same_scale) < 1.1 { same_scale } else { self.width() };
        let mut canvas = Canvas::new(size, plot, self.values(&span, &plot), taxes);
        canvas.axes(title);
        // The three footnotes in full need about this many pixels.
        let is_wide = plot.right - plot.left > 330.0;
        let better = if is_wide { "better for " } else { "" };
        canvas.footnote(&format!("← {better}{}", name(Player::Left)), Ink::Left, -1);
        canvas.footnote(&format!("{better}{} →", name(Player::Right)), Ink::Right, 1);
        canvas.footnote("value", Ink::Muted, 0);
        canvas.keep_as_blank();
        canvas
    }
}

fn aspect(plot: &Rect) -> f64 {
    (plot.right - plot.left) / (plot.bottom - plot.top)
}
