//! The line across a thermograph at the slider's tax, with its handle.

use crate::scene::{Anchor, Canvas, Font, Gauge, Ink, Label, Mark, Medium, Obstacle};
use crate::scene::{Point, Rect, Segment, Shape};
use math::{Number, Piecewise, Player};
use theory::Thermograph;

/// The radius of the knob on a line that can be dragged, and of the ends of a caption's ground.
const HANDLE_RADIUS: f64 = 11.0;
const HANDLE_FONT: Font = Font::bold(Ink::Paper);

/// A gauge that is the line and nothing more.
pub(crate) struct BareLine {
    /// What the slider sets: "tax" or "ambient".
    pub name: &'static str,
    /// The walls that the handle keeps off.
    pub clear_of: Option<Thermograph>,
}

impl Gauge for BareLine {
    fn draw(&self, canvas: &mut Canvas, tax: &Number, medium: Medium) -> Option<Segment> {
        draw(canvas, self.name, tax, medium, self.clear_of.as_slice())
    }
}

/// Above the axis there is only mast, so a tax that is off the scale reads the same at its top.
pub(crate) fn drawn_height(canvas: &Canvas, tax: &Number) -> Number {
    tax.min(canvas.y.high()).clone()
}

/// Draws the line at `tax`, if that is not below the plot. It ends in a knob, or in a caption at
/// an end that is clear of `walls`.
pub(crate) fn draw(
    canvas: &mut Canvas,
    name: &str,
    tax: &Number,
    medium: Medium,
    walls: &[Thermograph],
) -> Option<Segment> {
    let height = drawn_height(canvas, tax);
    let line = canvas.level(&height);
    if !canvas.shows(line[0]) {
        return Some(line);
    }
    canvas.shapes.push(Shape::TaxLine(line));
    canvas.obstacles.push((line, Obstacle::MovingTaxLine));
    if height == *tax && medium == Medium::Screen {
        let knob = at_right_end(canvas, line, HANDLE_RADIUS);
        draw_handle(canvas, knob, "↕".into());
    } else {
        let arrow = if height < *tax { " ↑" } else { "" };
        let caption = format!("{name} {}{arrow}", canvas.short(tax));
        let bounds = place_of_caption(canvas, &caption, &height, walls);
        draw_handle(canvas, bounds, caption);
    }
    Some(line)
}

/// Marks where the line at `tax` crosses `wall`.
pub(crate) fn dot(canvas: &mut Canvas, wall: &Piecewise, tax: &Number, radius: f64, ink: Ink) {
    canvas.mark(canvas.point_on(wall, tax), Mark::Dot(radius), ink);
}

fn at_right_end(canvas: &Canvas, [_, end]: Segment, half_width: f64) -> Rect {
    let x = (f64::from(canvas.size.width) - 1.0 - half_width).min(end.x + HANDLE_RADIUS);
    Rect::centred(Point::new(x, end.y), half_width, HANDLE_RADIUS)
}

fn place_of_caption(canvas: &Canvas, caption: &str, tax: &Number, walls: &[Thermograph]) -> Rect {
    let line = canvas.level(tax);
    let half_width = HANDLE_FONT.width(caption) / 2.0 + HANDLE_RADIUS;
    let right = at_right_end(canvas, line, half_width);
    let left = Rect::centred(line[0].moved(half_width, 0.0), half_width, HANDLE_RADIUS);
    let mut crossings = Vec::new();
    for thermograph in walls {
        crossings
            .extend(Player::BOTH.map(|player| canvas.point_on(&thermograph.walls[player], tax)));
    }
    let hides_a_wall = |place: Rect| {
        crossings.iter().any(|&crossing| place.grown(HANDLE_RADIUS, 0.0).contains_point(crossing))
    };
    if hides_a_wall(right) && !hides_a_wall(left) { left } else { right }
}

fn draw_handle(canvas: &mut Canvas, bounds: Rect, text: String) {
    if !canvas.size.bounds().contains(&bounds) {
        return;
    }
    canvas.reserve(bounds);
    let ink = Ink::Strong;
    canvas.shapes.push(Shape::Tile { bounds, radius: HANDLE_RADIUS, fill: ink, rim: ink });
    // What is left inside the padding is one line high.
    let bounds = bounds.grown(-3.0, -2.3);
    canvas.labels.push(Label { bounds, anchor: Anchor::Middle, text, font: HANDLE_FONT });
}
