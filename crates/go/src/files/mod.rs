//! Gobans in and out: the `$$` diagrams of Sensei's Library and the forums, and SGF.
//!
//! The SGF parser needs the standard library, so what uses it is behind the feature `files`.

mod diagram_lines;
mod errors;
mod examples;
mod format;
mod read_diagram;
#[cfg(feature = "files")]
mod read_sgf;
#[cfg(feature = "files")]
mod sgf_syntax;
mod write_diagram;
#[cfg(feature = "files")]
mod write_sgf;

pub use errors::{DiagramError, LineFault, NodeFault, ReadError, SgfError, SgfSyntaxFault};
pub use examples::{EXAMPLES, Example};
pub use format::is_board;
pub use read_diagram::read_diagram;
pub use write_diagram::write_diagram;
#[cfg(feature = "files")]
pub use write_sgf::{Variation, write_sgf};

/// Reads SGF or a `$$` diagram.
#[cfg(feature = "files")]
pub fn read(text: &str) -> Result<crate::board::Record, ReadError> {
    if format::is_diagram(text) && !format::is_sgf(text) {
        read_diagram(text).map_err(ReadError::Diagram)
    } else {
        read_sgf::read_sgf(text).map_err(ReadError::Sgf)
    }
}
