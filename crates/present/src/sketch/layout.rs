//! Where the cells of a grid, a strip or a graph are drawn.

use super::springs;
use crate::Size;
use crate::shape::{Point, Rect};
use math::Player;
use rules::{Cell, Diagram, Layout};

/// The pixels of a cell's side, and of the margin that holds the rulers.
pub(super) const CELL: f64 = 44.0;
pub(super) const MARGIN: f64 = 26.0;
/// A strip has two lines of hints below it.
const ROOM_FOR_HINTS: f64 = 10.0;
/// A vertex stands on a lattice of so many rows and columns, which are this many pixels apart.
const LATTICE: Cell = (25, 40);
const PITCH: f64 = 10.0;
const LONGEST_EDGE: f64 = 76.0;
/// A graph with more vertices has smaller ones.
const FEW_VERTICES: usize = 16;

/// The places of the cells of a position, in the pixels of its figure.
#[derive(Clone, Debug, PartialEq)]
pub struct SketchLayout {
    /// The size of the figure.
    pub size: Size,
    /// Half the side of a cell, or the radius of a vertex.
    pub radius: f64,
    /// For a graph, the place of each vertex on a lattice.
    pub places: Vec<Cell>,
    pub(super) cells: Vec<Cell>,
}

impl SketchLayout {
    /// A graph has its vertices at `places`, if there is one for each.
    pub fn new(diagram: &Diagram, places: &[Cell]) -> Self {
        let (cells, grid) = (Vec::from_iter(diagram.grid.cells()), &diagram.grid);
        let size = |width: f64, height: f64| Size {
            width: (width + 2.0 * MARGIN) as u32,
            height: (height + 2.0 * MARGIN) as u32,
        };
        if diagram.rules.description().layout != Layout::Graph {
            let is_strip = diagram.rules.description().layout == Layout::Strip;
            let below = if is_strip { ROOM_FOR_HINTS } else { 0.0 };
            let size = size(grid.columns() as f64 * CELL, grid.rows() as f64 * CELL + below);
            return Self { size, radius: CELL / 2.0, places: Vec::new(), cells };
        }
        let radius = if cells.len() > FEW_VERTICES { 11.0 } else { 17.0 };
        let fit = places.len() == cells.len()
            && places.iter().all(|it| it.0 <= LATTICE.0 && it.1 <= LATTICE.1);
        let places = if fit { places.to_vec() } else { spread_out(diagram, radius) };
        Self {
            size: size(LATTICE.1 as f64 * PITCH, LATTICE.0 as f64 * PITCH),
            radius,
            places,
            cells,
        }
    }

    /// The middle of `cell`, across and down.
    pub fn centre(&self, (row, column): Cell) -> (f64, f64) {
        match self.places.get(column) {
            Some(place) => (MARGIN + PITCH * place.1 as f64, MARGIN + PITCH * place.0 as f64),
            None => (MARGIN + CELL * (column as f64 + 0.5), MARGIN + CELL * (row as f64 + 0.5)),
        }
    }

    /// The cell that a pointer at `point` is on.
    pub fn cell_at(&self, point: (f64, f64)) -> Option<Cell> {
        let gap = |cell: &Cell| {
            (self.centre(*cell).0 - point.0).abs().max((self.centre(*cell).1 - point.1).abs())
        };
        self.cells
            .iter()
            .copied()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .filter(|it| gap(it) <= CELL / 2.0)
    }

    /// The middle of the hint for toppling the piece in `cell` to `side`.
    pub(super) fn fall(&self, cell: Cell, side: Player) -> Point {
        let (x, y) = self.centre(cell);
        (x, y + self.radius + side.pick(10.0, 26.0))
    }

    /// Whether a pointer at `point` is on that hint.
    pub fn is_on_fall(&self, point: (f64, f64), cell: Cell, side: Player) -> bool {
        let (x, y) = self.fall(cell, side);
        (point.0 - x).abs() < self.radius && (point.1 - y).abs() < 8.0
    }

    /// The place on the lattice that is nearest to `point`.
    pub fn place_at(point: (f64, f64)) -> Cell {
        let index =
            |pixel: f64, most: usize| (((pixel - MARGIN) / PITCH).round() as usize).min(most);
        (index(point.1, LATTICE.0), index(point.0, LATTICE.1))
    }

    /// A place with room for one more vertex, as near the middle as may be.
    pub fn free_place(&self) -> Cell {
        const ROOM: usize = 50;
        let gap = |a: Cell, b: Cell| a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2);
        let crowding = |it: Cell| {
            ROOM.saturating_sub(
                self.places.iter().map(|&other| gap(it, other)).min().unwrap_or(ROOM),
            )
        };
        let all = (0..=LATTICE.0).flat_map(|row| (0..=LATTICE.1).map(move |column| (row, column)));
        all.min_by_key(|&it| (crowding(it), gap(it, (LATTICE.0 / 2, LATTICE.1 / 2))))
            .unwrap_or_default()
    }

    /// The rectangle round all the cells.
    pub(super) fn bounds(&self) -> Rect {
        let each = self.cells.iter().map(|&it| Rect::around(self.centre(it), self.radius));
        let both = |a: Rect, b: Rect| Rect {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        };
        each.reduce(both).unwrap_or(Rect::around((0.0, 0.0), 1.0))
    }
}

/// A graph that is too long or too dense for springs goes round a ring.
fn spread_out(diagram: &Diagram, radius: f64) -> Vec<Cell> {
    let (reach, points) = (
        (LATTICE.1 as f64 * PITCH / 2.0, LATTICE.0 as f64 * PITCH / 2.0),
        springs::relaxed(diagram),
    );
    let span = |of: fn(&Point) -> f64| {
        points.iter().map(of).fold((0.0_f64, 0.0_f64), |all, it| (all.0.min(it), all.1.max(it)))
    };
    let (across, down) = (span(|it| it.0), span(|it| it.1));
    let scale = LONGEST_EDGE
        .min(2.0 * reach.0 / (across.1 - across.0))
        .min(2.0 * reach.1 / (down.1 - down.0));
    let scaled = |it: &Point| {
        (scale * (it.0 - across.0.midpoint(across.1)), scale * (it.1 - down.0.midpoint(down.1)))
    };
    let points = Vec::from_iter(points.iter().map(scaled));
    let is_crowded = |(index, a): (usize, &Point)| {
        points[..index].iter().any(|b| (a.0 - b.0).hypot(a.1 - b.1) < 2.0 * radius + PITCH / 2.0)
    };
    let points = if points.iter().enumerate().any(is_crowded) {
        springs::ring(points.len(), reach)
    } else {
        points
    };
    points
        .iter()
        .map(|it| SketchLayout::place_at((MARGIN + reach.0 + it.0, MARGIN + reach.1 + it.1)))
        .collect()
}
