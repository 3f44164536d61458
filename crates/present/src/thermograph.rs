//! The parts that every picture of a thermograph has: walls, mast and apex.

use crate::axis::scaled;
use crate::band::means;
use crate::canvas::{Canvas, Mark};
use crate::frame::Extent;
use crate::overlay::Gauge;
use crate::shape::{Font, Ink, Pen, Rect, Shape};
use crate::text::short;
use crate::words;
use crate::{Axis, Scene, Size};
use math::{Interval, Number, Player};
use theory::Thermograph;

pub(crate) const WALL: f64 = 3.4;

impl Canvas {
    /// The shading between the walls. It goes under the grid.
    pub(crate) fn wash(&mut self, thermograph: &Thermograph) {
        for Interval { from, to } in thermograph.hills() {
            let [mut points, right] =
                Player::BOTH.map(|player| self.trace(&thermograph.walls[player], &from, &to));
            points.extend(right.into_iter().rev());
            if points.len() > 2 {
                self.shapes.insert(0, Shape::Polygon { points, fill: Ink::Wash });
            }
        }
    }

    pub(crate) fn wall(&mut self, thermograph: &Thermograph, player: Player, pen: Pen) {
        for Interval { from, to } in thermograph.hills() {
            self.path(&self.trace(&thermograph.walls[player], &from, &to), pen, None);
        }
    }

    pub(crate) fn apex(&self, thermograph: &Thermograph) -> (f64, f64) {
        self.point(
            &thermograph.mean,
            (&thermograph.temperature).max(thermograph.floor()).max(self.y.low()),
        )
    }

    pub(crate) fn mast(&mut self, thermograph: &Thermograph, pen: Pen) {
        let (mast, mut foot) = (&thermograph.walls.left, thermograph.floor().clone());
        for hill in thermograph.hills() {
            if foot < hill.from {
                self.path(&self.trace(mast, &foot, &hill.from), pen, None);
            }
            foot = hill.to;
        }
        if let Some((x, top)) = self.path(&self.trace(mast, &foot, self.y.high()), pen, None) {
            let half = 1.7 * pen.width;
            let points =
                vec![(x, top - 2.0 * half + 2.0), (x + half, top + 2.0), (x - half, top + 2.0)];
            self.shapes.push(Shape::Polygon { points, fill: pen.ink });
        }
    }

    /// The walls and the mast in one pen, to be compared with others. A band has both its edges.
    pub(crate) fn companion(&mut self, thermograph: &Thermograph, pen: Pen) {
        for edge in [thermograph].into_iter().chain(thermograph.high.as_deref()) {
            Player::BOTH.into_iter().for_each(|player| self.wall(edge, player, pen));
            self.mast(edge, pen);
        }
    }

    pub(crate) fn thermograph(&mut self, thermograph: &Thermograph, width: f64) {
        if !thermograph.is_exact() {
            return self.band(thermograph, width);
        }
        self.wash(thermograph);
        for player in Player::BOTH {
            self.wall(thermograph, player, Pen::new(Ink::of(player), width));
        }
        self.mast(thermograph, Pen::new(Ink::Strong, width));
        if thermograph.temperature >= *self.y.low() && thermograph.temperature != Number::MINUS_ONE
        {
            self.mark(self.apex(thermograph), Mark::Dot(width + 2.4), Ink::Strong);
        }
    }

    pub(crate) fn label_apex(&mut self, thermograph: &Thermograph) {
        if !thermograph.is_exact() {
            return self.label_band(thermograph);
        }
        let (temperature, mean) = (short(&thermograph.temperature), short(&thermograph.mean));
        let wordings = if thermograph.temperature == Number::MINUS_ONE {
            vec![format!("the number {mean}"), mean]
        } else {
            let named = |name| format!("{name} {temperature} · {} {mean}", words::mean());
            vec![
                named(words::temperature()),
                named(words::by_players("temp.", "move")),
                format!("{mean} at {temperature}"),
            ]
        };
        let wordings: Vec<_> = wordings.iter().map(String::as_str).collect();
        let headings = [(1, -1), (-1, -1), (1, 0), (-1, 0), (1, 1), (-1, 1)];
        // Stay a line above the axis, to leave room for the readings at the lowest tax.
        let (x, y) = self.apex(thermograph);
        let at = (x, y.min(self.plot.bottom - 26.0));
        self.label(&wordings, Font::bold(Ink::Strong), at, &headings);
    }
}

/// The thermograph in words, for those who cannot see the picture.
pub(crate) fn describe(label: &str, thermograph: &Thermograph) -> String {
    const LISTED: usize = 12;
    let (temperature, mean) =
        (words::number(&thermograph.temperature), words::number(&thermograph.mean));
    if thermograph.temperature == Number::MINUS_ONE {
        return format!("Thermograph of {label}, the number {mean}: a bare mast.");
    }
    if !thermograph.is_exact() {
        return format!(
            "Thermograph of {label}: a band, with {} {}.",
            words::mean(),
            means(thermograph)
        );
    }
    let [left, right] = Player::BOTH.map(|player| {
        let corners = thermograph.corners(player);
        let listed = corners.iter().take(LISTED);
        let listed = listed
            .map(|it| format!("{} at tax {}", words::number(&it.value), words::number(&it.tax)));
        let more = if corners.len() > LISTED { ", and on" } else { "" };
        format!(
            "{player}’s wall: {}{more}.",
            listed.collect::<Vec<_>>().join(", "),
            player = words::name(player)
        )
    });
    let (height, worth) = (words::temperature(), words::mean());
    format!("Thermograph of {label}: {height} {temperature}, {worth} {mean}. {left} {right}")
}

/// A thermograph with axes up to the tax `top`, read at `tax`.
pub fn outline(
    label: &str,
    thermograph: &Thermograph,
    size: Size,
    top: &Number,
    tax: &Number,
) -> Scene {
    let mut canvas = Extent::new(thermograph, Number::ZERO, top.clone()).canvas(size, "tax");
    canvas.thermograph(thermograph, WALL);
    canvas.label_apex(thermograph);
    let of = thermograph.clone();
    let gauge = Gauge::Readings { of, pins: Vec::new(), stops: 0..0, lit: None };
    canvas.finish(describe(label, thermograph)).with_gauge(gauge, Some(tax), true)
}

/// A small thermograph to stand in a row with others, all up to the tax `top` and with values
/// `span` wide.
pub fn thumbnail(
    label: &str,
    thermograph: &Thermograph,
    size: Size,
    (top, span): (&Number, &Number),
    tax: Option<&Number>,
) -> Scene {
    let bottom = f64::from(size.height) - 6.0;
    let plot = Rect { left: 0.0, top: 10.0, right: size.width.into(), bottom };
    let values =
        Extent::new(thermograph, Number::ZERO, top.clone()).values(&scaled(span, 1.25), &plot);
    let taxes = Axis::new(Number::ZERO, top.clone(), (plot.bottom, plot.top));
    let mut canvas = Canvas::new(size, plot, values, taxes);
    for tick in canvas.y.ticks(26.0) {
        let ink = if tick.is_zero() { Ink::Muted } else { Ink::Grid };
        let level = canvas.level(&tick);
        canvas.path(&level, Pen::new(ink, 1.0), None);
        if tax.is_some() && tick.is_positive() {
            canvas.caption(&short(&tick), Font { size: 10.5, ..Font::TICK }, level[0], (1, 0));
        }
    }
    canvas.thermograph(thermograph, 2.2);
    canvas.finish(describe(label, thermograph)).with_gauge(
        Gauge::Thumbnail(thermograph.clone()),
        tax,
        true,
    )
}
