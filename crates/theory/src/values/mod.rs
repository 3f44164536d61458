//! Values: short games in canonical form, each stored once, with their comparisons, sums and
//! negatives cached.
//!
//! A value is a [`Game`], which is an id in a [`ValueCache`]. Every operation is a method of
//! [`Values`], and each file adds those of one definition or theorem, built on the ones before it:
//!
//! 1. `cache`, `interning`, `up_star_forms` and `options` store values and give their options.
//! 2. `order` compares values, and `canonical` simplifies a form to its value.
//! 3. `addition` gives negatives, sums and multiples.
//! 4. The rest are further operations. One that is defined by recursion on options can use `rebuild`.

mod addition;
mod atomic_weight;
mod cache;
mod canonical;
mod cut;
mod detached;
mod fate;
mod game;
mod heating;
mod interning;
mod named;
mod options;
mod order;
mod outcome;
mod products;
mod rebuild;
mod recent;
mod reduced;
mod relation;
mod up_star;
mod up_star_forms;

pub use atomic_weight::AllSmallWeights;
pub use cache::{ValueCache, Values};
pub use cut::Cut;
pub use detached::DetachedValue;
pub use fate::Fate;
pub use game::{Game, Options};
pub use named::{NamedInfinitesimal, Uptimal};
pub use outcome::Outcome;
pub use relation::{Comparator, Relation};
pub use up_star::UpStar;

pub(crate) use cut::simplest_number;
pub(crate) use game::Memo;
pub(crate) use rebuild::Case;
