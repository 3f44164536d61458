//! How a label is spelled, and how much room it takes.

use crate::shape::{Anchor, Font, Ink, Point, Rect};
use crate::words;
use math::Number;

/// A direction from the point that a label is about, with y running down.
pub(crate) type Heading = (i8, i8);

/// `number` for a label. Long runs of digits lose their middle; the page gives them in full.
pub(crate) fn short(number: &Number) -> String {
    short_range([number; 2])
}

/// Like [`short`], for a figure that is known to lie between `bounds`.
pub(crate) fn short_range(bounds: [&Number; 2]) -> String {
    let characters: Vec<_> = words::range(bounds).chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.flat_map(|run| match run {
        [a, b, c, d, _, _, _, .., w, x, y, z] => vec![a, b, c, d, &'…', w, x, y, z],
        whole => whole.iter().collect(),
    })
    .collect()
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
