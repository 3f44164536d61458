//! One column of a table, as a spreadsheet saves it. The separator is the one that fits best.

use super::cells::{Row, SEPARATORS, rows};
use super::fault::{Entry, EntryFault, FileFault};
use super::recognise::{looks_like_heading, spreadsheet_error};
use encoding_rs::UTF_8;
use std::io;

pub struct Column {
    pub entries: Vec<Entry>,
    /// If the column was chosen by its number: the last cell that was passed over as a heading.
    pub guessed_heading: Option<Entry>,
}

/// `wanted` is a heading, in either case, or a number from 1.
pub fn read_column(bytes: &[u8], wanted: &str) -> io::Result<Column> {
    let text = whole_text(bytes)?;
    let number = wanted.trim().parse::<usize>().ok();
    let mut candidates = Vec::new();
    for separator in SEPARATORS {
        let rows = rows(&text, separator)?;
        if rows.is_empty() && separator == SEPARATORS[0] {
            return Err(FileFault::EmptyTable.into());
        }
        candidates.push(match number {
            Some(number) => Sheet::with_column_number(rows, number),
            None => Sheet::with_heading(rows, wanted),
        });
    }
    // Of those that fit equally well, `max_by_key` takes the last.
    let table = candidates.into_iter().flatten().rev().max_by_key(Sheet::fit);
    let table = table.ok_or_else(|| FileFault::NoSuchHeading(wanted.into()))?;
    if table.column >= table.width {
        return Err(FileFault::NoSuchColumn { wanted: wanted.into(), width: table.width }.into());
    }
    let column =
        if number.is_some() { table.under_any_heading() } else { table.under_heading(wanted)? };
    if column.entries.is_empty() {
        return Err(FileFault::NothingUnderHeader.into());
    }
    Ok(column)
}

fn whole_text(bytes: &[u8]) -> Result<String, FileFault> {
    let (text, _encoding, has_bad_bytes) = UTF_8.decode(bytes);
    if has_bad_bytes || text.contains('\0') {
        return Err(FileFault::NotText);
    }
    // The CSV reader counts lines by their line feeds.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The file as one separator cuts it.
struct Sheet {
    /// Those from the header on.
    rows: Vec<Row>,
    width: usize,
    /// The index of the column that is wanted.
    column: usize,
}

/// How well a separator suits a file. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    makes_columns: bool,
    regular_rows: usize,
}

impl Sheet {
    /// A title may say the same as the heading, so the fullest row that has it is the header.
    fn with_heading(mut rows: Vec<Row>, heading: &str) -> Option<Self> {
        let column_in =
            |row: &Row| row.cells.iter().position(|cell| is_same_heading(cell, heading));
        let header = (0..rows.len())
            .rev()
            .filter(|&index| column_in(&rows[index]).is_some())
            .max_by_key(|&index| rows[index].filled_cells().count())?;
        let rows = rows.split_off(header);
        Some(Self { width: rows[0].cells.len(), column: column_in(&rows[0])?, rows })
    }

    /// The table is as wide as most of its rows are.
    fn with_column_number(rows: Vec<Row>, number: usize) -> Option<Self> {
        let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let width =
            widths.chunk_by(PartialEq::eq).max_by_key(|equal_widths| equal_widths.len())?[0];
        // Column 0 becomes one that no table has.
        Some(Self { rows, width, column: number.wrapping_sub(1) })
    }

    /// The right separator cuts most rows alike, and through no brackets.
    fn fit(&self) -> Fit {
        let is_regular = |row: &&Row| row.cells.len() == self.width && row.is_balanced();
        let regular_rows = self.rows.iter().filter(is_regular).count();
        Fit { makes_columns: self.width > 1 && 2 * regular_rows > self.rows.len(), regular_rows }
    }

    fn cell<'a>(&self, row: &'a Row) -> &'a str {
        row.cells.get(self.column).map_or("", String::as_str)
    }

    fn under_heading(&self, heading: &str) -> Result<Column, FileFault> {
        let header = &self.rows[0];
        if header.cells.iter().filter(|cell| is_same_heading(cell, heading)).count() > 1 {
            return Err(FileFault::HeadingTwice { line: header.line, heading: heading.into() });
        }
        let rows = self.rows.iter().filter(|row| !is_same_heading(self.cell(row), heading));
        Ok(Column { entries: rows.map(|row| self.entry(row)).collect(), guessed_heading: None })
    }

    fn under_any_heading(&self) -> Column {
        let is_above_positions =
            |row: &&Row| self.cell(row).is_empty() || looks_like_heading(self.cell(row));
        let (above, rows) =
            self.rows.split_at(self.rows.iter().take_while(is_above_positions).count());
        let heading =
            |row: &Row| Entry { line: row.line, text: self.cell(row).into(), fault: None };
        Column {
            entries: rows.iter().map(|row| self.entry(row)).collect(),
            guessed_heading: above.last().map(heading),
        }
    }

    fn entry(&self, row: &Row) -> Entry {
        let cell = self.cell(row);
        // An apostrophe keeps a spreadsheet from taking `-1` or `1/2` for a formula or a date.
        let text = cell.strip_prefix('\'').filter(|rest| !rest.ends_with('\'')).unwrap_or(cell);
        let cells = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let fault = if cells > self.width {
            Some(EntryFault::TooManyCells { cells, width: self.width })
        } else if text.is_empty() {
            let first_cell = row.filled_cells().next().expect("blank rows are left out").clone();
            Some(EntryFault::EmptyCell { first_cell, column: self.column + 1 })
        } else {
            spreadsheet_error(text).map(EntryFault::SpreadsheetError)
        };
        Entry { line: row.line, text: text.into(), fault }
    }
}

/// Headings are alike whatever their case, and whatever parts their words.
fn is_same_heading(cell: &str, heading: &str) -> bool {
    let parts_words = |character: char| character.is_whitespace() || "_-".contains(character);
    cell.to_lowercase().replace(parts_words, "") == heading.to_lowercase().replace(parts_words, "")
}
