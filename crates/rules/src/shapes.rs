//! The shapes that a census fills with pieces.

use super::Cell;
use super::board::bounds;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::iter::successors;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shapes {
    Rows,
    Rectangles,
    JoinedBySides,
    JoinedByCorners,
}

type Shape = Vec<Cell>;

impl Shapes {
    /// Those of one cell, of two and so on, each once up to turns and reflections.
    pub(super) fn by_size(self) -> impl Iterator<Item = Vec<Shape>> {
        successors(Some(Vec::from([Vec::from([(0, 0)])])), move |smaller| Some(self.grown(smaller)))
    }

    fn grown(self, smaller: &[Shape]) -> Vec<Shape> {
        let size = smaller[0].len() + 1;
        let most_rows = match self {
            Self::Rows => 1,
            Self::Rectangles => size.isqrt(),
            Self::JoinedBySides | Self::JoinedByCorners => {
                return BTreeSet::from_iter(smaller.iter().flat_map(|it| self.with_one_more(it)))
                    .into_iter()
                    .collect();
            }
        };
        let rectangle =
            |rows| (0..size).map(|it| (it / (size / rows), it % (size / rows))).collect();
        (1..=most_rows).filter(|&rows| size.is_multiple_of(rows)).map(rectangle).collect()
    }

    fn with_one_more(self, shape: &Shape) -> Vec<Shape> {
        let framed = Vec::from_iter(shape.iter().map(|it| (it.0 + 1, it.1 + 1)));
        let steps = (0..9).filter(|it| self == Self::JoinedByCorners || it % 2 == 1);
        let near =
            shape.iter().flat_map(|it| steps.clone().map(|by| (it.0 + by / 3, it.1 + by % 3)));
        near.filter(|it| !framed.contains(it))
            .map(|it| standard(&[&framed[..], &[it]].concat()))
            .collect()
    }
}

fn standard(shape: &[Cell]) -> Shape {
    let [(top, left), (rows, columns)] = bounds(shape);
    let image = |way: u8| {
        let mut cells = Vec::from_iter(shape.iter().map(|&(row, column)| {
            let row = if way & 1 == 0 { row - top } else { top + rows - 1 - row };
            let column = if way & 2 == 0 { column - left } else { left + columns - 1 - column };
            if way & 4 == 0 { (row, column) } else { (column, row) }
        }));
        cells.sort_unstable();
        cells
    };
    (1..8).map(image).fold(image(0), Ord::min)
}
