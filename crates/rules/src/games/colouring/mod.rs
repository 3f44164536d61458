//! What Snort and Col share: taking a vertex closes its neighbours to one of the players.

mod contest;
mod graph;
mod rules;
mod solver;

pub(super) use graph::Barred;
pub(super) use rules::{Colouring, FREE};
pub(super) use solver::solver;
