//! Who wins a sum, by a search that stops at the first winning move, and so needs no value of a
//! large part.
//!
//! A position is a sum of *terms*. A large part of a diagram is a term that is played by its rules,
//! in an [`Arena`]. A small part is replaced by its canonical form as soon as it comes up, and the
//! simplest forms, numbers among them, are added into one. Opposite terms cancel. A line of play
//! ends once the stops or the atomic weights of the terms, or a ruleset's own bounds, decide it.
//!
//! | Module | Job |
//! | --- | --- |
//! | `key`, `table` | Who has been found to win each position |
//! | `outlook` | What is sure, and what is likely, of a term or a sum |
//! | `rules`, `arena`, `board` | What a ruleset may tell the search, and its parts behind one interface |
//! | `value_terms`, `positions` | Sums of terms, and their options |
//! | `team`, `search` | How threads share the work, and the search of each |

mod arena;
mod board;
mod key;
mod outlook;
mod positions;
mod rules;
mod search;
mod table;
mod team;
mod value_terms;

pub use arena::Arena;
pub use board::Board;
pub(crate) use key::{PositionKey, hash};
pub use outlook::{Appraisal, SureLead};
pub(crate) use positions::{Entry, Positions};
pub(crate) use rules::ContestRules;
pub use rules::Reach;
pub(crate) use search::Search;
pub(crate) use table::Table;
pub(crate) use team::Team;
