//! The game tree, with the line of best play as its overlay.

mod layout;
mod play;

pub use layout::TreeLayout;

use crate::axis::ratio;
use crate::band::height;
use crate::canvas::Canvas;
use crate::overlay::Gauge;
use crate::shape::{Font, Ink, Pen, Point, Shape};
use crate::text::short;
use crate::words;
use crate::{Scene, Size};
use api::Tree;
use layout::{RADIUS, SCORE, caption_font, caption_side, captions};
use math::{Corner, Number, Player};
use std::sync::Arc;
use theory::Thermograph;

/// The pixels to one unit of a TikZ picture, which makes that about a centimetre.
const UNIT: u32 = 50;
/// How far the arcs of a ko stand off the straight line, in pixels.
const KO_BOW: f64 = 11.0;
const ARC_STEPS: u32 = 48;

/// A tree that has been laid out, and who starts in it.
#[derive(Debug, PartialEq)]
pub(crate) struct Drawing {
    tree: Tree,
    layout: TreeLayout,
    starter: Player,
}

/// The tree, in at least `size`. Its overlay is best play from the opened node when `starter` starts.
pub fn tree(tree: &Tree, size: Size, starter: Player) -> Scene {
    let drawing = Drawing { layout: TreeLayout::new(tree, size), tree: tree.clone(), starter };
    let mut canvas = Canvas::without_axes(drawing.layout.size, UNIT, (0, 0));
    let mut is_grey = vec![false; tree.nodes.len()];
    for (index, node) in tree.nodes.iter().enumerate() {
        for &child in &node.children {
            is_grey[child] = is_grey[index] || tree.nodes[child].dropped.is_some();
            let pen = Pen::new(drawing.ink(child), 1.6);
            let grey = Pen { ink: Ink::Muted, faint: true, ..pen.dashed(4, 4) };
            drawing.draw_move(&mut canvas, (child, false), if is_grey[child] { grey } else { pen });
            if let Some(mover) = tree.nodes[child].mover().filter(|_| tree.nodes[child].is_ko) {
                drawing.draw_move(
                    &mut canvas,
                    (child, true),
                    Pen { ink: Ink::of(mover.opponent()), ..pen },
                );
            }
        }
    }
    for (index, &is_grey) in is_grey.iter().enumerate() {
        if index == tree.opened && index > 0 {
            let bounds = drawing.layout.bounds(index).grown(5.0, 5.0);
            let ring = match tree.nodes[index].diagram {
                Some(_) => Shape::Tile { bounds, radius: 10.0, fill: Ink::Paper, rim: Ink::Strong },
                None => Shape::circle(
                    drawing.layout.centres[index],
                    RADIUS + 5.0,
                    Ink::Paper,
                    Ink::Strong,
                ),
            };
            canvas.shapes.extend((!tree.nodes[index].is_leaf).then_some(ring));
        }
        drawing.node(&mut canvas, index, Ink::Paper, is_grey);
        drawing.label_node(&mut canvas, index, is_grey);
    }
    drawing.label_moves(&mut canvas);
    let description =
        format!("Game tree of {}, with {} nodes on show.", tree.nodes[0].label, tree.nodes.len());
    canvas.finish(description).with_gauge(Gauge::Play(Arc::new(drawing)), None, false)
}

impl Drawing {
    fn ink(&self, node: usize) -> Ink {
        self.tree.nodes[node].mover().map_or(Ink::Strong, Ink::of)
    }

    /// The move to `child` or, if it `is_retake`, the one back. The two of a ko are arcs, and the
    /// one that takes it bows outwards.
    fn track(&self, (child, is_retake): (usize, bool)) -> Vec<Point> {
        let (node, parent) = (&self.tree.nodes[child], self.tree.parent(child));
        if !node.is_ko {
            return self.edge(parent, child).into();
        }
        let ends = if is_retake { [child, parent] } else { [parent, child] };
        let [from, to] = ends.map(|end| self.layout.centres[end]);
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let bow = f64::from(caption_side(node)) * KO_BOW / run.hypot(rise);
        let point = |share: f64| {
            let aside = 4.0 * share * (1.0 - share) * bow;
            (from.0 + share * run + aside * rise, from.1 + share * rise - aside * run)
        };
        let is_clear = |it: &Point| {
            [from, to].iter().all(|end| (it.0 - end.0).hypot(it.1 - end.1) > RADIUS + 2.0)
        };
        (0..=ARC_STEPS)
            .map(|step| point(f64::from(step) / f64::from(ARC_STEPS)))
            .filter(is_clear)
            .collect()
    }

    fn draw_move(&self, canvas: &mut Canvas, way: (usize, bool), pen: Pen) {
        let mut track = self.track(way);
        if let Some(&tip) = track.last().filter(|_| self.tree.nodes[way.0].is_ko) {
            let length = 7.0 + 1.2 * pen.width;
            let back = track.iter().rposition(|it| (it.0 - tip.0).hypot(it.1 - tip.1) >= length);
            track.truncate(back.unwrap_or(0) + 1);
            let base = track[track.len() - 1];
            let (x, y) = (0.5 * (tip.1 - base.1), 0.5 * (base.0 - tip.0));
            let points = vec![tip, (base.0 + x, base.1 + y), (base.0 - x, base.1 - y)];
            canvas.shapes.push(Shape::Polygon { points, fill: pen.ink });
        }
        canvas.path(&track, pen, None);
    }

    /// From the rim of `parent` to the top of `child`.
    fn edge(&self, parent: usize, child: usize) -> [Point; 2] {
        let (from, mut to) = (self.layout.centres[parent], self.layout.centres[child]);
        let rim = |centre: Point, other: Point| {
            let share = (RADIUS + 2.0) / (other.0 - centre.0).hypot(other.1 - centre.1);
            (centre.0 + share * (other.0 - centre.0), centre.1 + share * (other.1 - centre.1))
        };
        // Aiming at the top keeps a long, flat edge off the nodes beside its end.
        to.1 -= self.layout.half_sizes[child].1 + 2.0;
        let towards = ((from.0 - to.0) / 6.0).clamp(-9.0, 9.0);
        to = (
            to.0 + towards,
            to.1 + if self.tree.nodes[child].is_leaf { 0.0 } else { towards.abs() / 4.0 },
        );
        [rim(from, to), to]
    }

    fn node(&self, canvas: &mut Canvas, index: usize, fill: Ink, is_grey: bool) {
        let (node, centre) = (&self.tree.nodes[index], self.layout.centres[index]);
        let rim = if is_grey || node.same_as.is_some() { Ink::Faint } else { Ink::Strong };
        if node.is_leaf {
            let rim = if index == self.tree.opened && index > 0 { rim } else { Ink::Faint };
            canvas.shapes.push(Shape::Tile {
                bounds: self.layout.bounds(index),
                radius: 6.0,
                fill,
                rim,
            });
        } else if let Some(diagram) = &node.diagram {
            let bounds = self.layout.bounds(index);
            canvas.shapes.push(Shape::Tile { bounds, radius: 6.0, fill, rim });
            canvas
                .shapes
                .extend(crate::sketch::fitted(diagram, bounds.grown(-4.0, -4.0), RADIUS).0);
        } else {
            canvas.shapes.push(Shape::circle(centre, RADIUS, fill, rim));
            miniature(canvas, &node.thermograph, centre, is_grey);
        }
    }

    fn label_node(&self, canvas: &mut Canvas, index: usize, is_grey: bool) {
        let (node, (x, y)) = (&self.tree.nodes[index], self.layout.centres[index]);
        let ink = if is_grey { Ink::Muted } else { Ink::Strong };
        canvas.reserved.push(self.layout.bounds(index).grown(2.0, 2.0));
        let mut set = |text: String, font: Font, at: Point, side: i8| {
            let (bounds, anchor) = font.place(&text, at, (side, 0), 0.0);
            canvas.reserved.push(bounds);
            canvas.texts.push(Shape::Text { bounds, anchor, text, font });
        };
        if node.is_leaf {
            set(short(&node.thermograph.mean), Font { ink, bold: !is_grey, ..SCORE }, (x, y), 0);
        }
        let side = caption_side(node);
        let lines = captions(&self.tree, index, self.layout.is_terse);
        let rises = if node.tepid_value.is_some() { [4.0; 2] } else { [16.0, 1.0] };
        for ((line, ink), rise) in lines.into_iter().zip([ink, Ink::Muted]).zip(rises) {
            set(
                line,
                Font { ink, ..caption_font(node) },
                (x + f64::from(side) * (self.layout.half_sizes[index].0 + 6.0), y - rise),
                side,
            );
        }
        if node.is_folded {
            set("…".into(), Font::bold(Ink::Muted), (x, y + RADIUS + 9.0), 0);
        }
    }

    /// Names the kos and the moves under a ruleset, or else whose the first two are.
    fn label_moves(&self, canvas: &mut Canvas) {
        let first = &self.tree.nodes[0].children;
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let Some(mover) = node.mover() else { continue };
            let is_outermost = mover.pick(first.first(), first.last()) == Some(&index);
            let (font, (at, headings)) = (Font::plain(Ink::of(mover)), self.beside((index, false)));
            if let Some(text) = node.action.map(|action| action.to_string()) {
                let (bounds, anchor) = font.place(&text, at, headings[0], 0.0);
                canvas.texts.push(Shape::Text { bounds, anchor, text, font });
            } else if node.is_ko || is_outermost {
                canvas.label(
                    &[if node.is_ko { "ko" } else { words::name(mover) }],
                    font,
                    at,
                    &headings,
                );
            }
        }
    }

    /// Where the label of a move goes.
    fn beside(&self, way: (usize, bool)) -> (Point, [(i8, i8); 4]) {
        let (track, out) = (self.track(way), caption_side(&self.tree.nodes[way.0]));
        // Such moves fan out too closely for a name to be told from its neighbour's halfway along.
        if self.tree.nodes[way.0].action.is_some() && !self.tree.nodes[way.0].is_ko {
            let ((x, _), top) = (self.layout.centres[way.0], self.layout.bounds(way.0).top);
            return ((x, top - 12.0), [(out, 0), (out, -1), (0, -1), (-out, -1)]);
        }
        let [from, to] = [(track.len().max(1) - 1) / 2, track.len() / 2]
            .map(|it| track.get(it).copied().unwrap_or_default());
        let mut headings = [(out, -1), (out, 0), (-out, 1), (-out, 0)];
        headings.rotate_left(if way.1 { 2 } else { 0 });
        ((from.0.midpoint(to.0), from.1.midpoint(to.1)), headings)
    }
}

/// The walls in a node's circle, on a scale of their own.
fn miniature(canvas: &mut Canvas, thermograph: &Thermograph, (x, y): Point, is_grey: bool) {
    const HALF: f64 = 11.0;
    const HILL: f64 = 13.0;
    let mut draw = |points, ink| {
        let pen = Pen { faint: is_grey, ..Pen::new(ink, 1.8) };
        canvas.shapes.push(Shape::Path { points, pen, key: None });
    };
    let (floor, top) = (thermograph.floor(), height(thermograph));
    let (height, middle) = (top - floor, thermograph.edges().map(|it| &it.mean));
    let middle = (middle[0] + middle[1]).half();
    let edges = [thermograph].into_iter().chain(thermograph.high.as_deref());
    let walls =
        edges.clone().flat_map(|edge| Player::BOTH.map(|it| (it, edge.walls[it].corners_to(top))));
    // A ko's walls may lean by more than one tax.
    let reaches = walls.clone().flat_map(|it| it.1).map(|corner| (corner.value - &middle).abs());
    let width = reaches.fold(height.clone(), Ord::max);
    let across = |value: &Number| {
        if width.is_zero() { x } else { x - HALF * ratio(&(value - &middle), &width) }
    };
    let (base, rise) = (y + HALF - 1.0, if height.is_positive() { HILL } else { 0.0 });
    for (player, corners) in walls.filter(|_| height.is_positive()) {
        let point =
            |it: Corner| (across(&it.value), base - HILL * ratio(&(it.tax - floor), &height));
        let is_mast = thermograph.hills().is_empty();
        draw(
            corners.into_iter().map(point).collect(),
            if is_mast { Ink::Strong } else { Ink::of(player) },
        );
    }
    for x in edges.map(|edge| across(&edge.mean)) {
        draw(vec![(x, base - rise), (x, y - HALF - 2.0)], Ink::Strong);
    }
}
