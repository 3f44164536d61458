//! The one API that the page and the command line share: a [`Request`] in, a [`Report`] out.
//!
//! ```
//! use thermograph_report::{Analysis, Question, Request, Session};
//!
//! let request = Request::new("{5|{4|0}}", Question::Analyze { tax: None });
//! let analysis: Analysis = Session::new().ask(&request)?;
//! assert_eq!(analysis.mean.to_string(), "4");
//! # Ok::<(), thermograph_report::Failure>(())
//! ```

#![warn(missing_docs)]

/// Declares structs that cross to JavaScript and may gain fields.
macro_rules! wire_structs {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        $item
    )*};
}

/// Declares the settings of a question, each of which has a default.
macro_rules! wire_settings {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase", default)]
        #[non_exhaustive]
        $item
    )*};
}

mod analysis;
mod board;
pub mod census;
mod details;
mod failure;
mod focus;
mod game;
mod grid;
mod request;
mod sente;
mod session;
mod summary;
mod walls;
pub mod words;

pub use analysis::{Analysis, Outline};
pub use board::{Board, Copies, Playout, Region, Solution, Step};
pub use details::{Cooled, Details, Spellings};
pub use failure::{Failure, Field};
pub use focus::Focus;
pub use game::{Choice, GameInPlay, GameSoFar, RegionInPlay};
pub use grid::{GridRegion, GridReport};
pub use request::{Question, Report, Request};
pub use sente::{AnswerLine, Answered, FollowUp, Prediction, Sente};
pub use session::Session;
pub use summary::Summary;
pub use walls::{AtTax, OptionFate, OptionRow, PlayLine, Walls};

/// The characters that a label in a list or on a figure may take.
const SHORT_LABEL: usize = 36;
/// The characters that a label on a line of its own may take.
const LONG_LABEL: usize = 120;
/// The thousandths of the budget that something merely nice to have may take.
const GLANCE: u32 = 5;
/// The whole budget, in thousandths.
const EVERYTHING: u32 = 1000;
