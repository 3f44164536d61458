//! Tells positions from the other things that people's files hold.

use thermograph::{Position, Store};

const SPREADSHEET_ERRORS: [&str; 9] =
    ["#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!", "Err:5"];

pub fn is_position(text: &str) -> bool {
    Position::read(text, &mut Store::new()).is_ok()
}

/// What a spreadsheet leaves of a cell that it took for a formula.
pub(super) fn spreadsheet_error(cell: &str) -> Option<&'static str> {
    SPREADSHEET_ERRORS.into_iter().find(|code| cell.trim_start().starts_with(code))
}

/// A `#` alone is the heading of a column of row numbers.
pub(super) fn is_comment(text: &str) -> bool {
    let is_hash_comment = text.starts_with('#') && text != "#" && spreadsheet_error(text).is_none();
    is_hash_comment || text.starts_with("//")
}

/// A heading has words, where a position would have a bar or a bracket.
pub(super) fn looks_like_heading(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.contains(['|', '{', '^', '*'])
        && spreadsheet_error(text).is_none()
        && !is_position(text)
}
