//! What a slider moves: its line, the handle, and the readings where the line crosses the walls.

use crate::canvas::{Canvas, Mark};
use crate::labels::outwards;
use crate::shape::{Anchor, Font, Ink, Pen, Point, Rect, Shape};
use crate::text::{short, short_range};
use crate::thermograph::WALL;
use crate::tree::Drawing;
use crate::words::name;
use math::{Number, Piecewise, Player};
use std::ops::Range;
use std::sync::Arc;
use theory::Thermograph;

/// Within this many pixels of tax 0, about a label's height, the readings replace the stops.
const NEAR_ZERO: f64 = 22.0;
/// The radius of the handle on a line that can be dragged.
const KNOB: f64 = 11.0;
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
    Readings {
        of: Thermograph,
        pins: Vec<(Thermograph, Ink)>,
        stops: Range<usize>,
        lit: Option<Lit>,
    },
    Play(Arc<Drawing>),
    Pair(Vec<(Thermograph, Ink)>),
    Tax,
    Ambient(Thermograph),
    Thumbnail(Thermograph),
    Results([(Piecewise, Ink); 2]),
}

/// A player's wall, cut at the taxes where their line of best play changes.
pub(crate) type Lit = (Player, Vec<Number>);

impl Gauge {
    pub(crate) fn overlay(&self, base: &Canvas, tax: &Number, is_live: bool) -> Overlay {
        let mut canvas = base.clone();
        canvas.shapes.clear();
        let line = self.draw(&mut canvas, tax, is_live);
        // The line is the first shape. The backing goes just over it, and under the handle and dots.
        if let Some(line) = line.filter(|_| !canvas.shapes.is_empty()) {
            canvas.shapes.splice(1..1, canvas.texts.iter().filter_map(|it| backing(it, line)));
        }
        // The base's labels that are left come first, and are still in order.
        let mut texts = canvas.texts.iter().peekable();
        let hidden = base.texts.iter().map(|label| texts.next_if_eq(&label).is_none()).collect();
        let texts = texts.cloned().collect();
        Overlay { shapes: canvas.shapes, texts, hidden }
    }

    /// Gives the ends of the line, if it has one.
    fn draw(&self, canvas: &mut Canvas, tax: &Number, is_live: bool) -> Option<[Point; 2]> {
        // Above the axis there is only mast, so a tax that is off the scale reads the same at its top.
        let height = &tax.min(canvas.y.high()).clone();
        let handle = |name: &str| match (height < tax, is_live) {
            (true, _) => Some(format!("{name} {} ↑", short(tax))),
            (false, true) => None,
            (false, false) => Some(format!("{name} {}", short(tax))),
        };
        let mut line = canvas.level(height);
        match self {
            Self::None => {}
            Self::Play(tree) => {
                tree.best_play(canvas, tax);
                return None;
            }
            Self::Readings { of, pins, stops, lit } => {
                if (canvas.y.pixel(tax) - canvas.y.pixel(&Number::ZERO)).abs() < NEAR_ZERO {
                    canvas.texts.drain(stops.clone());
                }
                canvas.tax_line(height, handle("tax"), &[of]);
                lit.iter().filter(|_| is_live).for_each(|lit| canvas.light(of, lit, height));
                for (pin, ink) in
                    pins.iter().filter(|(pin, _)| pin.floor() <= tax && pin.is_exact())
                {
                    for player in Player::BOTH {
                        canvas.dot(&pin.walls[player], height, 5.0, *ink);
                    }
                }
                canvas.readings(of, height);
            }
            Self::Pair(sides) => {
                canvas.tax_line(
                    height,
                    handle("tax"),
                    &Vec::from_iter(sides.iter().map(|it| &it.0)),
                );
                for ((side, ink), radius) in sides.iter().zip([7.5, 5.0]) {
                    Player::BOTH
                        .iter()
                        .for_each(|&it| canvas.dot(&side.walls[it], height, radius, *ink));
                }
            }
            Self::Tax => canvas.tax_line(height, handle("tax"), &[]),
            Self::Ambient(of) => canvas.tax_line(height, handle("ambient"), &[of]),
            Self::Thumbnail(thermograph) => {
                canvas.path(&line, Pen::new(Ink::Strong, 1.3), None);
                for player in Player::BOTH
                    .into_iter()
                    .filter(|_| *tax < thermograph.temperature && thermograph.is_exact())
                {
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
        Some(line)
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

    /// The line at `tax`. It ends in a knob, or in `caption` at an end that is clear of `walls`.
    fn tax_line(&mut self, tax: &Number, caption: Option<String>, walls: &[&Thermograph]) {
        let ([from, to], font) = (self.level(tax), Font::bold(Ink::Paper));
        if !self.shows(from) {
            return;
        }
        self.shapes.push(Shape::TaxLine { from, to });
        self.obstacles.push((from, to, ACROSS_THE_LINE));
        let half = caption.as_ref().map_or(KNOB, |it| font.width(it) / 2.0 + KNOB);
        let right = (self.whole().right - 1.0 - half).min(to.0 + KNOB);
        let [last, first] =
            [right, from.0 + half].map(|x| Rect::around((x, to.1), 0.0).grown(half, KNOB));
        let is_clear = |place: &Rect| {
            let mut values =
                walls.iter().flat_map(|it| Player::BOTH.map(|side| it.walls[side].at(tax)));
            !values.any(|value| place.grown(KNOB, 0.0).contains_point(self.point(&value, tax)))
        };
        let bounds =
            if caption.is_some() && !is_clear(&last) && is_clear(&first) { first } else { last };
        if self.whole().contains(&bounds) {
            self.reserve(bounds);
            self.shapes.push(Shape::Tile {
                bounds,
                radius: KNOB,
                fill: Ink::Strong,
                rim: Ink::Strong,
            });
            let (text, anchor) = (caption.unwrap_or("↕".into()), Anchor::Middle);
            self.texts.push(Shape::Text { bounds: bounds.grown(-3.0, -2.3), anchor, text, font });
        }
    }

    /// Lights the stretch of a wall that one line of play holds at `tax`, and the bend it starts at.
    fn light(&mut self, thermograph: &Thermograph, (player, changes): &Lit, tax: &Number) {
        let (wall, next) = (&thermograph.walls[*player], changes.partition_point(|it| it <= tax));
        let Some(from) = changes[..next].last() else { return };
        if let Some(to) = changes.get(next) {
            let points = self.trace(wall, from, to);
            let middle = (from + to).half();
            let is_mast = wall.at(&middle) == thermograph.walls[player.opponent()].at(&middle);
            let ink = if is_mast { Ink::Strong } else { Ink::of(*player) };
            for pen in [Pen::new(Ink::Glow, 11.0), Pen::new(ink, WALL)] {
                self.shapes.push(Shape::Path { points: points.clone(), pen, key: None });
            }
            if next + 1 == changes.len() {
                self.shapes.push(Shape::circle(
                    self.point(&wall.at(to), to),
                    4.5,
                    Ink::Strong,
                    Ink::Strong,
                ));
            }
        }
        if next > 1 {
            let (at, ink) = (self.point(&wall.at(from), from), Ink::of(*player));
            let ink = if next == changes.len() { Ink::Strong } else { ink };
            self.shapes.extend(
                [(10.0, Ink::Glow), (4.5, ink)]
                    .map(|(size, ink)| Shape::circle(at, size, ink, ink)),
            );
        }
    }

    /// Marks each player's value where the line at `tax` crosses their wall.
    fn readings(&mut self, thermograph: &Thermograph, tax: &Number) {
        let bounds = |player| thermograph.edges().map(|edge| edge.walls[player].at(tax));
        let values = Player::BOTH.map(|player| (player, bounds(player)));
        let on_mast = values[0].1 == values[1].1;
        for (player, [low, high]) in &values {
            let ink = if on_mast { Ink::Strong } else { Ink::of(*player) };
            match low == high {
                true => self.mark(self.point(low, tax), Mark::Dot(7.0), ink),
                false => [low, high]
                    .into_iter()
                    .for_each(|it| self.mark(self.point(it, tax), Mark::Ring, ink)),
            }
        }
        for (player, [low, high]) in &values {
            let (at, value) = (self.point(player.pick(high, low), tax), short_range([low, high]));
            let wordings = [&format!("{} {value}", name(*player)), &*value, name(*player)];
            let font = Font::bold(Ink::of(*player));
            self.required_label(&wordings, font, at, &outwards(*player, -1));
        }
    }
}
