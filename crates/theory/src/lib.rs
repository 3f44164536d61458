//! Canonical forms, walls, sente, sums and kos.

#![no_std]

extern crate alloc;

mod error;
mod error_text;
pub mod graphs;
pub mod sums;
mod tax_line;
pub mod values;
pub mod walls;

pub use error::OperationError;
pub use graphs::Ply;
pub use sums::{Account, BoardMove, Strategy, SumFollowUp, Turn};
pub use tax_line::TaxLine;
pub use values::{Comparator, Fate, Game, Outcome, Relation};
pub use walls::{Bend, Construction, Contribution, Convention, Scaffold, Thermograph, Verdict};
pub use walls::{CrossoverRule, FollowUp, SwitchLine, SwitchMove};
