//! The values and the winners of positions under a ruleset.

use super::Store;
use alloc::vec::Vec;
use diagnostics::Error;
use math::{Limit, Player};
use rules::{Diagram, Sum, Threads};
use theory::Game;
use theory::values::{Options, Values};

impl Store {
    /// The value of a position under a ruleset.
    pub fn diagram(&mut self, diagram: &Diagram) -> Result<Game, Error> {
        let parts = self.values_of_parts(diagram)?;
        Ok(self.total(&parts)?)
    }

    /// The value of each of [`Diagram::parts`].
    pub fn part_values(&mut self, diagram: &Diagram) -> Result<Vec<Game>, Error> {
        Ok(self.values_of_parts(diagram)?.into_vec())
    }

    /// The index of one of `options` that `mover` wins by moving to, if there is any.
    pub(crate) fn winning_option(
        &mut self,
        options: &[Sum],
        mover: Player,
    ) -> Result<Option<usize>, Limit> {
        let mut values = Values { cache: &mut self.values, meter: &self.meter };
        self.solvers.winning_option(options, mover, &mut values)
    }

    /// Has the search for a winner use `threads` too. The rulesets' solvers start afresh.
    pub fn use_threads(&mut self, threads: Threads) {
        self.solvers = self.solvers.fresh().with_threads(threads);
    }

    fn values_of_parts(&mut self, diagram: &Diagram) -> Result<Options, Error> {
        diagram.check()?;
        let mut values = Values { cache: &mut self.values, meter: &self.meter };
        let parts = self.solvers.parts(diagram, &mut values);
        if parts == Err(Limit::Depth)
            && let Some(repetition) = self.solvers.repetition(diagram, &mut values)
        {
            return Err(repetition.into());
        }
        Ok(parts?)
    }
}
