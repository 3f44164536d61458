//! Go boards as the page and the command line meet them: read, played on, drawn and written.

mod endings;
mod examples;
mod losses;
mod picture;
mod sgf;
mod table;

pub(crate) use endings::report as endings;
pub use examples::EXAMPLES;
pub use losses::Losses;
pub(crate) use losses::report as losses;
pub use picture::Picture;
pub use sgf::write_sgf;
pub use table::{Fight, Table};

use crate::Failure;
use go::{Goban, Record};

/// Whether `text` looks like SGF or a `$$` diagram.
pub fn is_board(text: &str) -> bool {
    sgf::starts_as_sgf(text) || Goban::is_diagram(text)
}

/// Reads SGF or a `$$` diagram.
pub fn read(text: &str) -> Result<Record, Failure> {
    match sgf::starts_as_sgf(text) || !Goban::is_diagram(text) {
        true => sgf::read(text),
        false => Goban::from_diagram(text).map_err(|error| Failure::from_error(&error, text)),
    }
}
