//! Go boards as figures.

mod picture;

pub use picture::Picture;
