//! Sums of many regions, solved without their canonical form, and the rules of thumb for them.

mod account;
mod answers;
mod packed;
mod parts;
mod results;
mod search;
mod stops;
mod strategy;

pub use account::Account;
pub use answers::SumFollowUp;
pub use search::{SumCache, SumSolver};
pub use strategy::{BoardMove, Strategy, Turn};
