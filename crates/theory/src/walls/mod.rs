//! From the options' walls to scaffolds, walls and mast, and what can be read off them.
//!
//! `scaffolding` is the one step of the recursion, by which every thermograph is made. `builder`
//! runs it on canonical forms, under a `convention`. `construction` lays one step open for a reader,
//! and `follow_up` and `switch_solver` tell when a move is answered.

mod builder;
mod construction;
mod convention;
mod cooling;
mod crossover_rule;
mod follow_up;
mod scaffolding;
mod switch_line;
mod switch_solver;
mod thermograph;

pub use builder::{WallBuilder, WallCache};
pub use construction::{Bend, Construction, Contribution, Scaffold, Verdict};
pub use convention::Convention;
pub use crossover_rule::CrossoverRule;
pub use follow_up::FollowUp;
pub use switch_line::{SwitchLine, SwitchMove};
pub use switch_solver::SwitchSolver;
pub use thermograph::Thermograph;

pub(crate) use follow_up::result_of_taking_switch;
pub(crate) use scaffolding::Scaffolding;
