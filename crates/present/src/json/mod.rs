//! Answers in the shapes that other programs rely on. Answers hold more, for the page; these fields
//! are the promise. Fields may be added, but not changed or taken away.
//!
//! The npm package's TypeScript types, with their comments, are derived from these.

mod analysis;
mod board;
mod comparison;
mod construction;
mod go;
mod go_map;
mod go_record;
mod go_review;
mod if_present;
mod remarks;
mod sente;
mod walls;
mod winner;

pub use analysis::{Analysis, Details, KoFields, WinningMove};
pub use board::{Board, BoardMove, Playout, Region};
pub use comparison::{ComparedPair, Comparison};
pub use construction::{
    Bend, BendCause, BestMoves, Construction, Contribution, Fate, FateCause, GameOption,
};
pub use go::{GoRegion, GoRegions};
pub use go_map::GoMap;
pub use go_record::GoRecord;
pub use go_review::{GoReview, GoReviewedMove};
pub use if_present::IfPresent;
pub use remarks::{Failure, Notice};
pub use sente::{FollowUp, Sente};
pub use walls::{Figures, KoWalls, Walls};
pub use winner::{Opening, Winner};
