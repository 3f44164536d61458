//! The parts that every picture of a thermograph has: walls, mast, apex and tax line.

use crate::axis::scaled;
use crate::canvas::{Canvas, Mark};
use crate::frame::Extent;
use crate::labels::{outwards, short};
use crate::scene::{Font, Ink, Pen, Rect, Shape};
use crate::{Axis, Scene, Size};
use thermograph::{Number, Player, Thermograph};
use thermograph_report::words;

pub(crate) const WALL: f64 = 3.4;

impl Canvas {
    /// The shading between the walls. It goes under the grid.
    pub(crate) fn wash(&mut self, thermograph: &Thermograph) {
        let [mut points, right] = Player::BOTH.map(|player| {
            self.trace(&thermograph.walls[player], self.y.low(), &thermograph.temperature)
        });
        points.extend(right.into_iter().rev());
        if points.len() > 2 {
            self.shapes.insert(0, Shape::Polygon { points, fill: Ink::Wash });
        }
    }

    pub(crate) fn wall(&mut self, thermograph: &Thermograph, player: Player, pen: Pen) {
        if thermograph.temperature > *self.y.low() {
            let points =
                self.trace(&thermograph.walls[player], self.y.low(), &thermograph.temperature);
            self.path(&points, pen, None);
        }
    }

    pub(crate) fn apex(&self, thermograph: &Thermograph) -> (f64, f64) {
        self.point(&thermograph.mean, (&thermograph.temperature).max(self.y.low()))
    }

    pub(crate) fn mast(&mut self, thermograph: &Thermograph, pen: Pen) {
        let (foot @ (x, y), top) = (self.apex(thermograph), self.plot.top);
        if y >= top && self.path(&[foot, (x, top)], pen, None).is_some() {
            let half = 1.7 * pen.width;
            let points =
                vec![(x, top - 2.0 * half + 2.0), (x + half, top + 2.0), (x - half, top + 2.0)];
            self.shapes.push(Shape::Polygon { points, fill: pen.ink });
        }
    }

    pub(crate) fn thermograph(&mut self, thermograph: &Thermograph, width: f64) {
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
        let (temperature, mean) = (short(&thermograph.temperature), short(&thermograph.mean));
        let wordings = if thermograph.temperature == Number::MINUS_ONE {
            vec![format!("the number {mean}"), mean]
        } else {
            let long = format!("temperature {temperature} · mean {mean}");
            vec![
                long,
                format!("temp. {temperature} · mean {mean}"),
                format!("{mean} at {temperature}"),
            ]
        };
        let wordings: Vec<_> = wordings.iter().map(String::as_str).collect();
        let headings = [(1, -1), (-1, -1), (1, 0), (-1, 0), (1, 1), (-1, 1)];
        // On the axis, the place beside the apex is the only one that a reading there can have.
        let (x, y) = self.apex(thermograph);
        let at = (x, y.min(self.plot.bottom - 26.0));
        self.label(&wordings, Font::bold(Ink::Strong), at, &headings);
    }

    /// The line at `height`, with a handle at its end if it has a `caption`.
    pub(crate) fn tax_line(&mut self, height: &Number, caption: Option<&str>) {
        let [from, to] = self.level(height);
        if !self.shows(from) {
            return;
        }
        self.shapes.push(Shape::TaxLine { from, to });
        self.obstacles.push((from, to, 8.0));
        let Some(caption) = caption else { return };
        let font = Font::bold(Ink::Paper);
        let at = (self.whole().right - 13.0, to.1);
        let (bounds, _) = font.place(caption, at, (-1, 0), 0.0);
        let pill = bounds.grown(11.0, 4.5);
        if self.whole().contains(&pill) {
            self.reserve(pill);
            self.shapes.push(Shape::Pill { bounds: pill });
            let (bounds, anchor) = (bounds.grown(8.0, 0.0), crate::scene::Anchor::Middle);
            self.texts.push(Shape::Text { bounds, anchor, text: caption.into(), font });
        }
    }

    /// The tax line, with each player's value marked where it crosses their wall.
    pub(crate) fn reading(&mut self, thermograph: &Thermograph, tax: &Number, is_live: bool) {
        let has_room = self.plot.right - self.plot.left > 400.0;
        let caption = match (has_room, is_live) {
            (false, true) => "↕".into(),
            (true, true) => format!("tax {} ↕", short(tax)),
            (_, false) => format!("tax {}", short(tax)),
        };
        self.tax_line(tax, Some(&caption));
        let values = Player::BOTH.map(|player| (player, thermograph.walls[player].at(tax)));
        let on_mast = values[0].1 == values[1].1;
        for (player, value) in &values {
            let ink = if on_mast { Ink::Strong } else { Ink::of(*player) };
            self.mark(self.point(value, tax), Mark::Dot(7.0), ink);
        }
        for (player, value) in &values {
            let (at, value) = (self.point(value, tax), short(value));
            self.insist(
                &[&format!("{player} {value}"), &value, &player.to_string()],
                Font::bold(Ink::of(*player)),
                at,
                &outwards(*player, -1),
            );
        }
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
    let [left, right] = Player::BOTH.map(|player| {
        let corners = thermograph.corners(player);
        let listed = corners.iter().take(LISTED);
        let listed = listed
            .map(|it| format!("{} at tax {}", words::number(&it.value), words::number(&it.tax)));
        let more = if corners.len() > LISTED { ", and on" } else { "" };
        format!("{player}’s wall: {}{more}.", listed.collect::<Vec<_>>().join(", "))
    });
    format!("Thermograph of {label}: temperature {temperature}, mean {mean}. {left} {right}")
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
    canvas.reading(thermograph, tax, true);
    canvas.finish(describe(label, thermograph))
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
    let plot = Rect {
        left: 0.0,
        top: 10.0,
        right: size.width.into(),
        bottom: f64::from(size.height) - 6.0,
    };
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
    if let Some(tax) = tax {
        canvas.path(&canvas.level(tax), Pen::new(Ink::Strong, 1.3), None);
        for player in Player::BOTH.into_iter().filter(|_| *tax < thermograph.temperature) {
            let at = canvas.point(&thermograph.walls[player].at(tax), tax);
            canvas.mark(at, Mark::Dot(4.6), Ink::of(player));
        }
    }
    canvas.finish(describe(label, thermograph))
}
