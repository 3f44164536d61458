//! The shapes that a census fills with pieces.

use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::geometry::orientation::Orientation;
use alloc::vec;
use alloc::vec::Vec;

/// A family of sets of cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Shapes {
    Rows,
    Rectangles,
    JoinedBySides,
    /// Joined by sides or by corners.
    JoinedByCorners,
}

/// Cells in reading order, which touch the top row and the left column.
pub(crate) type Shape = Vec<Cell>;

impl Shapes {
    /// Those of one cell, of two and so on, each once up to turns and reflections.
    pub(crate) fn by_size(self) -> impl Iterator<Item = Vec<Shape>> {
        let mut shapes = Vec::new();
        (1..).map(move |size| {
            shapes = self.of_size(size, &shapes);
            shapes.clone()
        })
    }

    /// `smaller` are those with one cell fewer.
    fn of_size(self, size: usize, smaller: &[Shape]) -> Vec<Shape> {
        match self {
            Self::Rows => vec![rectangle(1, size)],
            Self::Rectangles => {
                let heights = (1..=size.isqrt()).filter(|&rows| size.is_multiple_of(rows));
                heights.map(|rows| rectangle(rows, size / rows)).collect()
            }
            Self::JoinedBySides | Self::JoinedByCorners if size == 1 => vec![rectangle(1, 1)],
            Self::JoinedBySides | Self::JoinedByCorners => {
                let mut shapes = Vec::new();
                for shape in smaller {
                    self.for_each_with_one_more(shape, |larger| shapes.push(least_image(larger)));
                }
                shapes.sort_unstable();
                shapes.dedup();
                shapes
            }
        }
    }

    /// Visits `shape` with each cell that is joined to it, some more than once. The cells that are
    /// passed on are in no order, and may lie off the top row and the left column.
    pub(crate) fn for_each_with_one_more(self, shape: &[Cell], mut visit: impl FnMut(&[Cell])) {
        // The shape moves down and right, to leave room on every side.
        let mut cells: Vec<Cell> =
            shape.iter().map(|&(row, column)| (row + 1, column + 1)).collect();
        let mut rim: Vec<Cell> = cells.iter().flat_map(|&cell| Grid::neighbours(cell)).collect();
        if self == Self::JoinedByCorners {
            rim.extend(cells.iter().flat_map(|&cell| diagonal_neighbours(cell)));
        }
        for new_cell in rim {
            if !cells.contains(&new_cell) {
                cells.push(new_cell);
                visit(&cells);
                cells.pop();
            }
        }
    }
}

fn diagonal_neighbours((row, column): Cell) -> [Cell; 4] {
    [(row - 1, column - 1), (row - 1, column + 1), (row + 1, column - 1), (row + 1, column + 1)]
}

fn rectangle(rows: usize, columns: usize) -> Shape {
    (0..rows * columns).map(|index| (index / columns, index % columns)).collect()
}

/// The least of the eight turns and reflections of `cells`.
fn least_image(cells: &[Cell]) -> Shape {
    let frame = Rectangle::around(cells);
    let image = |orientation: Orientation| {
        let moved =
            |&cell: &Cell| orientation.apply(frame.relative(cell), frame.rows, frame.columns);
        let mut shape: Shape = cells.iter().map(moved).collect();
        shape.sort_unstable();
        shape
    };
    Orientation::all().map(image).min().expect("there are eight orientations")
}
