//! A grid of free and filled cells, and the rules of play on it.

use crate::{Error, Limit, Player, limit};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Write};
use core::str::FromStr;

/// A domino by its owner and its top left cell, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Domino {
    /// Left's dominoes are vertical.
    pub player: Player,
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Domino {
    /// The two cells that it covers, as row and column.
    pub fn cells(self) -> [(usize, usize); 2] {
        let Self { player, row, column } = self;
        [(row, column), player.pick((row + 1, column), (row, column + 1))]
    }
}

/// A rectangle of cells. As text, `.` is free, `#` is filled, and `|` or a line end parts the rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: usize,
    /// Bit c of a row is set when column c is free.
    pub(super) rows: Vec<u64>,
}

impl Grid {
    /// The most cells that a side may have.
    pub const MAX_SIDE: usize = limit::GRID_SIDE;

    /// A grid whose cell at a row and column is free if `is_free` says so. Each side is brought
    /// into the range from 1 to [`Grid::MAX_SIDE`].
    pub fn new(rows: usize, columns: usize, is_free: &dyn Fn(usize, usize) -> bool) -> Self {
        let columns = columns.clamp(1, Self::MAX_SIDE);
        let row = |row| (0..columns).map(|column| u64::from(is_free(row, column)) << column).sum();
        Self { columns, rows: (0..rows.clamp(1, Self::MAX_SIDE)).map(row).collect() }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether there is a free cell at this place.
    pub fn is_free(&self, row: usize, column: usize) -> bool {
        column < self.columns && self.rows.get(row).is_some_and(|bits| bits >> column & 1 == 1)
    }

    /// The free cells as row and column, in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let cells = (0..self.rows()).flat_map(|row| (0..self.columns).map(move |at| (row, at)));
        cells.filter(|&(row, column)| self.is_free(row, column))
    }

    /// Every domino that `player` can place, in reading order.
    pub fn dominoes(&self, player: Player) -> impl Iterator<Item = Domino> {
        let dominoes = self.free_cells().map(move |(row, column)| Domino { player, row, column });
        dominoes.filter(|domino| domino.cells().iter().all(|&(row, at)| self.is_free(row, at)))
    }

    /// The grid with `domino` placed.
    pub fn after(&self, domino: Domino) -> Self {
        let is_free = |row, at| self.is_free(row, at) && !domino.cells().contains(&(row, at));
        Self::new(self.rows(), self.columns, &is_free)
    }

    /// The grid reflected in its diagonal, which negates its value.
    pub(crate) fn transposed(&self) -> Self {
        Self::new(self.columns, self.rows(), &|row, column| self.is_free(column, row))
    }

    /// The smallest rectangle that holds the free cells.
    pub fn cropped(&self) -> Self {
        let used = self.rows.iter().fold(0, |used, row| used | row);
        let top = self.rows.iter().position(|&row| row != 0).unwrap_or(0);
        let bottom = self.rows.iter().rposition(|&row| row != 0).unwrap_or(0);
        let left = used.trailing_zeros() % u64::BITS;
        let columns = (u64::BITS - (used >> left).leading_zeros()).max(1) as usize;
        Self { columns, rows: self.rows[top..=bottom].iter().map(|row| row >> left).collect() }
    }

    /// The connected regions of two cells or more, each in its place on a grid of this size.
    pub fn regions(&self) -> Vec<Self> {
        let mut rest = self.clone();
        let mut regions = Vec::new();
        for seed in self.free_cells() {
            let mut pending = vec![seed];
            let mut cells = Vec::new();
            while let Some((row, column)) = pending.pop() {
                if rest.is_free(row, column) {
                    rest.rows[row] &= !(1 << column);
                    cells.push((row, column));
                    pending.extend([(row + 1, column), (row.wrapping_sub(1), column)]);
                    pending.extend([(row, column + 1), (row, column.wrapping_sub(1))]);
                }
            }
            if cells.len() > 1 {
                let mut rows = vec![0; self.rows()];
                cells.iter().for_each(|&(row, column)| rows[row] |= 1 << column);
                regions.push(Self { columns: self.columns, rows });
            }
        }
        regions
    }

    /// Reads the grid in `text`, which starts at the byte `offset` of the whole input.
    pub(crate) fn read(text: &str, offset: usize) -> Result<Self, Error> {
        let mut rows = Vec::new();
        let mut columns = 0;
        let mut start = offset;
        for line in text.split(['|', '\n', '\r']) {
            let span = start..start + line.len();
            start = span.end + 1;
            let (mut bits, mut length) = (0, 0);
            for (at, cell) in line.char_indices().filter(|(_, cell)| !cell.is_whitespace()) {
                let count = match cell {
                    '.' | '·' | '□' | '#' | '■' | 'x' | 'X' => 1,
                    // Word processors turn three dots into one character.
                    '…' => 3,
                    _ => {
                        let at = span.start + at;
                        let message = format!(
                            "Row {} has “{cell}”. Write . for a free cell and # for a filled one.",
                            rows.len() + 1
                        );
                        return Err(Error::notation(at..at + cell.len_utf8(), message));
                    }
                };
                if length + count > Self::MAX_SIDE || rows.len() == Self::MAX_SIDE {
                    return Err(Error::limit(span, Limit::Grid));
                }
                if !"#■xX".contains(cell) {
                    bits |= ((1 << count) - 1) << length;
                }
                length += count;
            }
            if length == 0 {
                continue;
            }
            if rows.is_empty() {
                columns = length;
            } else if length != columns {
                return Err(ragged(span, rows.len() + 1, length, columns));
            }
            rows.push(bits);
        }
        if rows.is_empty() {
            let message = "The grid has no cells. Write rows such as ...|..#";
            return Err(Error::notation(offset..offset + text.len(), message));
        }
        Ok(Self { columns, rows })
    }
}

fn ragged(span: core::ops::Range<usize>, row: usize, length: usize, columns: usize) -> Error {
    let cells = if length == 1 { "cell" } else { "cells" };
    let message = format!("Row {row} has {length} {cells}, but row 1 has {columns}.");
    let error = Error::notation(span.clone(), message);
    let padding: String = (length..columns).map(|_| '#').collect();
    if padding.is_empty() { error } else { error.offer(span.end..span.end, &padding) }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, 0)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            if row > 0 {
                f.write_char('|')?;
            }
            for column in 0..self.columns {
                f.write_char(if self.is_free(row, column) { '.' } else { '#' })?;
            }
        }
        Ok(())
    }
}
