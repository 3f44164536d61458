//! One formula of a census against another.

use crate::axis::scaled;
use crate::canvas::{Canvas, plot_box};
use crate::shape::{Ink, Pen, Shape};
use crate::{Axis, Scene, Size};
use api::census::Plot;
use std::collections::HashSet;

/// The characters of a title that fit under the narrowest figure.
const LONGEST_TITLE: usize = 36;

/// A dot for each point, or a cross where the claim fails. A larger one has more rows.
pub fn plot(plot: &Plot, size: Size) -> Scene {
    let [(left, right), (low, high)] = [0, 1].map(|axis| {
        let along = || plot.points.iter().map(|it| &it.place[axis]);
        let [least, most] =
            [along().min(), along().max()].map(|it| it.cloned().unwrap_or_default());
        let margin = if least == most { 1.into() } else { scaled(&(&most - &least), 0.06) };
        (least - &margin, most + margin)
    });
    let [across, up] = plot.titles.each_ref().map(|title| {
        let dots = title.chars().nth(LONGEST_TITLE).map(|_| '…');
        title.chars().take(LONGEST_TITLE).chain(dots).collect::<String>()
    });
    let room = plot_box(size, &low, &high, 16.0);
    let axes = (
        Axis::new(left, right, (room.left, room.right)),
        Axis::new(low, high, (room.bottom, room.top)),
    );
    let mut canvas = Canvas::new(size, room, axes.0, axes.1);
    canvas.axes(&up);
    canvas.footnote(&across, Ink::Muted, 0);
    canvas.keep_as_blank();
    let (most, mut drawn) = (plot.points.first().map_or(1, |it| it.count) as f64, HashSet::new());
    for fails in [false, true] {
        for point in plot.points.iter().filter(|it| it.fails == fails) {
            let ((x, y), radius) = (
                canvas.point(&point.place[0], &point.place[1]),
                2.5 + 3.5 * (point.count as f64 / most).sqrt(),
            );
            if !drawn.insert((x as u32 / 2, y as u32 / 2, fails)) {
                continue;
            }
            let stroke = |rise: f64| Shape::Path {
                points: vec![(x - radius, y - rise), (x + radius, y + rise)],
                pen: Pen::new(Ink::Purple, 1.8),
                key: None,
            };
            match fails {
                true => canvas.shapes.extend([radius, -radius].map(stroke)),
                false => canvas.shapes.push(Shape::circle((x, y), radius, Ink::Green, Ink::Paper)),
            }
        }
    }
    canvas.finish(format!(
        "{up} against {across}, in {} points. The table lists the rows.",
        plot.points.len()
    ))
}
