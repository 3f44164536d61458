//! Go endgames: a goban with marked regions, and the exact walls of a region. Black is Left.
//! `docs/go.md` has the definitions and the rules.
//!
//! Each folder uses only those above it in this list:
//!
//! - `board`: the capture rules, a [`Goban`], and the [`Record`] of a game.
//! - `life`: which stones are dead. Only a program that calls [`dead_stones`] links it.
//! - `regions`: a [`Region`], its place on a goban, and an [`Endgame`] in which moves are tried.
//! - `files`: `$$` diagrams and, with the feature `files`, SGF, GIB and NGF.
//! - `solver`: the search. It is reached only through [`Solvers`], so a program that never calls
//!   [`Solvers::all`] does not link it.
//! - `order`: the exact result of a sum of regions, and the moves that get it.
//! - `fights`: from a tap or from marks to the region of a fight, and how far it can be trusted.
//! - `map`: every fight of a whole goban, its count, and where to play.
//! - `review`: what a move of a game has lost, and why.

#![no_std]

extern crate alloc;

mod board;
mod fights;
mod files;
mod life;
mod map;
mod order;
mod regions;
mod review;
mod solver;

pub use board::{Branch, GameInfo, GameResult, Margin, RecordItem, RecordPosition, RecordTree};
pub use board::{
    Goban, GobanTextError, IllegalMove, PlayError, Record, RecordEntry, RecordNode, Rectangle,
};
pub use board::{Scoring, Study};
pub use fights::{Certainty, FightQuery, FightSeed, FoundFight, Thoroughness, find_fight};
pub use files::{DiagramError, EXAMPLES, Example, LineFault, NodeFault, ReadError, SgfError};
pub use files::{MoveNote, Variation};
pub use files::{SgfSyntaxFault, decode, is_board, read_diagram, write_diagram};
#[cfg(feature = "files")]
pub use files::{read, read_all, write_reviewed_sgf, write_sgf};
pub use life::dead_stones;
pub use map::{FightKind, FightMap, GamePosition, MapObserver, MappedFight, Stage};
pub use map::{map_fights, start_of_endgame};
pub use order::{BestPlay, best_order};
pub use regions::{
    Endgame, EndgameRegion, MarkedRegion, Region, RegionError, RegionWithPrisoners, TriedMove,
};
pub use review::{Cause, Mistake, RatedMove, rate_move};
pub use review::{PlayedMove, ReviewedMove, costliest_moves};
pub use solver::{
    BandObserver, ColourProof, Ending, Guarantee, MoveBounds, SearchState, SensibleMove,
    SensiblePosition, Solve, Solvers, Trial, is_seki,
};
pub use solver::{NoValue, ValuedPart};
pub use solver::{RegionWithHomes, Sketch, SketchedWalls};
