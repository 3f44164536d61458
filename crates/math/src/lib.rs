//! What every other crate is built on: exact [`Number`]s, [`Piecewise`] linear functions of the
//! tax, the two [`Player`]s, and the [`Meter`] of one request's work.
//!
//! The meter's prices are in [`cost`], and the fixed bounds on input and recursion are in [`limit`].

#![cfg_attr(not(feature = "typescript"), no_std)]
#![warn(unreachable_pub)]

extern crate alloc;

pub mod cost;
pub mod descent;
pub mod limit;
mod meter;
mod number;
mod piecewise;
mod player;
pub mod sort;

pub use limit::Limit;
pub use meter::Meter;
pub use number::{Number, ParseNumberError};
pub use piecewise::{Contact, Corner, Interval, Piecewise, Share, Tangent};
pub use player::{Player, Sides};

/// A hash map whose order is the same on every run.
pub type Map<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;
