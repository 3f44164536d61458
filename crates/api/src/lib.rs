//! Questions and answers, as plain data.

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
mod conclusions;
mod details;
mod failure;
mod focus;
mod game;
pub mod go;
mod grid;
mod ko;
mod notice;
mod request;
mod sente;
mod stops;
mod summary;
mod tree;
mod walls;
mod winning;

pub use analysis::{Analysis, Outline};
pub use at_tax::{AtTax, Urge};
pub use board::{Board, Copies, Playout, Region, Solution, Step};
pub use comparison::{ComparedPair, Comparison};
pub use conclusions::RatedAction;
pub use details::{Cooled, Details, OptionTexts, Spellings};
pub use failure::{Failure, Field, characters};
pub use focus::Focus;
pub use game::{Choice, GameInPlay, GameSoFar, RegionInPlay};
pub use grid::{GridRegion, GridReport};
pub use ko::{BandEdge, Ko, KoAnalysis, KoFollowUp, KoKind, KoWalls};
pub use notice::Notice;
pub use request::{News, Question, Report, Request};
pub use sente::{AnswerLine, Answered, AtAmbient, FollowUp, Prediction, Sente};
pub use stops::Stop;
pub use summary::Summary;
pub use tree::{Path, Tree, TreeLine, TreeMove, TreeNode};
pub use walls::{OptionFate, OptionRow, PlayLine, Walls};
pub use winning::{WinningMove, WinningMoves};
