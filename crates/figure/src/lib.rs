//! Reports laid out as shapes. The screen and every export draw the same [`Scene`].
//!
//! ```
//! use thermograph_figure::{Size, WallsOptions, walls};
//! use thermograph_report::{Focus, Question, Request, Session};
//!
//! let report = Session::new().ask(&Request::new("{4|0}", Question::Walls(Focus::default())))?;
//! let scene = walls(&report, &WallsOptions::new(Size::PRINT));
//! assert!(scene.svg().contains("temperature 2"));
//! # Ok::<(), thermograph_report::Failure>(())
//! ```

#![warn(missing_docs)]

mod axis;
mod canvas;
mod charts;
mod construction;
mod frame;
mod labels;
mod scene;
mod sente;
mod stages;
mod svg;
#[cfg(test)]
mod tests;
mod thermograph;
mod tikz;
mod walls;

pub use axis::Axis;
pub use charts::{copies, crossing, scatter};
pub use frame::{common_top, tax_axis};
pub use scene::{Scene, Size};
pub use sente::{ambient_top, follow_up_figure, position_figure};
pub use stages::Stage;
pub use thermograph::{outline, thumbnail};
pub use walls::{WallsOptions, option_beside, option_key, option_of_key, walls, walls_axis};
