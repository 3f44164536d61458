//! The page's logic that needs no browser: plain functions and plain data, each with its tests.
//!
//! Nothing here uses leptos or web-sys. The time, and whatever is measured on the screen, come in as
//! arguments.

pub mod address;
pub mod board;
pub mod census;
pub mod corners;
pub mod dial;
pub mod excerpt;
pub mod export;
pub mod figure_size;
pub mod games;
pub mod go;
pub mod history;
pub mod keys;
pub mod lists;
pub mod request;
pub mod requests;
pub mod sente;
pub mod show_me;
pub mod tree_edit;
pub mod tree_geometry;
pub mod undo;
pub mod walls_folds;
