//! A census: the crossover of every follow-up in a family, and how claims fare on it.

mod claims;
mod file;
mod findings;
mod inquiry;
mod pool;
mod spots;
mod survey;
mod table;
mod tally;

pub use claims::{CONJECTURES, Conjecture};
pub use file::Format;
pub use findings::{ClaimCounts, Counterexample, Dependence, Finding, Plot, PlotPoint};
pub use inquiry::Inquiry;
pub use pool::{PRESETS, Pool, Preset, RandomGames};
pub use spots::Spot;
pub use survey::{Class, Row};
pub use table::{Column, Table, TableQuery};
pub use tally::{Census, Point, Score};
