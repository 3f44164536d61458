//! What a slider moves: its line, the handle, and the readings where the line crosses the walls.

use crate::canvas::{Canvas, Mark};
use crate::labels::outwards;
use crate::shape::{Anchor, Font, Ink, Pen, Point, Shape};
use crate::text::short;
use std::ops::Range;
use thermograph::{Number, Piecewise, Player, Thermograph};

/// Within this many pixels of tax 0, about a label's height, the readings replace the stops.
const NEAR_ZERO: f64 = 22.0;
/// In a narrower plot, a handle that spelled out the tax would cover the readings.
const WIDE_PLOT: f64 = 400.0;
/// What it costs a reading to lie across the tax line: as much as all eight headings.
const ACROSS_THE_LINE: f64 = 8.0;

/// The part of a [`Scene`](crate::Scene) that depends on the tax.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) texts: Vec<Shape>,
    hidden: Vec<bool>,
}

impl Overlay {
    /// Whether the base's label with this index gives way.
    pub fn hides(&self, label: usize) -> bool {
        self.hidden.get(label) == Some(&true)
    }
}

/// What a figure shows at the slider's line, with the walls that it reads there. `stops` are the
/// indices of the stops' labels in the base. `Results` is a vertical line, on a chart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Gauge {
    None,
    Readings { of: Thermograph, pins: Vec<(Thermograph, Ink)>, stops: Range<usize> },
    Pair(Vec<(Thermograph, Ink)>),
    Tax,
    Ambient,
    Thumbnail(Thermograph),
    Results([(Piecewise, Ink); 2]),
}

impl Gauge {
    pub(crate) fn overlay(&self, base: &Canvas, tax: &Number, is_live: bool) -> Overlay {
        let mut canvas = base.clone();
        canvas.shapes.clear();
        let line = self.draw(&mut canvas, tax, is_live);
        // The line is the first shape. The backing goes just over it, and under the handle and dots.
        if !canvas.shapes.is_empty() {
            canvas.shapes.splice(1..1, canvas.texts.iter().filter_map(|it| backing(it, line)));
        }
        // The base's labels that are left come first, and are still in order.
        let mut texts = canvas.texts.iter().peekable();
        let hidden = base.texts.iter().map(|label| texts.next_if_eq(&label).is_none()).collect();
        let texts = texts.cloned().collect();
        Overlay { shapes: canvas.shapes, texts, hidden }
    }

    /// Gives the ends of the line.
    fn draw(&self, canvas: &mut Canvas, tax: &Number, is_live: bool) -> [Point; 2] {
        // Above the axis there is only mast, so a tax that is off the scale reads the same at its top.
        let height = &tax.min(canvas.y.high()).clone();
        let handle = |name: &str, is_roomy: bool| match (height < tax, is_live, is_roomy) {
            (true, ..) => format!("{name} {} ↑", short(tax)),
            (false, true, false) => "↕".into(),
            (false, true, true) => format!("{name} {} ↕", short(tax)),
            (false, false, _) => format!("{name} {}", short(tax)),
        };
        let mut line = canvas.level(height);
        match self {
            Self::None => {}
            Self::Readings { of, pins, stops } => {
                if (canvas.y.pixel(tax) - canvas.y.pixel(&Number::ZERO)).abs() < NEAR_ZERO {
                    canvas.texts.drain(stops.clone());
                }
                let is_roomy = canvas.plot.right - canvas.plot.left > WIDE_PLOT;
                canvas.tax_line(height, &handle("tax", is_roomy));
                for (pin, ink) in pins.iter().filter(|(pin, _)| pin.floor() <= tax) {
                    for player in Player::BOTH {
                        canvas.dot(&pin.walls[player], height, 5.0, *ink);
                    }
                }
                canvas.readings(of, height);
            }
            Self::Pair(sides) => {
                canvas.tax_line(
                    height,
                    &handle("tax", canvas.plot.right - canvas.plot.left > WIDE_PLOT),
                );
                for ((side, ink), radius) in sides.iter().zip([7.5, 5.0]) {
                    Player::BOTH
                        .iter()
                        .for_each(|&it| canvas.dot(&side.walls[it], height, radius, *ink));
                }
            }
            Self::Tax => canvas.tax_line(height, &handle("tax", true)),
            Self::Ambient => canvas.tax_line(height, &handle("ambient", false)),
            Self::Thumbnail(thermograph) => {
                canvas.path(&line, Pen::new(Ink::Strong, 1.3), None);
                for player in Player::BOTH.into_iter().filter(|_| *tax < thermograph.temperature) {
                    canvas.dot(&thermograph.walls[player], tax, 4.6, Ink::of(player));
                }
            }
            Self::Results(_) if tax > canvas.x.high() => {}
            Self::Results(results) => {
                line = [canvas.plot.top, canvas.plot.bottom].map(|y| (canvas.x.pixel(tax), y));
                canvas.path(&line, Pen::new(Ink::Muted, 1.3), None);
                for (result, ink) in results {
                    canvas.mark(canvas.point(tax, &result.at(tax)), Mark::Dot(5.5), *ink);
                }
            }
        }
        line
    }
}

/// Paper to lay over the line between `from` and `to`, if it would strike through `label`.
fn backing(label: &Shape, [from, to]: [Point; 2]) -> Option<Shape> {
    let Shape::Text { bounds, font, .. } = label else { return None };
    // The one paper-coloured label is on the handle, which covers the line already.
    let (start, end) = bounds.grown(1.0, 1.0).clip(from, to).filter(|_| font.ink != Ink::Paper)?;
    Some(Shape::Path { points: vec![start, end], pen: Pen::new(Ink::Paper, 3.0), key: None })
}

impl Canvas {
    fn dot(&mut self, wall: &Piecewise, tax: &Number, radius: f64, ink: Ink) {
        self.mark(self.point(&wall.at(tax), tax), Mark::Dot(radius), ink);
    }

    /// The line at `tax`, with a handle at its end that bears `caption`.
    fn tax_line(&mut self, tax: &Number, caption: &str) {
        let ([from, to], font) = (self.level(tax), Font::bold(Ink::Paper));
        if !self.shows(from) {
            return;
        }
        self.shapes.push(Shape::TaxLine { from, to });
        self.obstacles.push((from, to, ACROSS_THE_LINE));
        let (bounds, _) = font.place(caption, (self.whole().right - 13.0, to.1), (-1, 0), 0.0);
        let pill = bounds.grown(11.0, 4.5);
        if self.whole().contains(&pill) {
            self.reserve(pill);
            self.shapes.push(Shape::Pill { bounds: pill });
            let (bounds, anchor) = (bounds.grown(8.0, 0.0), Anchor::Middle);
            self.texts.push(Shape::Text { bounds, anchor, text: caption.into(), font });
        }
    }

    /// Marks each player's value where the line at `tax` crosses their wall.
    fn readings(&mut self, thermograph: &Thermograph, tax: &Number) {
        let values = Player::BOTH.map(|player| (player, thermograph.walls[player].at(tax)));
        let on_mast = values[0].1 == values[1].1;
        for (player, value) in &values {
            let ink = if on_mast { Ink::Strong } else { Ink::of(*player) };
            self.mark(self.point(value, tax), Mark::Dot(7.0), ink);
        }
        for (player, value) in &values {
            let (at, value) = (self.point(value, tax), short(value));
            let wordings = [&format!("{player} {value}"), &*value, &player.to_string()];
            let font = Font::bold(Ink::of(*player));
            self.required_label(&wordings, font, at, &outwards(*player, -1));
        }
    }
}
