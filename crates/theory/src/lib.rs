//! Canonical forms, walls, sente, sums and kos.

#![no_std]

extern crate alloc;

pub mod graphs;
pub mod sums;
pub mod values;
pub mod walls;

pub use graphs::Ply;
pub use sums::{Account, BoardMove, Strategy, Turn};
pub use values::{Comparator, Fate, Game, Outcome, Relation};
pub use walls::{Bend, Construction, Contribution, Convention, Scaffold, Thermograph, Verdict};
pub use walls::{FollowUp, Reading, SwitchLine, SwitchMove};
