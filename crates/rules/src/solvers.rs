//! The solver of each ruleset, made when it is first needed.

use crate::diagram::Diagram;
use crate::patterns::PatternSolver;
use crate::rules::{Made, Rules};
use crate::ruleset::{FromRuleset, Repetition, Ruleset, Solver};
use crate::sum::Sum;
use crate::threads::Threads;
use alloc::boxed::Box;
use math::{Limit, Map, Player, cost};
use theory::Game;
use theory::values::{Options, Values};

type NewSolver = fn(&Rules) -> Box<dyn Solver>;

/// Solves positions under any ruleset, and remembers what it has solved.
#[derive(Clone)]
pub struct Solvers {
    /// This pointer is the only path to the solvers' code, so without it the linker drops them.
    make: Option<NewSolver>,
    made: Map<Rules, Box<dyn Solver>>,
    threads: Threads,
}

impl FromRuleset for Box<dyn Solver> {
    fn of<R: Ruleset>() -> Self {
        R::solver()
    }
}

fn new_solver(rules: &Rules) -> Box<dyn Solver> {
    match rules.make() {
        Made::Listed(solver) => solver,
        Made::Own(own) => Box::new(PatternSolver::new(own.patterns().clone())),
    }
}

impl Solvers {
    /// Every ruleset's solver. A program that never calls this links none of them.
    pub fn all() -> Self {
        Self { make: Some(new_solver), made: Map::default(), threads: Threads::NONE }
    }

    /// Refuses every position, with [`Limit::SolverNotLoaded`].
    pub fn none() -> Self {
        Self { make: None, made: Map::default(), threads: Threads::NONE }
    }

    /// The same solvers, with nothing remembered.
    pub fn fresh(&self) -> Self {
        Self { make: self.make, made: Map::default(), threads: self.threads }
    }

    /// The same solvers, which search for a winner on `threads` too.
    pub fn with_threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// The index of one of `options` that `mover` wins by moving to, if there is any. It needs no
    /// canonical form of a large part, and the same options always give the same index.
    pub fn winning_option(
        &mut self,
        options: &[Sum],
        mover: Player,
        values: &mut Values,
    ) -> Result<Option<usize>, Limit> {
        for (index, option) in options.iter().enumerate() {
            let mut terms = option.values.clone();
            for diagram in &option.diagrams {
                terms.extend(self.parts(diagram, values)?);
            }
            let total =
                terms.iter().try_fold(Game::ZERO, |total, &term| values.sum(total, term))?;
            if values.as_good(mover, total, Game::ZERO)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The value of each of the [`Diagram::parts`] of `whole`, which must be legal.
    pub fn parts(&mut self, whole: &Diagram, values: &mut Values) -> Result<Options, Limit> {
        let make = self.make.ok_or(Limit::SolverNotLoaded)?;
        values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(whole.grid.area()))?;
        let solver = self.made.entry(whole.rules.clone()).or_insert_with_key(make);
        solver.solve(whole.arrangement(), values)
    }

    /// How play in `whole` comes back to a position, if that is why its parts met [`Limit::Depth`].
    pub fn repetition(&mut self, whole: &Diagram, values: &mut Values) -> Option<Repetition> {
        self.made.get_mut(&whole.rules)?.repetition(whole.arrangement(), values)
    }
}
