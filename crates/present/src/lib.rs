//! Reports laid out as shapes. The screen and every export draw the same [`Scene`].
//!
//! ```
//! use present::{Size, WallsOptions, walls};
//! use service::Session;
//! use api::{Focus, Question, Request, };
//!
//! let report = Session::new().ask(&Request::new("{4|0}", Question::Walls(Focus::default())))?;
//! let scene = walls(&report, &WallsOptions::new(Size::PRINT));
//! assert!(scene.svg().contains("temperature 2"));
//! # Ok::<(), api::Failure>(())
//! ```

#![warn(missing_docs)]

mod axis;
mod band;
mod canvas;
mod charts;
mod construction;
mod frame;
pub mod go;
mod goban;
mod labels;
mod overlay;
mod pair;
mod plot;
mod scatter;
mod scene;
mod sente;
mod shape;
mod sketch;
mod stages;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod thermograph;
mod tikz;
mod tree;
mod units;
mod walls;
pub mod words;

pub use axis::Axis;
pub use charts::{copies, crossing};
pub use construction::{option_key, option_of_key};
pub use frame::{common_top, tax_axis};
pub use goban::{goban, goban_inset};
pub use overlay::Overlay;
pub use pair::{pair, pair_top};
pub use plot::plot;
pub use scatter::{ScatterMark, scatter, scatter_marks};
pub use scene::Scene;
pub use sente::{ambient_top, follow_up_figure, position_figure, sente_pair, sente_top};
pub use shape::Size;
pub use sketch::{Hint, Sketch, SketchLayout, miniature, sketch};
pub use stages::Stage;
pub use thermograph::{outline, thumbnail};
pub use tree::{TreeLayout, tree};
pub use walls::{WallsOptions, option_beside, walls, walls_axis};
