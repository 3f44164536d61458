//! Sums of many regions, solved without their canonical form, and the rules of thumb for them.

mod account;
mod parts;
mod search;
mod strategy;

pub use account::Account;
pub(crate) use search::{Search, SumTable};
pub use strategy::{BoardMove, Strategy, Turn};
