//! Exact numbers, piecewise lines, the two players, and the meter of one request's work.

#![no_std]

extern crate alloc;

pub mod cost;
pub mod descent;
mod error;
mod error_text;
pub mod fix;
pub mod limit;
mod meter;
mod number;
mod piecewise;
mod player;

pub use error::{Error, ErrorKind};
pub use fix::{Fix, Notice};
pub use limit::Limit;
pub use meter::Meter;
pub use number::{Number, ParseNumberError};
pub use piecewise::{Contact, Corner, Interval, Piecewise, Share};
pub use player::{Player, Sides};

/// A hash map whose order is the same on every run.
pub type Map<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;
