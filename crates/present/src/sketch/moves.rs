//! Moves, drawn on a position.

use super::layout::SketchLayout;
use crate::shape::{Ink, Pen, Point, Rect, Shape};
use rules::{Action, MoveKind};

/// From `skip` pixels past `from` to a head at `to`.
fn arrow(from: Point, to: Point, skip: f64, pen: Pen) -> Vec<Shape> {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let (start, neck) =
        ((from.0 + skip * x, from.1 + skip * y), (to.0 - 11.0 * x, to.1 - 11.0 * y));
    let head = vec![to, (neck.0 + 6.5 * y, neck.1 - 6.5 * x), (neck.0 - 6.5 * y, neck.1 + 6.5 * x)];
    let line = |pen| Shape::Path { points: vec![start, neck], pen, key: None };
    vec![
        line(Pen::new(Ink::Paper, pen.width + 2.5)),
        line(pen),
        Shape::Polygon { points: head, fill: pen.ink },
    ]
}

/// The two players' moves stand a little apart, so that neither hides the other.
pub(super) fn drawn(action: &Action, layout: &SketchLayout) -> Vec<Shape> {
    let (ink, aside) = (Ink::of(action.player), action.player.pick(-5.0, 5.0));
    let (pen, [from, to]) =
        (Pen::new(ink, 3.5), [action.from, action.to].map(|it| layout.centre(it)));
    let shifted = |(x, y): Point| (x + aside, y + aside);
    match action.kind {
        // Not round, so that it is not taken for a stone.
        MoveKind::Place if from == to => {
            let ((x, y), rise) = ((from.0 + 1.6 * aside, from.1), action.player.pick(-6.0, 6.0));
            vec![Shape::Polygon {
                points: vec![(x, y + rise), (x - 6.5, y - rise), (x + 6.5, y - rise)],
                fill: ink,
            }]
        }
        // Short and thin, so that it is not taken for a piece, and stands clear of the next.
        MoveKind::Place => {
            let middle = Rect::around((from.0.midpoint(to.0), from.1.midpoint(to.1)), 4.5);
            let bounds = middle.grown(0.28 * (to.0 - from.0), 0.28 * (to.1 - from.1));
            vec![Shape::Tile { bounds, radius: 4.5, fill: ink, rim: Ink::Paper }]
        }
        MoveKind::Travel => arrow(shifted(from), shifted(to), 12.0, pen),
        MoveKind::Shoot(target) => {
            let ((x, y), turn) = (shifted(layout.centre(target)), shifted(to));
            let flight = Shape::Path {
                points: vec![turn, (x, y)],
                pen: Pen::new(ink, 1.8).dashed(4, 4),
                key: None,
            };
            let cross = [-6.0, 6.0].map(|it| Shape::Path {
                points: vec![(x - 6.0, y - it), (x + 6.0, y + it)],
                pen,
                key: None,
            });
            [vec![flight], arrow(shifted(from), turn, 12.0, pen), cross.into()].concat()
        }
        MoveKind::Slide | MoveKind::Topple(_) => {
            let y = from.1 + layout.radius + 13.0 + aside;
            let end = if let MoveKind::Topple(side) = action.kind {
                from.0 + side.pick(-21.0, 21.0)
            } else {
                to.0
            };
            arrow((from.0, y), (end, y), 0.0, pen)
        }
        MoveKind::Claim => {
            let radius = layout.radius + action.player.pick(4.0, 7.5);
            let points = super::springs::ring(32, (radius, radius)).into_iter().cycle().take(33);
            let points = points.map(|it| (from.0 + it.0, from.1 + it.1)).collect();
            let pen = Pen::new(ink, 2.6);
            vec![Shape::Path { points, pen: action.player.pick(pen, pen.dashed(5, 3)), key: None }]
        }
    }
}
