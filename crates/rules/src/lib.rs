//! Games that are given by their rules, such as those played on a grid.

#![no_std]

extern crate alloc;

mod action;
mod board;
mod description;
mod diagram;
mod error_text;
mod geometry;
mod graph;
mod kit;
mod packed;
mod packed_solver;
mod prover;
mod read;
mod ruleset;
mod search;
mod shapes;
mod shorthand;
mod solver;
mod text;

pub use action::{Action, MoveKind};
pub use board::Bits;
pub use description::{Appearance, CellKind, CensusRange, Description, Layout};
pub use diagram::{Diagram, Rules};
pub use geometry::cell::{Cell, column_name};
pub use geometry::flood::{components, flood, flood_by_frontier, flood_cells};
pub use geometry::graph::Edge;
pub use geometry::grid::Grid;
pub use read::ReadError;
pub use ruleset::IllegalPosition;
pub use shorthand::ShorthandError;
pub use solver::Solvers;
pub use text::read_graph::{GraphError, GraphErrorKind};
pub use text::read_grid::{GridError, GridErrorKind};

macro_rules! rulesets {
    ($($module:ident::$ruleset:ident,)*) => {
        $(mod $module;)*
        const RULESETS: &[&dyn ruleset::Ruleset] = &[$(&$module::$ruleset),*];
    };
}

rulesets! {
    domineering::Domineering,
    amazons::Amazons,
    clobber::Clobber,
    konane::Konane,
    nogo::NoGo,
    toads_and_frogs::ToadsAndFrogs,
    toppling_dominoes::TopplingDominoes,
    snort::Snort,
}
