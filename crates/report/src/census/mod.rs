//! A census: the crossover of every follow-up in a family, and how the readings fare on it.

mod file;
mod pool;
mod survey;
mod table;
mod tally;
mod template;
mod variables;

pub use file::Format;
pub use pool::{PRESETS, Pool, Preset};
pub(crate) use survey::Survey;
pub use survey::{Class, Row};
pub use table::{Column, Table, TableQuery};
pub use tally::{Census, Point, Score};
