//! The moves of a tree: straight lines, and for a ko two arcs with arrowheads.

use super::captions;
use super::layout::{PlacedTree, RADIUS};
use crate::scene::{Canvas, Heading, Pen, Point, Shape};

/// The pixels between a node and the end of a move.
const CLEARANCE: f64 = 2.0;
/// A straight move ends this far, at most, to the parent's side of the top of its node.
const MOST_SIDESTEP: f64 = 9.0;
/// How far the arcs of a ko stand off the straight line, in pixels.
const KO_BOW: f64 = 11.0;
/// The straight pieces that an arc is drawn with.
const ARC_PIECES: u32 = 48;
/// The name of a move under a ruleset stands this far above its node.
const NAME_RISE: f64 = 12.0;

/// The move to the node `child` or, if it is a retake, the one back from there.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub child: usize,
    pub is_retake: bool,
}

pub(super) fn draw(canvas: &mut Canvas, placed: &PlacedTree, edge: Edge, pen: Pen) {
    let mut track = track(placed, edge);
    if placed.tree.nodes[edge.child].is_ko
        && let Some(&tip) = track.last()
    {
        let head_length = 7.0 + 1.2 * pen.width;
        let neck = track.iter().rposition(|point| point.distance(tip) >= head_length).unwrap_or(0);
        track.truncate(neck + 1);
        let base = track[neck];
        let barb = Point::new(tip.y - base.y, base.x - tip.x) * 0.5;
        let points = vec![tip, base + barb, base - barb];
        canvas.shapes.push(Shape::Polygon { points, fill: pen.ink });
    }
    canvas.path(&track, pen);
}

/// The point that the label of a move is about, and the headings for it.
pub(super) fn place_of_label(placed: &PlacedTree, edge: Edge) -> (Point, [Heading; 4]) {
    let (node, place) = placed.node(edge.child);
    let outwards = captions::side(node);
    let inwards = outwards.mirrored();
    // Such moves fan out too closely for a name to be told from its neighbour's halfway along.
    if node.action.is_some() && !node.is_ko {
        let above = Point::new(place.centre.x, place.bounds().top - NAME_RISE);
        return (above, [outwards, outwards.raised(), Heading::UP, inwards.raised()]);
    }
    let track = track(placed, edge);
    let middle = match track.len() {
        0 => Point::default(),
        count => track[(count - 1) / 2].midpoint(track[count / 2]),
    };
    if edge.is_retake {
        (middle, [inwards.lowered(), inwards, outwards.raised(), outwards])
    } else {
        (middle, [outwards.raised(), outwards, inwards.lowered(), inwards])
    }
}

fn track(placed: &PlacedTree, edge: Edge) -> Vec<Point> {
    let node = &placed.tree.nodes[edge.child];
    if !node.is_ko {
        return straight(placed, edge.child);
    }
    let parent = placed.centre(placed.tree.parent(edge.child));
    let child = placed.centre(edge.child);
    // The move that takes the ko bows outwards, and so the one back bows inwards.
    let bow = f64::from(captions::side(node).across) * KO_BOW;
    if edge.is_retake { arc(child, parent, bow) } else { arc(parent, child, bow) }
}

/// A parabola between two centres, without the parts that lie in their nodes.
fn arc(from: Point, to: Point, bow: f64) -> Vec<Point> {
    let along = to - from;
    let sideways = Point::new(along.y, -along.x);
    let relative_bow = bow / from.distance(to);
    let mut points = Vec::new();
    for piece in 0..=ARC_PIECES {
        let share = f64::from(piece) / f64::from(ARC_PIECES);
        let point =
            from.towards(to, share) + sideways * (4.0 * share * (1.0 - share) * relative_bow);
        if point.distance(from).min(point.distance(to)) > RADIUS + CLEARANCE {
            points.push(point);
        }
    }
    points
}

/// From the rim of the parent to the top of `child`. Aiming at the top keeps a long, flat move off
/// the nodes beside its end.
fn straight(placed: &PlacedTree, child: usize) -> Vec<Point> {
    let (node, place) = placed.node(child);
    let parent = placed.centre(placed.tree.parent(child));
    let top = place.centre.moved(0.0, -(place.half_size.y + CLEARANCE));
    let sidestep = ((parent.x - top.x) / 6.0).clamp(-MOST_SIDESTEP, MOST_SIDESTEP);
    // A circle falls away to either side of its top.
    let fall = if node.is_leaf { 0.0 } else { sidestep.abs() / 4.0 };
    let end = top.moved(sidestep, fall);
    vec![parent.towards(end, (RADIUS + CLEARANCE) / end.distance(parent)), end]
}
