//! The cell that has the keyboard's focus.

use crate::keys::cell_after_arrow_key;
use rules::{Cell, Diagram};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridSize {
    pub rows: usize,
    pub columns: usize,
}

impl GridSize {
    pub const ONE_CELL: Self = Self { rows: 1, columns: 1 };

    pub fn of(diagram: &Diagram) -> Self {
        Self { rows: diagram.grid.rows(), columns: diagram.grid.columns() }
    }

    /// The cell of the grid that is nearest to one that may lie outside it.
    pub fn clamp(self, (row, column): Cell) -> Cell {
        (row.min(self.rows - 1), column.min(self.columns - 1))
    }

    /// How many cells come before this one in reading order.
    pub fn index_of(self, (row, column): Cell) -> usize {
        row * self.columns + column
    }
}

/// Where `key` takes the cursor, if it is an arrow. A graph's vertices have no rows, so there all
/// four arrows go along their names.
pub fn cursor_after_key(key: &str, cursor: Cell, size: GridSize, is_graph: bool) -> Option<Cell> {
    let key = match key {
        "ArrowUp" if is_graph => "ArrowLeft",
        "ArrowDown" if is_graph => "ArrowRight",
        _ => key,
    };
    Some(size.clamp(cell_after_arrow_key(key, cursor)?))
}
