//! One column of a table, as a spreadsheet saves it.

use crate::batch::{Line, decoded};
use crate::hints;
use api::Failure;
use std::io::{self, BufRead, Read};

/// In order of preference. A tab is never part of a position, and a comma often is.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

/// The cells under the header, and what is worth saying about how they were found.
pub struct Column {
    pub cells: Vec<Line>,
    pub remark: Option<String>,
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

/// The file as one separator cuts it.
struct Cut {
    /// Those from the header on, less the blank ones.
    rows: Vec<Row>,
    width: usize,
    place: usize,
}

/// `wanted` is a heading, in either case, or a number from 1.
pub fn column(input: impl BufRead, wanted: &str) -> io::Result<Column> {
    let mut text = String::new();
    decoded(input).read_to_string(&mut text).map_err(|error| {
        if error.kind() == io::ErrorKind::InvalidData {
            refusal("The file is not text in UTF-8 or UTF-16. Save it as “CSV UTF-8”.")
        } else {
            error
        }
    })?;
    // The reader counts lines by their line feeds.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let tables: Result<Vec<_>, _> =
        SEPARATORS.iter().map(|&separator| rows(&text, separator)).collect();
    let tables = tables?;
    if tables[0].is_empty() {
        return Err(refusal("The table is empty."));
    }
    let number = wanted.trim().parse::<usize>().ok();
    let cuts = tables.into_iter().filter_map(|rows| match number {
        Some(number) => Cut::numbered(rows, number),
        None => Cut::headed(rows, wanted),
    });
    let Some(cut) = cuts.rev().max_by_key(Cut::fit) else {
        return Err(refusal(&format!(
            "No row has the heading “{wanted}”. Give a heading, or the column's number from 1."
        )));
    };
    if cut.place >= cut.width {
        let width = cut.width;
        return Err(refusal(&format!(
            "There is no column {wanted}: the table's columns are 1 to {width}."
        )));
    }
    let column =
        if number.is_some() { cut.under_any_heading() } else { cut.under_heading(wanted)? };
    match column.cells.is_empty() {
        true => Err(refusal("The table has a header, but no position under it.")),
        false => Ok(column),
    }
}

fn refusal(message: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

fn rows(text: &str, separator: u8) -> io::Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record?;
        // The reader gives the place at which it began to skip blank lines.
        let (line, byte) = record.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let skipped =
            text.as_bytes()[byte as usize..].iter().take_while(|&&it| it == b'\n').count();
        let is_remark =
            record.get(0).is_some_and(|it| hints::is_comment(it) || it.starts_with("```"));
        let is_blank = |cell: &str| cell.bytes().all(|byte| SEPARATORS.contains(&byte));
        if !is_remark && !record.iter().all(is_blank) {
            let cells = record.iter().map(String::from).collect();
            rows.push(Row { line: line as usize + skipped, cells });
        }
    }
    Ok(rows)
}

/// Headings are alike whatever their case, and whatever parts their words.
fn is_heading(cell: &str, wanted: &str) -> bool {
    let plain = |text: &str| {
        text.to_lowercase().replace(|it: char| it.is_whitespace() || "_-".contains(it), "")
    };
    plain(cell) == plain(wanted)
}

fn is_balanced(cell: &str) -> bool {
    cell.matches(['{', '(']).count() == cell.matches(['}', ')']).count()
}

impl Cut {
    /// A title may say the same as the heading, so the widest row that has it is the header.
    fn headed(mut rows: Vec<Row>, wanted: &str) -> Option<Self> {
        let headers = rows.iter().enumerate().rev().filter_map(|(index, row)| {
            Some((index, row.cells.iter().position(|cell| is_heading(cell, wanted))?))
        });
        let filled = |index: usize| rows[index].cells.iter().filter(|it| !it.is_empty()).count();
        let (start, place) = headers.max_by_key(|&(index, _)| filled(index))?;
        let rows = rows.split_off(start);
        Some(Self { width: rows[0].cells.len(), rows, place })
    }

    fn numbered(rows: Vec<Row>, number: usize) -> Option<Self> {
        let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let width = widths.chunk_by(PartialEq::eq).max_by_key(|run| run.len())?[0];
        Some(Self { rows, width, place: number.wrapping_sub(1) })
    }

    /// The right separator cuts most rows alike, and through no brackets.
    fn fit(&self) -> (bool, usize) {
        let fits = |row: &&Row| {
            row.cells.len() == self.width && row.cells.iter().all(|it| is_balanced(it))
        };
        let fitting = self.rows.iter().filter(fits).count();
        (self.width > 1 && 2 * fitting > self.rows.len(), fitting)
    }

    fn cell<'a>(&self, row: &'a Row) -> &'a str {
        row.cells.get(self.place).map_or("", String::as_str)
    }

    fn under_heading(self, wanted: &str) -> io::Result<Column> {
        let Row { line, cells } = &self.rows[0];
        if cells.iter().filter(|cell| is_heading(cell, wanted)).count() > 1 {
            return Err(refusal(&format!(
                "Line {line} has the heading “{wanted}” twice. Give the column's number."
            )));
        }
        let rows = self.rows.iter().filter(|row| !is_heading(self.cell(row), wanted));
        Ok(Column { cells: rows.map(|row| self.line(row)).collect(), remark: None })
    }

    fn under_any_heading(self) -> Column {
        let is_above = |row: &&Row| self.cell(row).is_empty() || hints::is_heading(self.cell(row));
        let (above, rows) = self.rows.split_at(self.rows.iter().take_while(is_above).count());
        let remark = above.last().map(|row| {
            format!("line {}: “{}” is taken as the column's heading.", row.line, self.cell(row))
        });
        Column { cells: rows.iter().map(|row| self.line(row)).collect(), remark }
    }

    fn line(&self, row: &Row) -> Line {
        let (cell, width) = (self.cell(row), self.width);
        // An apostrophe keeps a spreadsheet from taking `-1` or `1/2` for a formula or a date.
        let text = cell.strip_prefix('\'').filter(|rest| !rest.ends_with('\'')).unwrap_or(cell);
        let filled = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let cause = match (filled > width, text.is_empty()) {
            (true, _) => Some(format!(
                "This row has {filled} cells, but the table has {width} columns. A position with the separator in it needs quotes around it."
            )),
            (false, true) => {
                let first =
                    row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
                Some(format!(
                    "The row with “{first}” has no position in column {}.",
                    self.place + 1
                ))
            }
            (false, false) => hints::spreadsheet_fault(text),
        };
        Line { number: row.line, text: text.into(), fault: cause.map(Failure::new) }
    }
}
