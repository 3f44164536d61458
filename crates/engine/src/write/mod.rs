//! Values and forms as text that reads back, or as a short label that may leave parts out.
//!
//! A `Writer` has a limited room, and stops as soon as that is full. So even a form whose tree is
//! vast costs no more than its room, and a caller can try one way of writing after another.

mod form;
mod kos;
mod label;
mod shared_parts;
mod style;
mod symbols;
mod value;
mod writer;

pub use label::Label;
pub use style::Style;
