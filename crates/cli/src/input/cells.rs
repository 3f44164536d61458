//! Cuts a table into rows of cells.

use super::recognise::is_comment;
use std::io;

/// In order of preference. A tab is never part of a position, and a comma often is.
pub(super) const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

pub(super) struct Row {
    /// It counts from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled_cells(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Whether every cell closes as many brackets as it opens.
    pub fn is_balanced(&self) -> bool {
        self.cells
            .iter()
            .all(|cell| cell.matches(['{', '(']).count() == cell.matches(['}', ')']).count())
    }
}

/// The rows of `text`, whose lines end in line feeds, less the blank ones and the comments.
pub(super) fn rows(text: &str, separator: u8) -> io::Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record?;
        let is_remark =
            record.get(0).is_some_and(|cell| is_comment(cell) || cell.starts_with("```"));
        if !is_remark && !record.iter().all(is_blank) {
            rows.push(Row {
                line: line_of(&record, text),
                cells: record.iter().map(String::from).collect(),
            });
        }
    }
    Ok(rows)
}

/// An empty row that is cut at the wrong separator is one cell of separators.
fn is_blank(cell: &str) -> bool {
    cell.bytes().all(|byte| SEPARATORS.contains(&byte))
}

fn line_of(record: &csv::StringRecord, text: &str) -> usize {
    let start = record.position().expect("a reader gives each record its position");
    // That is the place at which the reader began to skip blank lines.
    let rest = &text.as_bytes()[start.byte() as usize..];
    start.line() as usize + rest.iter().take_while(|&&byte| byte == b'\n').count()
}
