//! Changes to one part of a text, which leave the names, comments and spacing elsewhere as they are.

mod game_tree;
mod kos;
mod splice;
mod sum;
mod swap;
mod term;
mod written;

pub use game_tree::{Evaluate, Evaluated, TreeEdit};
pub use sum::WrittenSum;
