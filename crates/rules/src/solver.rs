//! The solver of each ruleset, made when it is first needed.

use super::ruleset::Solver;
use super::{Diagram, Rules};
use alloc::boxed::Box;
use math::{Limit, Map, cost};
use theory::values::{Options, Values};

/// Solves positions under any ruleset, and remembers what it has solved.
#[derive(Clone)]
pub struct Solvers {
    make: Option<fn(Rules) -> Box<dyn Solver>>,
    made: Map<Rules, Box<dyn Solver>>,
}

impl Solvers {
    /// Every ruleset's solver. A program that never calls this links none of them.
    pub fn all() -> Self {
        Self { make: Some(|rules| rules.ruleset().solver()), made: Map::default() }
    }

    /// Refuses every position, with [`Limit::SolverNotLoaded`].
    pub fn none() -> Self {
        Self { make: None, made: Map::default() }
    }

    /// The same solvers, with nothing remembered.
    pub fn fresh(&self) -> Self {
        Self { make: self.make, made: Map::default() }
    }

    /// The value of each independent part of `whole`.
    pub fn parts(&mut self, whole: &Diagram, values: &mut Values) -> Result<Options, Limit> {
        let make = self.make.ok_or(Limit::SolverNotLoaded)?;
        values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(whole.grid.area()))?;
        let solver = self.made.entry(whole.rules).or_insert_with(|| make(whole.rules));
        solver.solve(whole, &whole.parts(), values)
    }
}
