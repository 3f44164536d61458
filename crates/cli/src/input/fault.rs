//! What can be wrong with a file of positions, or with one entry in it.

use commands::Complaint;
use std::io;

/// The whole file is refused.
#[derive(Debug, thiserror::Error)]
pub enum FileFault {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is not text in UTF-8 or UTF-16. Save it as “CSV UTF-8”.")]
    NotText,
    #[error("The table is empty.")]
    EmptyTable,
    #[error("No row has the heading “{0}”. Give a heading, or the column's number from 1.")]
    NoSuchHeading(String),
    #[error("There is no column {wanted}: the table's columns are 1 to {width}.")]
    NoSuchColumn { wanted: String, width: usize },
    #[error("Line {line} has the heading “{heading}” twice. Give the column's number.")]
    HeadingTwice { line: usize, heading: String },
    #[error("The table has a header, but no position under it.")]
    NothingUnderHeader,
}

impl From<FileFault> for io::Error {
    fn from(fault: FileFault) -> Self {
        Self::new(io::ErrorKind::InvalidData, fault)
    }
}

/// One entry is refused, and the rest still run.
#[derive(Debug, thiserror::Error)]
pub enum EntryFault {
    #[error(
        "This line is not valid UTF-8. Save the file as UTF-8, or as UTF-16 with a byte-order mark."
    )]
    NotText { first_bad_character: usize },
    #[error(
        "“{0}” is a spreadsheet's error: it took the position for a formula. Format the column as text, and enter the position again."
    )]
    SpreadsheetError(&'static str),
    #[error(
        "This row has {cells} cells, but the table has {width} columns. A position with the separator in it needs quotes around it."
    )]
    TooManyCells { cells: usize, width: usize },
    #[error("The row with “{first_cell}” has no position in column {column}.")]
    EmptyCell { first_cell: String, column: usize },
}

impl From<EntryFault> for Complaint {
    fn from(fault: EntryFault) -> Self {
        let mut complaint = Self::new(&fault);
        if let EntryFault::NotText { first_bad_character } = fault {
            complaint.place = first_bad_character..first_bad_character + 1;
        }
        complaint
    }
}

/// A line or a cell that should hold a position.
pub struct Entry {
    /// It counts from 1.
    pub line: usize,
    pub text: String,
    pub fault: Option<EntryFault>,
}
