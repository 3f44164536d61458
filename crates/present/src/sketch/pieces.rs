//! The board and its pieces, at any scale. Left's pieces are solid and Right's hollow, so that
//! colour is not the only cue.

use super::layout::SketchLayout;
use crate::shape::{Ink, Pen, Point, Rect, Shape};
use math::Player;
use rules::{Appearance, Cell, Diagram};

/// Outlines, in units of half a cell. The walker faces right.
const CROWN: &[Point] = &[
    (-0.52, 0.56),
    (-0.7, -0.4),
    (-0.3, -0.02),
    (0.0, -0.64),
    (0.3, -0.02),
    (0.7, -0.4),
    (0.52, 0.56),
];
const WALKER: &[Point] = &[(-0.66, -0.6), (0.2, -0.6), (0.76, 0.0), (0.2, 0.6), (-0.66, 0.6)];
const TILE: &[Point] = &[(-0.36, -0.8), (0.36, -0.8), (0.36, 0.8), (-0.36, 0.8)];

pub(super) struct Painter<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) layout: &'a SketchLayout,
    /// The layout's pixels are multiplied by this, and then the offset is added.
    pub(super) scale: f64,
    pub(super) offset: Point,
}

impl Painter<'_> {
    fn at(&self, cell: Cell) -> Point {
        let (x, y) = self.layout.centre(cell);
        (self.offset.0 + self.scale * x, self.offset.1 + self.scale * y)
    }

    fn is_graph(&self) -> bool {
        !self.layout.places.is_empty()
    }

    /// The squares, or the edges. `fill` may give a cell another ink than its own.
    pub(super) fn ground(&self, fill: impl Fn(Cell) -> Option<Ink>) -> Vec<Shape> {
        let is_blocked = |cell| self.diagram.appearance(cell) == Appearance::Blocked;
        let radius = self.scale * self.layout.radius;
        let edge = |&(a, b): &(usize, usize)| {
            let ink = if is_blocked((0, a)) || is_blocked((0, b)) { Ink::Grid } else { Ink::Muted };
            let pen = Pen::new(ink, (2.0 * self.scale).max(0.8));
            Shape::Path { points: vec![self.at((0, a)), self.at((0, b))], pen, key: None }
        };
        let cell = |cell: Cell| match self.is_graph() {
            true => fill(cell).map(|ink| Shape::circle(self.at(cell), radius + 5.0, ink, ink)),
            false => {
                let fill =
                    fill(cell).unwrap_or(if is_blocked(cell) { Ink::Muted } else { Ink::Paper });
                Some(Shape::Tile {
                    bounds: Rect::around(self.at(cell), radius),
                    radius: 0.0,
                    fill,
                    rim: Ink::Faint,
                })
            }
        };
        self.diagram
            .edges
            .iter()
            .map(edge)
            .chain(self.diagram.grid.cells().filter_map(cell))
            .collect()
    }

    pub(super) fn pieces(&self) -> Vec<Shape> {
        self.diagram.grid.cells().flat_map(|cell| self.piece(cell)).collect()
    }

    /// A domino, or a claimed vertex: a square, so that it is not taken for a tinted one.
    pub(super) fn laid(&self, player: Player, cells: [Cell; 2]) -> Vec<Shape> {
        let half = self.layout.radius - if self.is_graph() { 1.0 } else { 5.0 };
        let tile = |inset: f64, fill| {
            let [first, last] = cells.map(|it| Rect::around(self.at(it), half - inset));
            let bounds = Rect { right: last.right, bottom: last.bottom, ..first };
            Shape::Tile { bounds, radius: 0.37 * half - inset, fill, rim: Ink::of(player) }
        };
        let hollow = (player == Player::Right).then(|| tile(3.0, Ink::Paper));
        [tile(0.0, Ink::of(player))].into_iter().chain(hollow).collect()
    }

    fn piece(&self, cell: Cell) -> Vec<Shape> {
        let (look, at, radius) =
            (self.diagram.appearance(cell), self.at(cell), self.scale * self.layout.radius);
        let ink = look.owner().map_or(Ink::Green, Ink::of);
        let fill = if look.owner() == Some(Player::Right) { Ink::Paper } else { ink };
        let width = (3.0 * self.scale).max(1.1);
        let outlined = |outline: &[Point], facing: f64| {
            let points = Vec::from_iter(
                outline.iter().map(|it| (at.0 + facing * radius * it.0, at.1 + radius * it.1)),
            );
            let rim = [&points[..], &points[..2]].concat();
            vec![
                Shape::Polygon { points, fill },
                Shape::Path { points: rim, pen: Pen::new(ink, width), key: None },
            ]
        };
        // The rim of a circle has one width at every scale, which the radii allow for.
        let disc = |radius: f64| {
            let outer = Shape::circle(at, (radius - 0.9).max(0.8), fill, ink);
            [outer]
                .into_iter()
                .chain(
                    (fill != ink && radius > 8.0)
                        .then(|| Shape::circle(at, radius - 2.4, fill, ink)),
                )
                .collect()
        };
        match look {
            Appearance::Empty if self.is_graph() => {
                vec![Shape::circle(at, radius, Ink::Wash, Ink::Muted)]
            }
            Appearance::Blocked if self.is_graph() => {
                vec![Shape::circle(at, radius / 3.0, Ink::Grid, Ink::Grid)]
            }
            Appearance::Empty | Appearance::Blocked => Vec::new(),
            Appearance::Stone(_) => disc(0.72 * radius),
            Appearance::Tint(_) => disc(radius + 0.9),
            Appearance::Queen(_) => outlined(CROWN, 1.0),
            Appearance::Walker(player) => outlined(WALKER, player.pick(1.0, -1.0)),
            Appearance::Tile(_) => outlined(TILE, 1.0),
        }
    }
}
