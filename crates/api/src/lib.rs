//! Questions about games, and their answers, as plain data.
//!
//! A [`Request`] holds a position and a [`Question`], and each question has its own type of answer.
//! The crate `service` works the answers out, and the crate `present` words and draws them. Nothing
//! here solves anything: a method only reads the data of its answer.
//!
//! An answer holds no sentences. Its texts are positions in the notation, and what has to be said
//! in words is an enum.

mod analysis;
mod board;
pub mod census;
mod comparison;
mod cooled;
mod copies;
mod details;
mod failure;
mod field;
mod focus;
pub mod go;
mod grid;
mod heaps;
mod ko;
mod move_label;
mod move_verdicts;
mod notice;
mod option_texts;
mod outline;
mod packed;
mod play;
mod played_move;
mod prediction;
mod progress;
mod questions;
mod request;
mod sente;
mod spellings;
mod subject;
mod summary;
mod walls;
mod winner;
mod winning_moves;

pub use analysis::{Analysis, AnalysisQuestion, KoAnalysis, LoopfreeAnalysis};
pub use board::{Board, BoardQuestion, NoSolution, Playout, Region, Shortfall, Solution, Stop};
pub use comparison::{ComparedPair, Comparison, ComparisonQuestion};
pub use cooled::{Cooled, CooledQuestion};
pub use copies::{Copies, CopiesQuestion};
pub use details::{Details, DetailsQuestion};
pub use failure::{Failure, FailureCause, FailureKind, WorkerFault, characters};
pub use field::Field;
pub use focus::{Focus, FocusRemark, Path};
pub use grid::{GridQuestion, GridRegion, GridReport};
pub use heaps::{HeapMove, HeapTerm, Heaps, HeapsQuestion, NimSum};
pub use ko::{Ko, KoKind};
pub use move_label::MoveLabel;
pub use move_verdicts::{MoveVerdict, MoveVerdictsQuestion};
pub use notice::Notice;
pub use option_texts::{OptionTexts, OptionTextsQuestion};
pub use outline::{Outline, OutlineQuestion};
pub use packed::PackedAnswer;
pub use play::{Choice, GameInPlay, PlayQuestion, PlayRemark, RegionInPlay};
pub use played_move::PlayedMove;
pub use prediction::Prediction;
pub use progress::{PartialResult, Progress};
pub use questions::{Answerer, AnyAnswer, AnyQuestion, Question};
pub use request::{MAX_BUDGET, Request};
pub use sente::{AmbientMove, AmongManyMoves, AnswerLine, Answered, AtAmbient, FollowUp};
pub use sente::{KoFollowUp, Sente, SenteQuestion};
pub use spellings::{CgSuiteSpelling, Spellings, SpellingsQuestion};
pub use subject::Subject;
pub use summary::Summary;
pub use walls::{AtTax, BestActions, RatedAction, Urge};
pub use walls::{OptionFate, OptionRow, PlayLine, Walls, WallsQuestion};
pub use walls::{Tree, TreeLine, TreeMove, TreeNode};
pub use winner::{Opening, Start, Winner, WinnerQuestion};
pub use winning_moves::{MoveName, WinningMove, WinningMoves, WinningMovesQuestion};
