//! The solver of each ruleset, made when it is first needed.

use crate::diagram::Diagram;
use crate::patterns::PatternSolver;
use crate::rules::{Made, Rules};
use crate::ruleset::{FromRuleset, Repetition, Ruleset, Solver};
use crate::sum::Sum;
use crate::threads::Threads;
use crate::winner::{NewSolver, Question, SolveParts, WinnerFinder};
use alloc::boxed::Box;
use math::{Limit, Map, Player, cost};
use theory::values::{Options, Values};

type WinningOption =
    fn(&mut WinnerFinder, &Question, &mut SolveParts, &mut Values) -> Result<Option<usize>, Limit>;

/// These pointers are the only paths to the solvers' code, so without them the linker drops it.
#[derive(Clone, Copy)]
struct Code {
    new_solver: NewSolver,
    winning_option: WinningOption,
}

/// Solves positions under any ruleset, and remembers what it has solved.
#[derive(Clone)]
pub struct Solvers {
    code: Option<Code>,
    made: Map<Rules, Box<dyn Solver>>,
    threads: Threads,
    finder: WinnerFinder,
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
        Self::linking(Some(Code { new_solver, winning_option: WinnerFinder::winning_option }))
    }

    /// Refuses every position, with [`Limit::SolverNotLoaded`].
    pub fn none() -> Self {
        Self::linking(None)
    }

    /// The same solvers, with nothing remembered.
    pub fn fresh(&self) -> Self {
        Self::linking(self.code).with_threads(self.threads)
    }

    fn linking(code: Option<Code>) -> Self {
        Self { code, made: Map::default(), threads: Threads::NONE, finder: WinnerFinder::default() }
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
        let code = self.code.ok_or(Limit::SolverNotLoaded)?;
        let question =
            Question { options, mover, threads: self.threads, new_solver: code.new_solver };
        let mut finder = core::mem::take(&mut self.finder);
        let mut solve_parts = |diagram: &Diagram, values: &mut Values| self.parts(diagram, values);
        let answer = (code.winning_option)(&mut finder, &question, &mut solve_parts, values);
        self.finder = finder;
        answer
    }

    /// The value of each of the [`Diagram::parts`] of `whole`, which must be legal.
    pub fn parts(&mut self, whole: &Diagram, values: &mut Values) -> Result<Options, Limit> {
        let make = self.code.ok_or(Limit::SolverNotLoaded)?.new_solver;
        values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(whole.grid.area()))?;
        let solver = self.made.entry(whole.rules.clone()).or_insert_with_key(make);
        solver.solve(whole.arrangement(), values)
    }

    /// How play in `whole` comes back to a position, if that is why its parts met [`Limit::Depth`].
    pub fn repetition(&mut self, whole: &Diagram, values: &mut Values) -> Option<Repetition> {
        self.made.get_mut(&whole.rules)?.repetition(whole.arrangement(), values)
    }
}
