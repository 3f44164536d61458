//! Guards against two faults of leptos's signals, as of reactive_graph 0.2.16. The tests say when
//! a guard can go.

#![allow(clippy::disallowed_macros, reason = "see `IS_DERIVING`")]

mod cleanup;
mod derived;
#[cfg(test)]
mod tests;

pub use cleanup::unsubscribe_on_cleanup;
pub use derived::Derived;
