//! Names the likely cause when a text is no position, but a row of a table or the name of a file.

use super::fault::EntryFault;
use super::recognise::{is_position, looks_like_heading, spreadsheet_error};
use std::path::Path;

const TEXT_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
const WORKBOOK_EXTENSIONS: [&str; 3] = ["xlsx", "xls", "ods"];

/// For a line of a batch that gave an error.
pub fn about_line(line: &str, is_first: bool) -> Option<&'static str> {
    let line = line.trim();
    if is_position(line) {
        None
    } else if is_first && looks_like_heading(line) {
        Some(
            "This line looks like a table's header. Name the column of positions with --column NAME.",
        )
    } else if line.contains('\t')
        || is_row_with_a_position(line, b',')
        || is_row_with_a_position(line, b';')
    {
        Some("This line has more than one column. Choose one with --column NAME or --column N.")
    } else if line.starts_with('"') && line.ends_with('"') {
        Some("This is a cell in quotes, as a spreadsheet saves it. Read it with --column 1.")
    } else {
        None
    }
}

fn is_row_with_a_position(line: &str, separator: u8) -> bool {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .from_reader(line.as_bytes());
    let Some(Ok(cells)) = reader.records().next() else { return false };
    cells.len() > 1 && cells.iter().any(|cell| cell.contains('|') && is_position(cell))
}

/// For a position on the command line that gave an error.
pub fn about_argument(argument: &str) -> Option<String> {
    let path = Path::new(argument);
    if has_extension(path, WORKBOOK_EXTENSIONS) {
        Some("This is the name of a workbook. Save it as CSV, and read that with --file and --column.".into())
    } else if has_extension(path, TEXT_EXTENSIONS) || (path.is_file() && !is_position(argument)) {
        Some(format!(
            "This is the name of a file, and not a position. Read it with --file {argument}"
        ))
    } else {
        spreadsheet_error(argument).map(|code| EntryFault::SpreadsheetError(code).to_string())
    }
}

fn has_extension(path: &Path, extensions: [&str; 3]) -> bool {
    let Some(own) = path.extension() else { return false };
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}
