//! Names the cause when what was given is a spreadsheet's, a file's name or a flag, and no position.

use std::path::Path;
use thermograph::{Position, Store};

const SPREADSHEET_ERRORS: [&str; 9] =
    ["#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!", "Err:5"];
const TEXT_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
const WORKBOOK_EXTENSIONS: [&str; 3] = ["xlsx", "xls", "ods"];

pub fn reads(text: &str) -> bool {
    Position::read(text, &mut Store::new()).is_ok()
}

/// What a spreadsheet leaves of a cell that it took for a formula.
pub fn spreadsheet_fault(cell: &str) -> Option<String> {
    let code = SPREADSHEET_ERRORS.iter().find(|code| cell.trim_start().starts_with(*code))?;
    Some(format!(
        "“{code}” is a spreadsheet's error: it took the position for a formula. Format the column as text, and enter the position again."
    ))
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with("//")
        || (line.starts_with('#') && line != "#" && spreadsheet_fault(line).is_none())
}

/// Words, where a position would have a bar or a bracket.
pub fn is_heading(text: &str) -> bool {
    let has_word = text.split(|it: char| !it.is_alphabetic()).any(|word| !word.is_empty());
    has_word
        && !text.contains(['|', '{', '^', '*'])
        && spreadsheet_fault(text).is_none()
        && !reads(text)
}

/// For a line of a batch that gave an error.
pub fn about_line(line: &str, is_first: bool) -> Option<&'static str> {
    let line = line.trim();
    let has_cells = |separator| {
        let mut reader = csv::ReaderBuilder::new();
        let mut reader =
            reader.delimiter(separator).has_headers(false).from_reader(line.as_bytes());
        let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
        record.len() > 1 && record.iter().any(|cell| cell.contains('|') && reads(cell))
    };
    Some(match line {
        _ if reads(line) => return None,
        _ if is_first && is_heading(line) => {
            "This line looks like a table's header. Name the column of positions with --column NAME."
        }
        _ if line.contains('\t') || [b',', b';'].into_iter().any(has_cells) => {
            "This line has more than one column. Choose one with --column NAME or --column N."
        }
        _ if line.starts_with('"') && line.ends_with('"') => {
            "This is a cell in quotes, as a spreadsheet saves it. Read it with --column 1."
        }
        _ => return None,
    })
}

/// For a position on the command line that gave an error.
pub fn about_argument(argument: &str) -> Option<String> {
    let path = Path::new(argument);
    let has_extension = |known: [&str; 3]| {
        path.extension().is_some_and(|it| known.iter().any(|known| it.eq_ignore_ascii_case(known)))
    };
    if has_extension(WORKBOOK_EXTENSIONS) {
        Some("This is the name of a workbook. Save it as CSV, and read that with --file and --column.".into())
    } else if has_extension(TEXT_EXTENSIONS) || (path.is_file() && !reads(argument)) {
        Some(format!(
            "This is the name of a file, and not a position. Read it with --file {argument}"
        ))
    } else {
        spreadsheet_fault(argument)
    }
}
