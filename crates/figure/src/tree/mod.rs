//! The game tree, with the line of best play as its overlay.

mod layout;

pub use layout::TreeLayout;

use crate::axis::ratio;
use crate::canvas::Canvas;
use crate::overlay::Gauge;
use crate::shape::{Anchor, Font, Ink, Pen, Point, Shape};
use crate::text::short;
use crate::{Scene, Size};
use layout::{CAPTION, RADIUS, SCORE, caption_side, captions};
use std::sync::Arc;
use thermograph::{Number, Player, Thermograph};
use thermograph_report::{Tree, words};

/// The pixels to one unit of a TikZ picture, which makes that about a centimetre.
const UNIT: u32 = 50;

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
            canvas.path(&drawing.edge(index, child), if is_grey[child] { grey } else { pen }, None);
        }
    }
    for (index, &is_grey) in is_grey.iter().enumerate() {
        if index == tree.opened && index > 0 {
            let ring =
                Shape::circle(drawing.layout.centres[index], RADIUS + 5.0, Ink::Paper, Ink::Strong);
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

    fn parent(&self, node: usize) -> usize {
        self.tree.nodes.iter().position(|it| it.children.contains(&node)).unwrap_or(0)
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
        for ((line, ink), rise) in lines.into_iter().zip([ink, Ink::Muted]).zip([16.0, 1.0]) {
            set(
                line,
                Font { ink, ..CAPTION },
                (x + f64::from(side) * (RADIUS + 6.0), y - rise),
                side,
            );
        }
        if node.is_folded {
            set("…".into(), Font::bold(Ink::Muted), (x, y + RADIUS + 9.0), 0);
        }
    }

    /// Names the moves under a ruleset, or else whose the first two are.
    fn label_moves(&self, canvas: &mut Canvas) {
        let first = &self.tree.nodes[0].children;
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let Some(mover) = node.mover() else { continue };
            let is_outermost = mover.pick(first.first(), first.last()) == Some(&index);
            let name = node.action.map(|action| action.to_string());
            if let Some(name) = name.or_else(|| is_outermost.then(|| words::name(mover).into())) {
                let (at, headings) = self.beside_edge(index, mover);
                canvas.label(&[&name], Font::plain(Ink::of(mover)), at, &headings);
            }
        }
    }

    fn beside_edge(&self, child: usize, mover: Player) -> (Point, [(i8, i8); 4]) {
        let ([from, to], out) = (self.edge(self.parent(child), child), mover.pick(-1, 1));
        (
            (from.0.midpoint(to.0), from.1.midpoint(to.1)),
            [(out, -1), (out, 0), (-out, 1), (-out, 0)],
        )
    }

    pub(crate) fn best_play(&self, canvas: &mut Canvas, tax: &Number) {
        let line = self.tree.line(self.starter, tax);
        for &child in &line.moves {
            canvas.path(
                &self.edge(self.parent(child), child),
                Pen::new(self.ink(child), 5.0),
                None,
            );
        }
        line.end.iter().for_each(|&end| self.node(canvas, end, Ink::Glow, false));
        for &child in &line.moves {
            let node = &self.tree.nodes[child];
            let Some(mover) = node.mover() else { continue };
            let (name, paid) = (words::name(mover), format!("pays {}", short(tax)));
            let who = node.action.map_or(name.into(), |action| action.to_string());
            let wordings = match tax.is_zero() {
                true => [who.clone(), who.clone(), who],
                false => [format!("{who} {paid}"), paid, short(tax)],
            };
            let (at, headings) = self.beside_edge(child, mover);
            // The move's plain name lies where this one goes.
            let is_own_name = |it: &Shape| {
                matches!(it, Shape::Text { bounds, font, anchor: Anchor::Start | Anchor::End, .. }
                    if font.ink == Ink::of(mover) && !font.bold && bounds.grown(24.0, 24.0).contains_point(at))
            };
            canvas.texts.retain(|it| !is_own_name(it));
            let font = Font { size: 13.5, ..Font::bold(Ink::of(mover)) };
            canvas.required_label(&wordings.each_ref().map(String::as_str), font, at, &headings);
        }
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
    let (mean, height) = (&thermograph.mean, &thermograph.temperature - thermograph.floor());
    let (base, rise) = (y + HALF - 1.0, if height.is_positive() { HILL } else { 0.0 });
    for player in Player::BOTH.into_iter().filter(|_| height.is_positive()) {
        let corners = thermograph.walls[player].corners_to(&thermograph.temperature);
        let point = |tax: &Number, value: &Number| {
            let up = ratio(&(tax - thermograph.floor()), &height);
            (x - HALF * ratio(&(value - mean), &height), base - HILL * up)
        };
        draw(corners.iter().map(|it| point(&it.tax, &it.value)).collect(), Ink::of(player));
    }
    draw(vec![(x, base - rise), (x, y - HALF - 2.0)], Ink::Strong);
}
