//! The solver of each ruleset, made when it is first needed.

use super::ruleset::Solver;
use super::{Diagram, Rules};
use alloc::boxed::Box;
use math::{Limit, Map, cost};
use theory::values::{Options, Values};

/// A solver for each ruleset that has come up.
#[derive(Clone, Default)]
pub struct Solvers(Map<Rules, Box<dyn Solver>>);

impl Solvers {
    /// The value of each independent part of `whole`.
    pub fn parts(&mut self, whole: &Diagram, values: &mut Values) -> Result<Options, Limit> {
        values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(whole.grid.area()))?;
        let ruleset = whole.rules.ruleset();
        let solver = self.0.entry(whole.rules).or_insert_with(|| ruleset.solver());
        solver.solve(whole, &ruleset.parts(whole), values)
    }
}
