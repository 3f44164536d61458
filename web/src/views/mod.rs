//! The six views. Each imports from `shared`, and none from another view.

pub mod board;
pub mod census;
pub mod games;
pub mod go;
pub mod sente;
pub mod shared;
pub mod walls;
