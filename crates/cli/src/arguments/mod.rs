//! The command line.

mod command_line;
mod mistyped_flags;
mod source;

pub use command_line::{Arguments, Task, read};
pub use source::{Batch, STANDARD_INPUT, Source};
