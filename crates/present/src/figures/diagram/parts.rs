//! The outlines of a position's independent parts.

use super::layout::{CELL, DiagramLayout};
use crate::scene::{Ink, Pen, Point, Shape};
use rules::{Cell, Diagram};

const INKS: [Ink; 3] = [Ink::Ochre, Ink::Green, Ink::Purple];
/// An outline runs this far from the centres of its cells, which is just inside their sides.
const REACH: f64 = CELL / 2.0 - 2.0;
/// The ways to a cell's neighbours, in rows down and columns across.
const NEIGHBOURS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The ink of the part with this index.
pub(super) fn ink(index: usize) -> Ink {
    INKS[index % INKS.len()]
}

pub(super) fn outline(
    diagram: &Diagram,
    layout: &DiagramLayout,
    cells: &[Cell],
    ink: Ink,
) -> Vec<Shape> {
    if layout.is_graph() {
        along_edges(diagram, layout, cells, ink)
    } else {
        round_cells(layout, cells, ink)
    }
}

/// A broad line along a part's edges, and a ring round each of its vertices.
fn along_edges(diagram: &Diagram, layout: &DiagramLayout, cells: &[Cell], ink: Ink) -> Vec<Shape> {
    let pen = Pen::new(ink, 7.0).faint();
    let mut shapes = Vec::new();
    for &(from, to) in &diagram.edges {
        let ends = [(0, from), (0, to)];
        if ends.iter().all(|end| cells.contains(end)) {
            shapes.push(Shape::path(ends.map(|end| layout.centre(end)).into(), pen));
        }
    }
    for &cell in cells {
        shapes.push(Shape::path(vec![layout.centre(cell); 2], pen));
    }
    for &cell in cells {
        shapes.push(Shape::circle(layout.centre(cell), layout.radius + 1.5, ink, ink));
    }
    shapes
}

/// Each side of a part's cells that faces away from it.
fn round_cells(layout: &DiagramLayout, cells: &[Cell], ink: Ink) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for &cell @ (row, column) in cells {
        let has_neighbour = |down: isize, across: isize| {
            cells.contains(&(row.wrapping_add_signed(down), column.wrapping_add_signed(across)))
        };
        for (down, across) in NEIGHBOURS {
            if has_neighbour(down, across) {
                continue;
            }
            let middle = layout.centre(cell) + Point::new(across as f64, down as f64) * REACH;
            let along = Point::new(down as f64, across as f64);
            let ends = [-1, 1].map(|way| {
                // Where the part goes on, the side goes on too, to meet the next cell's outline.
                let goes_on = has_neighbour(way * across, way * down);
                middle + along * (way as f64 * if goes_on { CELL - REACH } else { REACH })
            });
            shapes.push(Shape::path(ends.into(), Pen::new(ink, 2.6)));
        }
    }
    shapes
}
