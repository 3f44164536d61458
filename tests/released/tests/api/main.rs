//! The libraries' public API in release 0.1.0. If this compiles, so does code written for it.

// The functions in these modules restate generic signatures, and are never called.
#![allow(dead_code)]
// Signatures are spelled out in full.
#![allow(clippy::type_complexity)]

#[macro_use]
mod checks;
mod engine;
mod figure;
mod report;
