//! Finds each label a place that is inside the frame, clear of the others, and off the lines.

use crate::canvas::Canvas;
use crate::scene::{Anchor, Font, Ink, Point, Rect, Shape};
use thermograph::{Number, Player};
use thermograph_report::words;

/// A direction from the point that a label is about, with y running down.
pub(crate) type Heading = (i8, i8);

/// Away from the mast, on `player`'s side, and then the other ways.
pub(crate) fn outwards(player: Player, rise: i8) -> [Heading; 8] {
    let (out, other) = (player.pick(-1, 1), if rise == 0 { -1 } else { 0 });
    [(out, rise), (out, other), (out, 1), (-out, rise), (-out, other), (-out, 1), (0, -1), (0, 1)]
}

/// `number` for a label. Very long ones lose their middle; the page gives them in full.
pub(crate) fn short(number: &Number) -> String {
    let part = |digits: &str| {
        let digits: Vec<_> = digits.chars().collect();
        match digits.len() {
            ..=10 => digits.iter().collect::<String>(),
            length => digits[..4].iter().chain(&['…']).chain(&digits[length - 4..]).collect(),
        }
    };
    words::number(number).split('/').map(part).collect::<Vec<_>>().join("/")
}

impl Font {
    pub(crate) const TICK: Self = Self::plain(Ink::Muted);

    pub(crate) const fn plain(ink: Ink) -> Self {
        Self { ink, size: 13.0, bold: false }
    }

    pub(crate) const fn bold(ink: Ink) -> Self {
        Self { ink, size: 14.5, bold: true }
    }

    /// A little over the width in Helvetica and the fonts that stand in for it.
    pub(crate) fn width(self, text: &str) -> f64 {
        let ems = |character| match character {
            ' ' | '|' | '/' | ',' | '.' | ':' | 'i' | 'l' | 'j' | 't' | 'f' | '’' => 0.3,
            '{' | '}' | '(' | ')' | 'r' | '·' | '*' | '"' => 0.39,
            'm' | 'w' | 'A'..='Z' => 0.8,
            '0'..='9' | 'a'..='z' | '−' | '±' | '+' | '#' | '–' => 0.58,
            _ => 1.0,
        };
        text.chars().map(ems).sum::<f64>() * self.size * if self.bold { 1.07 } else { 1.0 }
    }

    /// The box of `text` when it lies `gap` pixels from `at`, towards `heading`.
    pub(crate) fn place(self, text: &str, at: Point, heading: Heading, gap: f64) -> (Rect, Anchor) {
        let (width, height) = (self.width(text), self.size * 1.2);
        let (dx, dy) = (f64::from(heading.0), f64::from(heading.1));
        let rise = if heading.0 == 0 { gap } else { gap * 0.45 };
        let centre = (at.0 + dx * (gap + width / 2.0), at.1 + dy * (rise + height / 2.0));
        let anchor = [Anchor::End, Anchor::Middle, Anchor::Start][(heading.0 + 1) as usize];
        (Rect::around(centre, 0.0).grown(width / 2.0, height / 2.0), anchor)
    }
}

impl Canvas {
    /// Sets `text` at a fixed place, unless that is taken or outside the figure.
    pub(crate) fn caption(&mut self, text: &str, font: Font, at: Point, heading: Heading) {
        let (bounds, anchor) = font.place(text, at, heading, 0.0);
        if self.whole().contains(&bounds) && !self.is_taken(&bounds) {
            self.texts.push(Shape::Text { bounds, anchor, text: text.into(), font });
        }
    }

    /// Labels `at` with the first of `wordings` that has a good place, or leaves it unlabelled.
    pub(crate) fn label(&mut self, wordings: &[&str], font: Font, at: Point, headings: &[Heading]) {
        if let Some(shape) = self.best_place(wordings, font, at, headings, false) {
            self.texts.push(shape);
        }
    }

    /// Like `label`, for one that must appear: it pushes others off the figure if it has to.
    pub(crate) fn insist(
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
        self.reserved.push(bounds.grown(3.0, 0.0));
    }

    fn is_taken(&self, bounds: &Rect) -> bool {
        self.texts.iter().any(|other| collides(other, bounds))
    }

    fn best_place(
        &self,
        wordings: &[&str],
        font: Font,
        at: Point,
        headings: &[Heading],
        may_evict: bool,
    ) -> Option<Shape> {
        const TOO_BAD: f64 = 40.0;
        let gaps = &[(10.0, 0.0), (22.0, 3.5), (42.0, 6.0)][..if may_evict { 3 } else { 2 }];
        let mut best = (if may_evict { f64::INFINITY } else { TOO_BAD }, None);
        for (rank, text) in wordings.iter().enumerate() {
            for (turn, &heading) in headings.iter().enumerate() {
                for &(gap, far) in gaps {
                    let (bounds, anchor) = font.place(text, at, heading, gap);
                    let mut cost = 9.0 * rank as f64 + turn as f64 + far;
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
                        best = (
                            cost,
                            Some(Shape::Text { bounds, anchor, text: (*text).into(), font }),
                        );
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

fn collides(shape: &Shape, with: &Rect) -> bool {
    matches!(shape, Shape::Text { bounds, .. } if bounds.grown(3.0, 0.0).overlaps(with))
}
