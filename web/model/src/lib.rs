//! The page's logic that needs no browser: plain functions and plain data, each with its tests.
//!
//! Nothing here uses leptos or web-sys. The time, and whatever is measured on the screen, come in as
//! arguments.

pub mod corners;
