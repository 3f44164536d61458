//! Draws a thermograph: its walls, its mast and its apex, or the band that its walls lie in.

use crate::scene::{Canvas, Font, Heading, Ink, Mark, Pen, Point, Shape, short_range};
use crate::words::Wording;
use math::{Interval, Number, Piecewise, Player};
use std::iter::once;
use theory::Thermograph;

/// The width of a figure's main walls.
pub(crate) const WALL_WIDTH: f64 = 3.4;
/// The edges of a band are this share as wide as walls.
const BAND_EDGE: f64 = 0.6;
/// Half the width of the mast's arrowhead, in widths of the mast, and the pixels that they overlap.
const HALF_ARROWHEAD: f64 = 1.7;
const ARROWHEAD_OVERLAP: f64 = 2.0;
/// The radius of the apex's dot is this many pixels more than the walls' width.
const APEX_SWELL: f64 = 2.4;
/// The apex's label stays this far above the axis, to leave room for the readings at the lowest tax.
const LOWEST_APEX_LABEL: f64 = 26.0;
/// A band's label stands this far below the top of the plot.
const BAND_LABEL_DROP: f64 = 14.0;

const APEX_HEADINGS: [Heading; 6] = [
    Heading::RIGHT.raised(),
    Heading::LEFT.raised(),
    Heading::RIGHT,
    Heading::LEFT,
    Heading::RIGHT.lowered(),
    Heading::LEFT.lowered(),
];

/// The tax of the highest corner of `thermograph`, or of either edge of its band.
pub(crate) fn height(thermograph: &Thermograph) -> &Number {
    let [low, high] = thermograph.edges();
    (&low.temperature).max(&high.temperature)
}

/// `thermograph` itself, and the high edge too if it is a band.
pub(crate) fn distinct_edges(thermograph: &Thermograph) -> impl Iterator<Item = &Thermograph> {
    once(thermograph).chain(thermograph.high.as_deref())
}

/// The mean, or the range of a band's, for a label.
pub(crate) fn short_means(thermograph: &Thermograph, wording: Wording) -> String {
    short_range(thermograph.edges().map(|edge| &edge.mean), wording)
}

/// Where the mast starts, or where it enters the plot.
pub(crate) fn apex(canvas: &Canvas, thermograph: &Thermograph) -> Point {
    let tax = (&thermograph.temperature).max(thermograph.floor()).max(canvas.y.low());
    canvas.point(&thermograph.mean, tax)
}

/// The whole thermograph in the players' colours, with walls that are `width` pixels wide.
pub(crate) fn draw(canvas: &mut Canvas, thermograph: &Thermograph, width: f64) {
    if !thermograph.is_exact() {
        return draw_band(canvas, thermograph, width);
    }
    shade_between_walls(canvas, thermograph);
    for player in Player::BOTH {
        draw_wall(canvas, thermograph, player, Pen::new(Ink::of(player), width));
    }
    draw_mast(canvas, thermograph, Pen::new(Ink::Strong, width));
    let temperature = &thermograph.temperature;
    if temperature >= canvas.y.low() && *temperature != Number::MINUS_ONE {
        canvas.mark(apex(canvas, thermograph), Mark::Dot(width + APEX_SWELL), Ink::Strong);
    }
}

/// The walls and the mast in one pen, to be compared with others. A band has both its edges.
pub(crate) fn draw_companion(canvas: &mut Canvas, thermograph: &Thermograph, pen: Pen) {
    for edge in distinct_edges(thermograph) {
        draw_edge(canvas, edge, pen);
    }
}

/// The walls and the mast in one pen. Of a band, only the low edge is drawn.
pub(crate) fn draw_edge(canvas: &mut Canvas, edge: &Thermograph, pen: Pen) {
    for player in Player::BOTH {
        draw_wall(canvas, edge, player, pen);
    }
    draw_mast(canvas, edge, pen);
}

pub(crate) fn shade_between_walls(canvas: &mut Canvas, thermograph: &Thermograph) {
    for Interval { from, to } in thermograph.hills() {
        let mut points = canvas.trace(&thermograph.walls.left, &from, &to);
        points.extend(canvas.trace(&thermograph.walls.right, &from, &to).into_iter().rev());
        if points.len() > 2 {
            canvas.shade(points, Ink::Wash);
        }
    }
}

fn draw_wall(canvas: &mut Canvas, thermograph: &Thermograph, player: Player, pen: Pen) {
    for Interval { from, to } in thermograph.hills() {
        canvas.path(&canvas.trace(&thermograph.walls[player], &from, &to), pen);
    }
}

/// The mast is wherever the two walls are one, which with a ko can be under a hill too.
fn draw_mast(canvas: &mut Canvas, thermograph: &Thermograph, pen: Pen) {
    let mast = &thermograph.walls.left;
    let mut foot = thermograph.floor().clone();
    for hill in thermograph.hills() {
        if foot < hill.from {
            canvas.path(&canvas.trace(mast, &foot, &hill.from), pen);
        }
        foot = hill.to;
    }
    if let Some(top) = canvas.path(&canvas.trace_from(mast, &foot), pen) {
        let half = HALF_ARROWHEAD * pen.width;
        let corners = [top.moved(0.0, -2.0 * half), top.moved(half, 0.0), top.moved(-half, 0.0)];
        let points = corners.map(|corner| corner.moved(0.0, ARROWHEAD_OVERLAP)).into();
        canvas.shapes.push(Shape::Polygon { points, fill: pen.ink });
    }
}

/// Shades where each wall may lie. An edge is dashed, since the wall need not be on it.
fn draw_band(canvas: &mut Canvas, thermograph: &Thermograph, width: f64) {
    let [low, high] = thermograph.edges();
    for player in Player::BOTH {
        shade_between(canvas, &low.walls[player], &high.walls[player], Ink::Band);
        let solid = Pen::new(Ink::of(player), BAND_EDGE * width);
        let pen = player.pick(solid.dashed(8, 4), solid.dashed(3, 5));
        for edge in [low, high] {
            canvas.path(&canvas.trace_from(&edge.walls[player], &Number::ZERO), pen);
        }
    }
    shade_between(canvas, &low.walls.right, &high.walls.left, Ink::Wash);
}

fn shade_between(canvas: &mut Canvas, one: &Piecewise, other: &Piecewise, fill: Ink) {
    let mut points = canvas.trace_from(one, &Number::ZERO);
    points.extend(canvas.trace_from(other, &Number::ZERO).into_iter().rev());
    canvas.shade(points, fill);
}

/// Gives the temperature and the mean.
pub(crate) fn label_apex(canvas: &mut Canvas, thermograph: &Thermograph) {
    if !thermograph.is_exact() {
        return label_band(canvas, thermograph);
    }
    let wording = canvas.wording;
    let font = Font::bold(Ink::Strong);
    let Point { x, y } = apex(canvas, thermograph);
    let point = Point::new(x, y.min(canvas.plot.bottom - LOWEST_APEX_LABEL));
    let mean = canvas.short(&thermograph.mean);
    if thermograph.temperature == Number::MINUS_ONE {
        return canvas.label(&[&format!("the number {mean}"), &mean], font, point, &APEX_HEADINGS);
    }
    let temperature = canvas.short(&thermograph.temperature);
    let [long, short] = [wording.temperature(), wording.pick("temp.", "move")]
        .map(|name| format!("{name} {temperature} · {} {mean}", wording.mean()));
    let bare = format!("{mean} at {temperature}");
    canvas.label(&[&long, &short, &bare], font, point, &APEX_HEADINGS);
}

fn label_band(canvas: &mut Canvas, thermograph: &Thermograph) {
    let [low, high] = thermograph.edges().map(|edge| canvas.x.pixel(&edge.mean));
    let point = Point::new(low.midpoint(high), canvas.plot.top + BAND_LABEL_DROP);
    let means = short_means(thermograph, canvas.wording);
    let named = format!("{} {means}", canvas.wording.mean());
    let mut headings = vec![Heading::CENTRE];
    headings.extend(Heading::RIGHT.and_the_others());
    canvas.label(&[&named, &means], Font::bold(Ink::Strong), point, &headings);
}
