//! Games that are given by their rules, such as those played on a grid.

#![no_std]

extern crate alloc;

mod action;
mod board;
mod description;
mod diagram;
mod graph;
mod grid;
mod kit;
mod packed;
mod packed_solver;
mod prover;
mod ruleset;
mod search;
mod shapes;
mod shorthand;
mod solver;

pub use action::{Action, Cell, Manner, column_name};
pub use description::{CensusRange, Content, Description, Layout, Look};
pub use diagram::{Diagram, Rules};
pub use grid::Grid;
pub use solver::Solvers;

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
