//! The eight ways to turn and reflect a rectangle.

use super::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Orientation {
    /// The top row becomes the bottom one.
    pub is_upended: bool,
    /// The left column becomes the right one.
    pub is_mirrored: bool,
    /// After that, rows become columns.
    pub is_transposed: bool,
}

impl Orientation {
    pub const UNCHANGED: Self =
        Self { is_upended: false, is_mirrored: false, is_transposed: false };
    pub const MIRRORED: Self = Self { is_mirrored: true, ..Self::UNCHANGED };

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            is_mirrored: bits & 1 != 0,
            is_upended: bits & 2 != 0,
            is_transposed: bits & 4 != 0,
        })
    }

    /// Where a cell of a rectangle with this many `rows` and `columns` goes.
    #[inline]
    pub fn apply(self, (row, column): Cell, rows: usize, columns: usize) -> Cell {
        let row = if self.is_upended { rows - 1 - row } else { row };
        let column = if self.is_mirrored { columns - 1 - column } else { column };
        if self.is_transposed { (column, row) } else { (row, column) }
    }
}
