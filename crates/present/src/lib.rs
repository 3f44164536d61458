//! Answers as sentences and figures. The screen and every export draw the same [`Scene`].
//!
//! Each module uses only those above it:
//!
//! - [`Stage`]: the stages that a lesson cuts the construction of a thermograph into.
//! - [`errors`]: the words of errors and notices.
//! - [`words`]: the sentences, the glossary, and the reader's [`Wording`].
//! - [`census`]: a census's files, its presets and its conjectures.
//! - `scene`: shapes, labels, axes and the canvas that they go on.
//! - `export`: a scene as SVG or TikZ.
//! - [`figures`]: one file or folder for each figure.
//! - [`go`]: the picture of a goban, and what is said of its regions.
//! - [`json`]: answers in the shapes that other programs rely on.
//!
//! ```
//! use api::{Request, WallsQuestion};
//! use present::figures::{WallsOptions, walls};
//! use present::{Size, Wording};
//! use service::Session;
//!
//! let answer = Session::new().ask(&Request::new("{4|0}", WallsQuestion::default()))?;
//! let scene = walls(&answer, &WallsOptions::new(Size::PRINT), Wording::TEXTBOOK);
//! assert!(scene.svg().contains("temperature 2"));
//! # Ok::<(), api::Failure>(())
//! ```

pub mod census;
pub mod errors;
mod export;
pub mod figures;
pub mod go;
pub mod json;
mod scene;
mod stage;
#[cfg(test)]
mod tests;
pub mod words;

pub use scene::{Axis, Overlay, Point, Scene, Size};
pub use stage::Stage;
pub use words::Wording;
