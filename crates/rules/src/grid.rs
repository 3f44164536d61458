//! A rectangle of cells, whatever game is played on it.

use super::{Cell, Description, Layout};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Write};
use core::ops::Range;
use math::{Error, Limit, limit};

/// A rectangle of cells, each holding an ASCII symbol. As text, `|` or a line end parts the rows.
#[derive(
    Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Grid {
    columns: usize,
    symbols: Vec<u8>,
}

impl Grid {
    /// The most cells that a side may have.
    pub const MAX_SIDE: usize = limit::GRID_SIDE;

    /// Each side is brought into the range from 1 to [`Grid::MAX_SIDE`].
    pub fn from_fn(rows: usize, columns: usize, symbol: impl Fn(Cell) -> u8) -> Self {
        let [rows, columns] = [rows, columns].map(|side| side.clamp(1, Self::MAX_SIDE));
        let mut symbols = Vec::with_capacity(rows * columns);
        cells(rows, columns).for_each(|cell| symbols.push(symbol(cell)));
        Self { columns, symbols }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.symbols.len().checked_div(self.columns).unwrap_or(0)
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub(super) fn area(&self) -> usize {
        self.symbols.len()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.rows(), self.columns)
    }

    /// What `cell` holds, unless it is off the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.index(cell).map(|index| self.symbols[index])
    }

    fn index(&self, (row, column): Cell) -> Option<usize> {
        let index = row.checked_mul(self.columns)?.checked_add(column)?;
        (column < self.columns && index < self.symbols.len()).then_some(index)
    }

    /// The grid with new symbols in some cells.
    pub fn with(&self, changes: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut changed = self.clone();
        for (cell, symbol) in changes {
            self.index(cell).into_iter().for_each(|index| changed.symbols[index] = symbol);
        }
        changed
    }

    /// The cells above, left of, right of and below `cell`, which may be off the grid.
    pub fn neighbours((row, column): Cell) -> [Cell; 4] {
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(up, column), (row, left), (row, column + 1), (row + 1, column)]
    }

    /// The grid of `size` rows and columns whose every cell holds what this one has at `source` of it.
    pub(super) fn remap(&self, size: Cell, blank: u8, source: impl Fn(Cell) -> Cell) -> Self {
        Self::from_fn(size.0, size.1, |cell| self.get(source(cell)).unwrap_or(blank))
    }

    /// The smallest rectangle that holds every cell but the `blank` ones.
    pub fn trimmed(&self, blank: u8) -> Self {
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for (row, symbols) in self.symbols.chunks(self.columns.max(1)).enumerate() {
            for column in (0..symbols.len()).filter(|&column| symbols[column] != blank) {
                (top, left, bottom, right) =
                    (top.min(row), left.min(column), row, right.max(column));
            }
        }
        let (top, left) = (top.min(bottom), left.min(right));
        let size = (bottom + 1 - top, right + 1 - left);
        self.remap(size, blank, |(row, column)| (top + row, left + column))
    }

    /// The groups of two cells or more that are joined by sides and not `blank`.
    pub(super) fn groups(&self, blank: u8) -> Vec<Vec<Cell>> {
        let mut rest = self.symbols.clone();
        let mut groups = Vec::new();
        for seed in self.cells() {
            let (mut pending, mut members) = (vec![seed], Vec::new());
            while let Some(cell) = pending.pop() {
                if let Some(index) = self.index(cell).filter(|&index| rest[index] != blank) {
                    rest[index] = blank;
                    members.push(cell);
                    pending.extend(Self::neighbours(cell));
                }
            }
            members.sort_unstable();
            groups.extend((members.len() > 1).then_some(members));
        }
        groups
    }

    /// The grid with every cell but `cells` made `blank`.
    pub fn masked(&self, cells: &[Cell], blank: u8) -> Self {
        let kept = cells.iter().filter_map(|&cell| Some((cell, self.get(cell)?)));
        Self::from_fn(self.rows(), self.columns, |_| blank).with(kept)
    }

    /// Reads the grid in `text`, which starts at the byte `offset` of the whole input.
    pub fn read(text: &str, offset: usize, game: &Description) -> Result<Self, Error> {
        let mut grid = Self { columns: 0, symbols: Vec::new() };
        let mut start = offset;
        for line in text.split(['|', '\n', '\r']) {
            let span = start..start + line.len();
            start = span.end + 1;
            let (number, mut row) = (grid.rows() + 1, Vec::new());
            for (at, typed) in line.char_indices().filter(|(_, typed)| !typed.is_whitespace()) {
                // Word processors turn three dots into one character.
                let (cell, count) = if typed == '…' { ('.', 3) } else { (typed, 1) };
                let Some(content) = game.content(cell) else {
                    let (at, legend) = (span.start + at, game.legend());
                    let column = super::column_name(row.len());
                    let message = match game.layout == Layout::Strip {
                        true => format!("Square {column} has “{typed}”. Write {legend}."),
                        false => format!("Row {number} has “{typed}”. Write {legend}."),
                    };
                    return Err(Error::notation(at..at + typed.len_utf8(), message));
                };
                if row.len() + count > Self::MAX_SIDE || number > Self::MAX_SIDE {
                    return Err(Error::limit(span, Limit::Grid));
                }
                row.resize(row.len() + count, content.symbol);
            }
            if grid.columns == 0 {
                grid.columns = row.len();
            } else if !row.is_empty() && game.layout == Layout::Strip {
                return Err(Error::notation(
                    span,
                    "A strip has one row. Add a second strip with +.",
                ));
            } else if !row.is_empty() && row.len() != grid.columns {
                let blank = game.blank.unwrap_or(game.contents[0].symbol);
                return Err(ragged(span, number, row.len()..grid.columns, blank));
            }
            grid.symbols.extend(row);
        }
        if grid.columns == 0 {
            let (kind, rows) =
                (game.layout.name(), if game.layout == Layout::Strip { "one" } else { "rows" });
            let message = format!("The {kind} has no cells. Write {rows} such as {}", game.sample);
            return Err(Error::notation(offset..offset + text.len(), message));
        }
        Ok(grid)
    }
}

fn cells(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// `missing` runs from the row's length to the first row's.
fn ragged(span: Range<usize>, row: usize, missing: Range<usize>, blank: u8) -> Error {
    let (length, columns) = (missing.start, missing.end);
    let cells = if length == 1 { "cell" } else { "cells" };
    let message = format!("Row {row} has {length} {cells}, but row 1 has {columns}.");
    let error = Error::notation(span.clone(), message);
    let padding: String = missing.map(|_| char::from(blank)).collect();
    if padding.is_empty() { error } else { error.offer(span.end..span.end, &padding) }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((row, column), &symbol) in self.cells().zip(&self.symbols) {
            if row > 0 && column == 0 {
                f.write_char('|')?;
            }
            f.write_char(symbol.into())?;
        }
        Ok(())
    }
}
