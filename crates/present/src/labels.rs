//! Finds each label a place that is inside the frame, clear of the others, and off the lines.

use crate::canvas::{Canvas, LABEL_MARGIN, collides};
use crate::shape::{Font, Point, Rect, Shape};
use crate::text::Heading;
use math::Player;

/// A place that costs this much is refused. Each step down the list of headings costs 1.
const TOO_BAD: f64 = 40.0;
/// More than all eight headings, so that a label moves before it is shortened.
const SHORTER_WORDING: f64 = 9.0;
/// Distances from the point in pixels, with their costs. The last is for required labels only.
const GAPS: [(f64, f64); 3] = [(10.0, 0.0), (22.0, 3.5), (42.0, 6.0)];

/// Away from the mast, on `player`'s side, and then the other ways.
pub(crate) fn outwards(player: Player, rise: i8) -> [Heading; 8] {
    let (out, other) = (player.pick(-1, 1), if rise == 0 { -1 } else { 0 });
    [(out, rise), (out, other), (out, 1), (-out, rise), (-out, other), (-out, 1), (0, -1), (0, 1)]
}

impl Canvas {
    /// Labels `at` with the first of `wordings` that has a good place, or leaves it unlabelled.
    pub(crate) fn label(&mut self, wordings: &[&str], font: Font, at: Point, headings: &[Heading]) {
        self.texts.extend(self.best_place(wordings, font, at, headings, false));
    }

    /// Like `label`, for one that must appear: it pushes others off the figure if it has to.
    pub(crate) fn required_label(
        &mut self,
        wordings: &[&str],
        font: Font,
        at: Point,
        headings: &[Heading],
    ) {
        let Some(shape) = self.best_place(wordings, font, at, headings, true) else { return };
        if let Shape::Text { bounds, .. } = &shape {
            self.reserve(*bounds);
        }
        self.texts.push(shape);
    }

    /// Clears a place of labels, and keeps it clear.
    pub(crate) fn reserve(&mut self, bounds: Rect) {
        self.texts.retain(|other| !collides(other, &bounds));
        self.reserved.push(bounds.grown(LABEL_MARGIN, 0.0));
    }

    fn best_place(
        &self,
        wordings: &[&str],
        font: Font,
        at: Point,
        headings: &[Heading],
        may_evict: bool,
    ) -> Option<Shape> {
        let gaps = &GAPS[..if may_evict { 3 } else { 2 }];
        let mut best = (if may_evict { f64::INFINITY } else { TOO_BAD }, None);
        for (rank, text) in wordings.iter().enumerate() {
            for (turn, &heading) in headings.iter().enumerate() {
                for &(gap, far) in gaps {
                    let (bounds, anchor) = font.place(text, at, heading, gap);
                    let mut cost = SHORTER_WORDING * rank as f64 + turn as f64 + far;
                    let is_reserved = self.reserved.iter().any(|other| other.overlaps(&bounds));
                    if cost >= best.0 || is_reserved || !self.label_room.contains(&bounds) {
                        continue;
                    }
                    for other in self.texts.iter().filter(|other| collides(other, &bounds)) {
                        let is_minor = matches!(other, Shape::Text { font, .. } if !font.bold);
                        cost += if is_minor { TOO_BAD } else { 4.0 * TOO_BAD };
                    }
                    cost += self.crossings(&bounds);
                    if cost < best.0 {
                        let text = (*text).into();
                        best = (cost, Some(Shape::Text { bounds, anchor, text, font }));
                    }
                }
            }
        }
        best.1
    }

    /// The weight of the heaviest line or mark under `bounds`.
    fn crossings(&self, bounds: &Rect) -> f64 {
        let crossed = self.obstacles.iter().filter(|(a, b, _)| bounds.clip(*a, *b).is_some());
        crossed.map(|&(.., weight)| weight).fold(0.0, f64::max)
    }
}
