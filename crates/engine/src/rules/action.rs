//! A move on a grid, by the cells that name it.

use crate::Player;
use alloc::string::String;
use core::fmt;

/// A row from the top and a column from the left, counted from 0.
pub type Cell = (usize, usize);

/// A move under a ruleset. Its `Display` is its name, such as `a1–a2`, or `a1` for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Action {
    /// Who makes it.
    pub player: Player,
    /// The cell that it starts at.
    pub from: Cell,
    /// The cell that it ends at.
    pub to: Cell,
}

/// A column in letters, as in a spreadsheet.
pub fn column_name(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column)]).collect()
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, .. } = self;
        write!(f, "{}{}", column_name(from.1), from.0 + 1)?;
        if from == to { Ok(()) } else { write!(f, "–{}{}", column_name(to.1), to.0 + 1) }
    }
}
