//! A census: the crossover of every follow-up in a family, and how the readings fare on it.

mod file;
mod pool;
mod pulse;
mod search;
mod spots;
mod survey;
mod table;
mod tally;
mod template;
mod variables;

pub use file::Format;
pub use pool::{PRESETS, Pool, Preset};
pub(crate) use pulse::Pulse;
pub use spots::Spot;
pub use survey::{Class, Row};
pub(crate) use survey::{Survey, Surveyor};
pub use table::{Column, Table, TableQuery};
pub use tally::{Census, Point, Score};
