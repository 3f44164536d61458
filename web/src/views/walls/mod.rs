//! The Walls view: what each player gets at each tax, and how the walls are built.

mod details;
mod embedded;
mod options;
mod stepper;
mod view;
mod welcome;

pub use embedded::embedded;
pub use view::view;
