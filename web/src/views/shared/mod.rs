//! The larger parts that views share. Unlike those in `ui`, they know the questions that they show.

pub mod compare;
pub mod entry;
mod ledger;
pub mod pins;
pub mod plot;
pub mod readout;
pub mod tree;
