//! The rows of a census as a file.

use serde::{Deserialize, Serialize};

/// A file format for a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// A header, and a line for each [`Row`].
    Csv,
    /// `{"summary": Census, "rows": [Row]}`. The summary is of the whole pool. If the rows were
    /// chosen by a [`TableQuery`], that is given as `"query"`. With them come the `"version"`, the
    /// `"template"`, the `"pool"`, and the counts of the `"claim"`.
    Json,
    /// The CSV, spelled so that a spreadsheet keeps every cell: it starts with a byte-order mark,
    /// and a fraction has the slash U+2044, which no date has.
    Spreadsheet,
}
