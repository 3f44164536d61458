//! Finds each label a place that is inside the frame, clear of the others, and off the lines.
//!
//! A label comes with its spellings, longest first, and its headings, best first. Each
//! combination of a spelling, a heading and a gap has a cost, and the cheapest is taken.

use super::canvas::{Canvas, Obstacle};
use super::geometry::{Heading, Point, Rect};
use super::text::{Anchor, Font, Label, with_margin};

// The costs. Each step down the list of headings costs 1, and there are at most eight.

/// Distances from the point in pixels, with their costs. The last is for required labels only.
const GAPS: [(f64, f64); 3] = [(10.0, 0.0), (22.0, 3.5), (42.0, 6.0)];
/// Less than a shorter spelling.
const ACROSS_THIN_LINE: f64 = 5.5;
/// As much as all eight headings.
const ACROSS_MOVING_TAX_LINE: f64 = 8.0;
/// More than all eight headings, so that a label moves before it is shortened.
const SHORTER_SPELLING: f64 = 9.0;
/// A label is shortened before it crosses a tax line that stays put.
const ACROSS_FIXED_TAX_LINE: f64 = 12.0;
/// A place that costs this much is refused, unless the label is required.
const TOO_BAD: f64 = 40.0;
const ACROSS_WALL_OR_MARK: f64 = 42.0;
const ON_PLAIN_LABEL: f64 = TOO_BAD;
const ON_BOLD_LABEL: f64 = 4.0 * TOO_BAD;

impl Canvas {
    /// Labels `point` with the first of `spellings` that has a good place, or leaves it unlabelled.
    pub fn label(&mut self, spellings: &[&str], font: Font, point: Point, headings: &[Heading]) {
        if let Some(label) = self.cheapest(spellings, font, point, headings, false) {
            self.labels.push(label);
        }
    }

    /// Like `label`, for one that must appear: it pushes others off the figure if it has to.
    pub fn required_label(
        &mut self,
        spellings: &[&str],
        font: Font,
        point: Point,
        headings: &[Heading],
    ) {
        if let Some(label) = self.cheapest(spellings, font, point, headings, true) {
            self.reserve(label.bounds);
            self.labels.push(label);
        }
    }

    /// Clears a place of labels, and keeps it clear.
    pub fn reserve(&mut self, bounds: Rect) {
        self.labels.retain(|label| !label.collides(&bounds));
        self.reserved.push(with_margin(&bounds));
    }

    fn cheapest(
        &self,
        spellings: &[&str],
        font: Font,
        point: Point,
        headings: &[Heading],
        is_required: bool,
    ) -> Option<Label> {
        let gaps = if is_required { &GAPS[..] } else { &GAPS[..GAPS.len() - 1] };
        let mut least_cost = if is_required { f64::INFINITY } else { TOO_BAD };
        let mut cheapest = None;
        for (spelling_rank, &text) in spellings.iter().enumerate() {
            for (heading_rank, &heading) in headings.iter().enumerate() {
                for &(gap, gap_cost) in gaps {
                    let choice_cost =
                        SHORTER_SPELLING * spelling_rank as f64 + heading_rank as f64 + gap_cost;
                    if choice_cost >= least_cost {
                        continue;
                    }
                    let bounds = font.bounds(text, point, heading, gap);
                    let Some(covering_cost) = self.cost_of_covering(&bounds) else { continue };
                    if choice_cost + covering_cost < least_cost {
                        least_cost = choice_cost + covering_cost;
                        let anchor = Anchor::of(heading);
                        cheapest = Some(Label { bounds, anchor, text: text.into(), font });
                    }
                }
            }
        }
        cheapest
    }

    /// The cost of all the labels and of the worst line under `bounds`, if a label may go there.
    fn cost_of_covering(&self, bounds: &Rect) -> Option<f64> {
        let room = Rect { top: 0.0, right: self.size.width.into(), ..self.plot };
        if !room.contains(bounds) || self.reserved.iter().any(|place| place.overlaps(bounds)) {
            return None;
        }
        let mut cost: f64 = 0.0;
        for &(segment, obstacle) in &self.obstacles {
            if bounds.clip(segment).is_some() {
                cost = cost.max(cost_of_crossing(obstacle));
            }
        }
        for label in self.labels.iter().filter(|label| label.collides(bounds)) {
            cost += if label.font.is_bold { ON_BOLD_LABEL } else { ON_PLAIN_LABEL };
        }
        Some(cost)
    }
}

fn cost_of_crossing(obstacle: Obstacle) -> f64 {
    match obstacle {
        Obstacle::ThinLine => ACROSS_THIN_LINE,
        Obstacle::MovingTaxLine => ACROSS_MOVING_TAX_LINE,
        Obstacle::FixedTaxLine => ACROSS_FIXED_TAX_LINE,
        Obstacle::WallOrMark => ACROSS_WALL_OR_MARK,
    }
}
