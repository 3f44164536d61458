//! Walls that are known only within a band.

use crate::canvas::Canvas;
use crate::labels::outwards;
use crate::shape::{Font, Ink, Pen, Point, Shape};
use crate::text::short_range;
use crate::words;
use math::{Number, Piecewise, Player};
use theory::Thermograph;

/// The highest corner of `thermograph`, or of either edge of its band.
pub(crate) fn height(thermograph: &Thermograph) -> &Number {
    let [low, high] = thermograph.edges();
    (&low.temperature).max(&high.temperature)
}

pub(crate) fn means(thermograph: &Thermograph) -> String {
    short_range(thermograph.edges().map(|edge| &edge.mean))
}

impl Canvas {
    fn whole_wall(&self, wall: &Piecewise) -> Vec<Point> {
        self.trace(wall, &Number::ZERO, self.y.high())
    }

    fn shade(&mut self, [one, other]: [&Piecewise; 2], fill: Ink) {
        let mut points = self.whole_wall(one);
        points.extend(self.whole_wall(other).into_iter().rev());
        self.shapes.insert(0, Shape::Polygon { points, fill });
    }

    /// Shades where each wall may lie. An edge is dashed, since the wall need not be on it.
    pub(crate) fn band(&mut self, thermograph: &Thermograph, width: f64) {
        let [low, high] = thermograph.edges();
        for player in Player::BOTH {
            self.shade([&low.walls[player], &high.walls[player]], Ink::Band);
            let pen = Pen::new(Ink::of(player), 0.6 * width);
            let pen = player.pick(pen.dashed(8, 4), pen.dashed(3, 5));
            for edge in [low, high] {
                self.path(&self.whole_wall(&edge.walls[player]), pen, None);
            }
        }
        self.shade([&low.walls.right, &high.walls.left], Ink::Wash);
    }

    pub(crate) fn label_band(&mut self, thermograph: &Thermograph) {
        let [low, high] = thermograph.edges().map(|edge| self.x.pixel(&edge.mean));
        let (at, means) = ((low.midpoint(high), self.plot.top + 14.0), means(thermograph));
        let headings = [&[(0, 0)], &outwards(Player::Right, 0)[..]].concat();
        self.label(
            &[&format!("{} {means}", words::mean()), &means],
            Font::bold(Ink::Strong),
            at,
            &headings,
        );
    }
}
