//! Continuous piecewise-linear functions of the tax: walls, scaffolds, contributions, results.

mod envelope;
mod function;
mod mast;
mod piece;

pub use envelope::{Contact, Share};
pub use function::{Corner, Interval, Piecewise, Tangent};
