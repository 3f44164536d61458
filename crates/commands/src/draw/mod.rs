//! The command `draw`: any figure of the page, by name.

mod command;
mod options;
mod scenes;

pub use options::Draw;
