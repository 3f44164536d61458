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

#![warn(missing_docs, unreachable_pub)]

/// Declares structs that cross to JavaScript and may gain fields.
macro_rules! wire_structs {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// Declares the settings of a question, each of which has a default.
macro_rules! wire_settings {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase", default)]
        $item
    )*};
}

mod analysis;
mod at_tax;
mod board;
pub mod census;
mod comparison;
mod details;
mod failure;
mod focus;
mod game;
pub mod go;
mod grid;
mod ko;
mod notice;
mod request;
pub mod script;
mod sente;
mod session;
mod stops;
mod study;
mod summary;
mod tree;
mod walls;
mod winning;

pub use analysis::{Analysis, Outline};
pub use at_tax::{AtTax, Urge};
pub use board::{Board, Copies, Playout, Region, Solution, Step};
pub use comparison::{ComparedPair, Comparison};
pub use details::{Cooled, Details, OptionTexts, Spellings};
pub use failure::{Failure, Field};
pub use focus::Focus;
pub use game::{Choice, GameInPlay, GameSoFar, RegionInPlay};
pub use grid::{GridRegion, GridReport};
pub use ko::{BandEdge, Ko, KoAnalysis, KoFollowUp, KoKind, KoWalls};
pub use notice::Notice;
pub use request::{News, Question, Report, Request};
pub use sente::{AnswerLine, Answered, AtAmbient, FollowUp, Prediction, Sente};
pub use session::Session;
pub use stops::Stop;
pub use summary::Summary;
pub use tree::{Path, Tree, TreeLine, TreeMove, TreeNode};
pub use walls::{OptionFate, OptionRow, PlayLine, Walls};
pub use winning::{WinningMove, WinningMoves};

/// The characters that a label in a list or on a figure may take.
const SHORT_LABEL: usize = 36;
/// The characters that a label on a line of its own may take.
const LONG_LABEL: usize = 120;
/// The thousandths of the budget, about 30 ms, that a report spends on what it could do without.
const BRIEF_EFFORT: u32 = 5;
/// The effort for a canonical form that only adds a remark.
const LEAST_EFFORT: u32 = 1;
/// The whole budget, in thousandths.
const WHOLE_BUDGET: u32 = 1000;
