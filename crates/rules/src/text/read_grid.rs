//! Reads `..#|...`: a symbol for each cell, with `|` or a line end between the rows.

use crate::description::{Description, Layout};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use alloc::vec::Vec;
use core::ops::Range;
use serde::{Deserialize, Serialize};

/// Why a text is not a grid or a strip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridError {
    /// The bytes of the whole input that are at fault.
    pub span: Range<usize>,
    pub kind: GridErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GridErrorKind {
    UnknownSymbol {
        typed: char,
        cell: Cell,
    },
    /// It is past what [`Grid::may_have_size`] allows.
    TooLarge,
    SecondRowInStrip,
    /// The row, counted from 0, is not as long as the first.
    RaggedRow {
        row: usize,
        length: usize,
        expected: usize,
    },
    NoCells,
}

impl Grid {
    /// Reads the grid in `text`, which starts at the byte `offset` of the whole input.
    pub fn read(text: &str, offset: usize, game: &Description) -> Result<Self, GridError> {
        let mut symbols = Vec::new();
        let mut rows = 0;
        let mut columns = 0;
        let mut line_start = offset;
        for line in text.split(['|', '\n', '\r']) {
            let span = line_start..line_start + line.len();
            line_start = span.end + 1;
            let row = read_row(line, span.clone(), rows, game)?;
            if row.is_empty() {
                continue;
            }
            if rows == 0 {
                columns = row.len();
            } else if game.layout == Layout::Strip {
                return Err(GridError { span, kind: GridErrorKind::SecondRowInStrip });
            } else if row.len() != columns {
                let kind =
                    GridErrorKind::RaggedRow { row: rows, length: row.len(), expected: columns };
                return Err(GridError { span, kind });
            }
            symbols.extend(row);
            rows += 1;
        }
        if rows == 0 {
            let span = offset..offset + text.len();
            return Err(GridError { span, kind: GridErrorKind::NoCells });
        }
        Ok(Self::from_symbols(columns, symbols))
    }
}

fn read_row(
    line: &str,
    span: Range<usize>,
    row: usize,
    game: &Description,
) -> Result<Vec<u8>, GridError> {
    let mut symbols = Vec::new();
    for (index, typed) in line.char_indices() {
        if typed.is_whitespace() {
            continue;
        }
        // LaTeX writes \# for #.
        if line[index..].starts_with("\\#") {
            continue;
        }
        // Word processors turn three dots into one character.
        let (meant, count) = if typed == '…' { ('.', 3) } else { (typed, 1) };
        let Some(cell_kind) = game.cell_kind(meant) else {
            let start = span.start + index;
            let kind = GridErrorKind::UnknownSymbol { typed, cell: (row, symbols.len()) };
            return Err(GridError { span: start..start + typed.len_utf8(), kind });
        };
        if !Grid::may_have_size(row + 1, symbols.len() + count) {
            return Err(GridError { span, kind: GridErrorKind::TooLarge });
        }
        symbols.resize(symbols.len() + count, cell_kind.symbol);
    }
    Ok(symbols)
}
