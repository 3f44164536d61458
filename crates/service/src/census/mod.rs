//! A census: the crossover of every follow-up in a family, and how claims fare on it.

mod abstract_games;
mod file;
mod findings;
mod inquiry;
mod pulse;
mod search;
mod spots;
mod survey;
mod surveyor;
mod table;
mod tally;
mod template;
mod variables;

pub(crate) use api::census::*;
pub(crate) use pulse::Pulse;
pub(crate) use survey::Survey;
pub(crate) use surveyor::Surveyor;
