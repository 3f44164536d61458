//! Games that are given by their rules, such as those played on a grid.
//!
//! Other crates name a ruleset by [`Rules`] and a position under it by [`Diagram`], and get values
//! and winners from [`Solvers`].
//!
//! # Adding a ruleset
//!
//! Write one file in `games/`, and add it to the list in `games/mod.rs`. A game of pieces on a grid
//! or a strip implements [`BitboardRuleset`], which brings a solver and a census with it;
//! `games/clobber.rs` is the one to copy. Any other implements [`Ruleset`], as `games/snort.rs` does.
//!
//! # Layers
//!
//! Each uses only those before it: `geometry`; `description` and `action`; `search`, `prover` and
//! `contest`; `text`, `ruleset` and `census`; `bitboard` and `patterns`; `games` and `own_rules`;
//! `rules`; `diagram`; `read`, `drawing`, `shorthand` and `sum`; `winner`; and then `solvers`.
//!
//! # What a program links
//!
//! The solvers are linked only by a call of [`Solvers::all`], and the code that lists a census only
//! by a call of [`Rules::census`]. Nothing else may reach either, since the page has to download
//! all that it links.

#![no_std]

extern crate alloc;

mod action;
mod bitboard;
mod census;
mod contest;
mod description;
mod diagram;
mod drawing;
mod games;
mod geometry;
mod own_rules;
mod patterns;
mod phrase;
mod prover;
mod read;
mod rules;
mod ruleset;
mod search;
mod shorthand;
mod solvers;
mod sum;
mod text;
mod threads;
mod winner;

pub use crate::rules::Rules;
pub use action::{Action, MoveKind};
pub use bitboard::{BitMove, Bitboard, BitboardRuleset, Symmetry};
pub use census::shapes::Shapes;
pub use contest::{Appraisal, Reach, SureLead};
pub use description::{Appearance, CellKind, CensusRange, Description, Layout, Opening};
pub use diagram::{CensusDiagram, Diagram};
pub use drawing::EdgeOrigin;
pub use geometry::bits::Bits;
pub use geometry::cell::{Cell, cell_name, column_name};
pub use geometry::drawing::GROUND;
pub use geometry::flood::{components, flood, flood_by_frontier, flood_cells};
pub use geometry::graph::Edge;
pub use geometry::grid::Grid;
pub use own_rules::OwnRules;
pub use patterns::{Direction, Pattern, PatternError, PatternErrorKind, Patterns};
pub use phrase::Phrase;
pub use prover::Estimate;
pub use read::ReadError;
pub use ruleset::{
    Arrangement, Census, CensusMember, IllegalPosition, Repetition, Ruleset, Solver,
};
pub use shorthand::ShorthandError;
pub use solvers::Solvers;
pub use sum::Sum;
pub use text::graph_error::{GraphError, GraphErrorKind};
pub use text::read_grid::{GridError, GridErrorKind};
pub use threads::{RunTogether, Threads};
