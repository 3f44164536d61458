//! Where the cells of a grid, a strip, a graph or a drawing are drawn.

use super::drawing_layout::DrawingLayout;
use super::springs;
use crate::scene::{Point, Rect, Size};
use math::Player;
use rules::{Cell, Diagram, Layout};

/// The pixels of a cell's side, and of the margin that holds the rulers.
pub(super) const CELL: f64 = 44.0;
pub(super) const MARGIN: f64 = 26.0;
/// A strip has two lines of hints below it, which take this much more than the margin.
const ROOM_FOR_HINTS: f64 = 10.0;
const HALF_HINT_HEIGHT: f64 = 8.0;

/// A vertex stands on a lattice whose rows and columns, numbered from 0, are `PITCH` pixels apart.
const LAST_ROW: usize = 25;
const LAST_COLUMN: usize = 40;
const PITCH: f64 = 10.0;
const HALF_LATTICE: Point =
    Point::new(LAST_COLUMN as f64 * PITCH / 2.0, LAST_ROW as f64 * PITCH / 2.0);
const LONGEST_EDGE: f64 = 76.0;
/// A graph with more vertices has smaller ones.
const FEW_VERTICES: usize = 16;
const MANY_VERTICES: usize = 100;
const VERTEX_RADIUS: f64 = 17.0;
const SMALL_VERTEX_RADIUS: f64 = 11.0;
const TINY_VERTEX_RADIUS: f64 = 9.0;
const MOST_IN_RING: usize = 40;
const VERTICES_IN_ROW: usize = 14;
/// Half the width of the button on the middle of an edge.
const EDGE_RADIUS: f64 = 14.0;
/// A new vertex has room enough if the square of its distance on the lattice from every other is this.
const ROOM_SQUARED: usize = 50;

/// The places of the cells of a position, in the pixels of its figure.
#[derive(Clone, Debug, PartialEq)]
pub struct DiagramLayout {
    pub size: Size,
    /// Half the side of a cell, or the radius of a vertex.
    pub radius: f64,
    /// For a graph, the place of each vertex on the lattice. Otherwise it is empty.
    pub places: Vec<Cell>,
    pub drawing: Option<DrawingLayout>,
    cells: Vec<Cell>,
}

impl DiagramLayout {
    /// A graph has its vertices at `places`, and a drawing its joints, if there is one for each.
    pub fn new(diagram: &Diagram, places: &[Cell]) -> Self {
        let grid = &diagram.grid;
        let cells: Vec<Cell> = grid.cells().collect();
        let below = match diagram.rules.description().layout {
            Layout::Grid => 0.0,
            Layout::Strip => ROOM_FOR_HINTS,
            Layout::Graph => return Self::of_graph(diagram, cells, places),
            Layout::Drawing => {
                let drawing = Some(DrawingLayout::new(diagram, places));
                let size = DrawingLayout::SIZE;
                return Self { size, radius: EDGE_RADIUS, places: Vec::new(), drawing, cells };
            }
        };
        let size = with_margins(grid.columns() as f64 * CELL, grid.rows() as f64 * CELL + below);
        Self { size, radius: CELL / 2.0, places: Vec::new(), drawing: None, cells }
    }

    fn of_graph(diagram: &Diagram, cells: Vec<Cell>, places: &[Cell]) -> Self {
        let radius = match cells.len() {
            0..=FEW_VERTICES => VERTEX_RADIUS,
            MANY_VERTICES.. => TINY_VERTEX_RADIUS,
            _ => SMALL_VERTEX_RADIUS,
        };
        let places_fit = places.len() == cells.len()
            && places.iter().all(|&(row, column)| row <= LAST_ROW && column <= LAST_COLUMN);
        let places = if places_fit { places.to_vec() } else { spread_out(diagram, radius) };
        Self {
            size: with_margins(2.0 * HALF_LATTICE.x, 2.0 * HALF_LATTICE.y),
            radius,
            places,
            drawing: None,
            cells,
        }
    }

    pub fn centre(&self, (row, column): Cell) -> Point {
        if let Some(drawing) = &self.drawing {
            return drawing.middle(column);
        }
        let in_margins = match self.places.get(column) {
            Some(&(row, column)) => Point::new(column as f64, row as f64) * PITCH,
            None => Point::new(column as f64 + 0.5, row as f64 + 0.5) * CELL,
        };
        in_margins.moved(MARGIN, MARGIN)
    }

    /// The cell that a pointer at `point` is on.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let gap = |cell @ (_, column): Cell| {
            if let Some(drawing) = &self.drawing {
                return drawing.distance(point, column);
            }
            let Point { x, y } = self.centre(cell) - point;
            x.abs().max(y.abs())
        };
        let &nearest =
            self.cells.iter().min_by(|&&one, &&other| gap(one).total_cmp(&gap(other)))?;
        (gap(nearest) <= CELL / 2.0).then_some(nearest)
    }

    /// Whether a pointer at `point` is on the hint for toppling the piece in `cell` to `side`.
    pub fn is_on_topple_hint(&self, point: Point, cell: Cell, side: Player) -> bool {
        let Point { x, y } = point - self.topple_hint(cell, side);
        x.abs() < self.radius && y.abs() < HALF_HINT_HEIGHT
    }

    /// The place on the lattice that is nearest to `point`.
    pub fn place_at(point: Point) -> Cell {
        let index = |pixel: f64| ((pixel - MARGIN) / PITCH).round() as usize;
        (index(point.y).min(LAST_ROW), index(point.x).min(LAST_COLUMN))
    }

    /// A place with room for one more vertex, as near the middle as may be.
    pub fn free_place(&self) -> Cell {
        let middle = (LAST_ROW / 2, LAST_COLUMN / 2);
        let crowding = |place: Cell| {
            let gaps = self.places.iter().map(|&vertex| distance_squared(place, vertex));
            ROOM_SQUARED - gaps.fold(ROOM_SQUARED, usize::min)
        };
        let lattice =
            (0..=LAST_ROW).flat_map(|row| (0..=LAST_COLUMN).map(move |column| (row, column)));
        let best = lattice.min_by_key(|&place| (crowding(place), distance_squared(place, middle)));
        best.unwrap_or(middle)
    }

    pub(super) fn is_graph(&self) -> bool {
        !self.places.is_empty()
    }

    /// The hint for the left side is in the first line below the strip, and the other in the second.
    pub(super) fn topple_hint(&self, cell: Cell, side: Player) -> Point {
        self.centre(cell).moved(0.0, self.radius + side.pick(10.0, 26.0))
    }

    /// The rectangle round all the cells.
    pub(super) fn bounds(&self) -> Rect {
        if let Some(drawing) = &self.drawing {
            return drawing.bounds();
        }
        let squares = self.cells.iter().map(|&cell| Rect::around(self.centre(cell), self.radius));
        squares.reduce(Rect::union).unwrap_or(Rect::around(Point::default(), 1.0))
    }
}

fn with_margins(width: f64, height: f64) -> Size {
    Size { width: (width + 2.0 * MARGIN) as u32, height: (height + 2.0 * MARGIN) as u32 }
}

fn distance_squared((row, column): Cell, (other_row, other_column): Cell) -> usize {
    row.abs_diff(other_row).pow(2) + column.abs_diff(other_column).pow(2)
}

fn place_in_rows(vertex: usize, count: usize) -> Cell {
    let row = vertex / VERTICES_IN_ROW;
    let last = VERTICES_IN_ROW - 1;
    let along = vertex % VERTICES_IN_ROW;
    let column = if row.is_multiple_of(2) { along } else { last - along };
    let last_row = (count - 1) / VERTICES_IN_ROW;
    (row * (LAST_ROW / last_row), column * (LAST_COLUMN / last))
}

/// Places for the vertices of a graph. One that is too long or too dense for springs goes round a ring,
/// or to and fro in rows.
fn spread_out(diagram: &Diagram, radius: f64) -> Vec<Cell> {
    let mut points = springs::relaxed(diagram);
    let mut bounds = Rect::around(Point::default(), 0.0);
    for &point in &points {
        bounds = bounds.union(Rect::around(point, 0.0));
    }
    let scale = LONGEST_EDGE
        .min(2.0 * HALF_LATTICE.x / bounds.width())
        .min(2.0 * HALF_LATTICE.y / bounds.height());
    for point in &mut points {
        *point = (*point - bounds.centre()) * scale;
    }
    let least_gap = 2.0 * radius + PITCH / 2.0;
    let is_crowded = (0..points.len()).any(|index| {
        points[..index].iter().any(|&other| points[index].distance(other) < least_gap)
    });
    if is_crowded && points.len() > MOST_IN_RING {
        return (0..points.len()).map(|vertex| place_in_rows(vertex, points.len())).collect();
    }
    if is_crowded {
        points = springs::ring(points.len(), HALF_LATTICE);
    }
    let middle = HALF_LATTICE.moved(MARGIN, MARGIN);
    points.into_iter().map(|point| DiagramLayout::place_at(middle + point)).collect()
}
