//! A rectangle of cells, whatever game is played on it.

use super::cell::{Cell, Rectangle};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use math::limit;
use serde::{Deserialize, Serialize};

/// A rectangle of cells, each holding an ASCII symbol. As text, `|` or a line end parts the rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grid {
    columns: usize,
    symbols: Vec<u8>,
}

impl Grid {
    /// The most cells that a side may have.
    pub const MAX_SIDE: usize = limit::GRID_SIDE;

    /// Whether a grid may have this size. If so, it may also be turned.
    pub fn may_have_size(rows: usize, columns: usize) -> bool {
        let longer = rows.max(columns);
        longer <= Self::MAX_SIDE && rows * columns + longer <= limit::GRID_BITS
    }

    /// The most cells that a side may have, if the other has `other_side`.
    pub fn longest_side_with(other_side: usize) -> usize {
        let mut lengths = (1..=Self::MAX_SIDE).rev();
        lengths.find(|&length| Self::may_have_size(length, other_side)).unwrap_or(1)
    }

    /// A size that no grid may have is brought to the nearest that one may, by its rows if need be.
    pub fn from_fn(rows: usize, columns: usize, symbol: impl Fn(Cell) -> u8) -> Self {
        let mut grid = Self::filled(rows, columns, 0);
        for (row, symbols) in grid.symbols.chunks_mut(grid.columns).enumerate() {
            for (column, slot) in symbols.iter_mut().enumerate() {
                *slot = symbol((row, column));
            }
        }
        grid
    }

    /// Like [`Grid::from_fn`], with one symbol in every cell.
    pub(crate) fn filled(rows: usize, columns: usize, symbol: u8) -> Self {
        let columns = columns.clamp(1, Self::MAX_SIDE);
        let mut rows = rows.max(1);
        if !Self::may_have_size(rows, columns) {
            rows = Self::longest_side_with(columns);
        }
        Self { columns, symbols: alloc::vec![symbol; rows * columns] }
    }

    /// `symbols` are whole rows, in reading order.
    pub(crate) fn from_symbols(columns: usize, symbols: Vec<u8>) -> Self {
        Self { columns, symbols }
    }

    pub fn rows(&self) -> usize {
        self.symbols.len().checked_div(self.columns).unwrap_or(0)
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn area(&self) -> usize {
        self.symbols.len()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// What `cell` holds, unless it is off the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.index(cell).map(|index| self.symbols[index])
    }

    fn index(&self, (row, column): Cell) -> Option<usize> {
        let index = row.checked_mul(self.columns)?.checked_add(column)?;
        (column < self.columns && index < self.symbols.len()).then_some(index)
    }

    /// Does nothing if `cell` is off the grid.
    pub(crate) fn set(&mut self, cell: Cell, symbol: u8) {
        if let Some(index) = self.index(cell) {
            self.symbols[index] = symbol;
        }
    }

    /// The grid with new symbols in some cells. Cells off the grid are passed over.
    pub fn with(&self, changes: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut changed = self.clone();
        for (cell, symbol) in changes {
            changed.set(cell, symbol);
        }
        changed
    }

    /// The cells above, left of, right of and below `cell`, which may be off the grid.
    pub fn neighbours((row, column): Cell) -> [Cell; 4] {
        let above = (row.wrapping_sub(1), column);
        let to_the_left = (row, column.wrapping_sub(1));
        [above, to_the_left, (row, column + 1), (row + 1, column)]
    }

    /// The grid whose every cell holds what this one has at the `source` of that cell, or `blank`
    /// if the source is off this grid.
    pub(crate) fn remap(
        &self,
        rows: usize,
        columns: usize,
        blank: u8,
        source: impl Fn(Cell) -> Cell,
    ) -> Self {
        Self::from_fn(rows, columns, |cell| self.get(source(cell)).unwrap_or(blank))
    }

    /// The smallest rectangle that holds every cell but the `blank` ones.
    pub fn trimmed(&self, blank: u8) -> Self {
        let kept: Vec<Cell> = self.cells().filter(|&cell| self.get(cell) != Some(blank)).collect();
        self.cut_down_to(&kept, blank)
    }

    /// The smallest rectangle that holds `cells`, with all its other cells made `blank`.
    pub(crate) fn cut_down_to(&self, cells: &[Cell], blank: u8) -> Self {
        let rectangle = Rectangle::around(cells);
        let mut cut_down = Self::filled(rectangle.rows, rectangle.columns, blank);
        for &cell in cells {
            if let Some(symbol) = self.get(cell) {
                cut_down.set(rectangle.relative(cell), symbol);
            }
        }
        cut_down
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((row, column), &symbol) in self.cells().zip(&self.symbols) {
            if row > 0 && column == 0 {
                formatter.write_char('|')?;
            }
            formatter.write_char(symbol.into())?;
        }
        Ok(())
    }
}
