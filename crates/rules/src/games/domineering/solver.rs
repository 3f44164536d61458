//! Sends each region of a position to the prover if it is broad, and to the full search if not.

use super::broad::is_broad;
use super::cells::free_regions;
use super::full_search::{FullSearch, SolvedRegions};
use super::region::OrientedRegion;
use crate::contest::{Arena, Board};
use crate::patterns::{PatternSolver, Patterns};
use crate::prover::Prover;
use crate::ruleset::{Arrangement, Solver};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::Limit;
use theory::Game;
use theory::values::{Options, Values};

pub(super) const DEFINITION: &str =
    r###"rules(left: ".." -> "##" south; right: ".." -> "##" east)"###;

#[derive(Clone, Default)]
pub(super) struct DomineeringSolver {
    solved: SolvedRegions,
    prover: Prover<u128>,
}

impl DomineeringSolver {
    fn value(&mut self, oriented: OrientedRegion, values: &mut Values) -> Result<Game, Limit> {
        if is_broad(oriented.region) {
            self.prover.value(oriented.key(), &mut self.solved, values)
        } else {
            FullSearch { solved: &mut self.solved, values }.value(oriented)
        }
    }
}

impl Solver for DomineeringSolver {
    fn solve(&mut self, position: Arrangement, values: &mut Values) -> Result<Options, Limit> {
        // A region that is too large is refused before any work is spent on the others.
        let mut regions = Vec::new();
        for cells in free_regions(position.grid) {
            regions.push(OrientedRegion::from_cells(&cells)?);
        }
        regions.into_iter().map(|region| self.value(region, values)).collect()
    }

    fn arena(&self, board: &Board) -> Option<Box<dyn Arena>> {
        let patterns = Patterns::read(DEFINITION, 0..DEFINITION.len()).ok()?;
        PatternSolver::new(patterns).arena(board)
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
