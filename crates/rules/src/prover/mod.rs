//! Values of large parts, from few of their options.
//!
//! By the gift horse principle, an option that is not as good as the value so far leaves it as it
//! is. Showing that takes one good answer to each move, which is far less than the option's own
//! value takes.

mod knowledge;
mod proof;
mod rules;
mod stops;
#[cfg(test)]
mod tests;

pub(crate) use knowledge::Prover;
pub use rules::Estimate;
pub(crate) use rules::{ProofRules, Summand};
