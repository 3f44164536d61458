//! The plots that are not thermographs.

use crate::axis::scaled;
use crate::canvas::{Canvas, Mark, plot_box};
use crate::frame::common_top;
use crate::overlay::Gauge;
use crate::shape::{Font, Ink, Pen, Shape};
use crate::text::short;
use crate::words;
use crate::{Axis, Scene, Size};
use api::{Answered, Copies};
use math::{Number, Piecewise, Player};

pub(crate) const AROUND: [(i8, i8); 6] = [(-1, -1), (-1, 1), (1, -1), (1, 1), (0, -1), (0, 1)];

/// Axes from 0 to `right` across, and from `low` to `high` up.
pub(crate) fn chart(
    size: Size,
    right: Number,
    (low, high): (Number, Number),
    titles: [&str; 2],
) -> Canvas {
    let plot = plot_box(size, &low, &high, 16.0);
    let x = Axis::new(Number::ZERO, right, (plot.left, plot.right));
    let mut canvas = Canvas::new(size, plot, x, Axis::new(low, high, (plot.bottom, plot.top)));
    canvas.axes(titles[1]);
    canvas.footnote(titles[0], Ink::Muted, 0);
    canvas.keep_as_blank();
    canvas
}

/// The results of answering and of taking the switch, for ambients up to `top`.
pub fn crossing(answered: &Answered, size: Size, top: &Number, ambient: &Number) -> Scene {
    let lines: [(&str, &Piecewise, Pen); 2] = [
        ("answer", &answered.answering, Pen::new(Ink::Strong, 2.6)),
        ("take the switch", &answered.switching, Pen::new(Ink::Purple, 2.6).dashed(7, 6)),
    ];
    let values =
        || lines.iter().flat_map(|(_, line, _)| line.corners_to(top)).map(|corner| corner.value);
    let (low, high) = (values().min().unwrap_or_default(), values().max().unwrap_or_default());
    let margin = scaled(&(&high - &low), 0.12);
    let mut canvas =
        chart(size, top.clone(), (low - &margin, high + margin), ["ambient", "result"]);
    let mut ends = Vec::new();
    for (name, line, pen) in lines {
        let points: Vec<_> =
            line.corners_to(top).iter().map(|it| canvas.point(&it.tax, &it.value)).collect();
        ends.extend(canvas.path(&points, pen, None).map(|end| (name, pen.ink, end)));
    }
    let crossover = canvas.point(&answered.crossover, &answered.switching.at(&answered.crossover));
    canvas.mark(crossover, Mark::Diamond, Ink::Green);
    for (name, ink, end) in ends {
        canvas.label(&[name], Font::plain(ink), end, &AROUND);
    }
    let text = format!("crossover {}", short(&answered.crossover));
    let headings = [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1)];
    canvas.label(&[&text], Font::plain(Ink::Green), crossover, &headings);
    let gauge = Gauge::Results(lines.map(|(_, line, pen)| (line.clone(), pen.ink)));
    let description =
        format!("The results of answering and of taking the switch, which part at the {text}.");
    canvas.finish(description).with_gauge(gauge, Some(ambient), true)
}

/// The stops of n copies less n times the mean, in the band that the temperature allows.
pub fn copies(copies: &Copies, size: Size) -> Scene {
    let bound = copies.temperature.clone().max(Number::ZERO);
    let top = common_top([&bound]);
    let right = Number::from(copies.excess.len().max(1) as i64);
    let mut canvas = chart(
        size,
        right,
        (-&top, top),
        ["copies, n", words::by_players("stop − n × mean", "stop − n × count")],
    );
    let [upper, lower] = [bound.clone(), -&bound].map(|edge| canvas.level(&edge));
    let band = vec![upper[0], upper[1], lower[1], lower[0]];
    canvas.shapes.insert(0, Shape::Polygon { points: band, fill: Ink::Wash });
    for (player, edge) in [(Player::Left, upper), (Player::Right, lower)] {
        canvas.path(&edge, Pen::new(Ink::Muted, 1.0).dashed(2, 4), None);
        let counts = (1_i64..).zip(&copies.excess);
        let points: Vec<_> =
            counts.map(|(count, excess)| canvas.point(&count.into(), &excess[player])).collect();
        let ink = Ink::of(player);
        canvas.path(&points, Pen::new(ink, 1.2), None);
        let (fill, rim) = (player.pick(ink, Ink::Paper), ink);
        let radius = if size.is_narrow() { 1.2 } else { 2.2 };
        canvas.shapes.extend(points.iter().map(|&centre| Shape::circle(centre, radius, fill, rim)));
        let (limit, rise) = (short(&player.gain(&bound)), player.pick(-1, 1));
        let text = format!(
            "{player} first: at {} {limit}",
            player.pick("most", "least"),
            player = words::name(player)
        );
        let end = (edge[1].0, edge[1].1 + 3.0 * f64::from(rise));
        canvas.caption(&text, Font::plain(ink), end, (-1, rise));
    }
    let (label, bound) = (&copies.label, short(&bound));
    canvas.finish(format!(
        "The stops of n copies of {label} stay within {bound} of n times its mean."
    ))
}
