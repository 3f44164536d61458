//! From the options' walls to scaffolds, walls and mast, and what can be read off them.

mod construction;
mod convention;
mod cooling;
mod sente;
mod table;
mod thermograph;

pub use construction::{Bend, Construction, Contribution, Scaffold, Verdict};
pub use convention::Convention;
pub use sente::SwitchSolver;
pub use sente::{CrossoverRule, FollowUp, SwitchLine, SwitchMove};
pub use table::{WallBuilder, WallCache};
pub use thermograph::Scaffolding;
pub use thermograph::Thermograph;
