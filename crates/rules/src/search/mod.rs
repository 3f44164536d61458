//! Values of parts, by trying every move. Each option is split, and each of its parts is solved once.

mod cache;
mod known;
mod rules;
mod run;
mod terms;

pub(crate) use cache::PartCache;
pub(crate) use rules::{Key, Prices, SearchRules, SignedKey};
pub(crate) use terms::{Half, Part, TermStack};
