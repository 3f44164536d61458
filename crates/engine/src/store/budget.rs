//! The budget of work and memory that all of a store's operations share.

use super::Store;
use diagnostics::Error;
use math::{Limit, Meter};

impl Store {
    /// Starts a new budget of `times` the default, which is several seconds and half a gigabyte.
    /// Once it is spent, operations fail with [`Limit::Work`] or [`Limit::Memory`].
    pub fn set_budget(&mut self, times: u32) {
        self.meter.restart(times);
    }

    /// Calls `observer` every few milliseconds of work with the share of the budget that is spent.
    pub fn observe(&mut self, observer: impl FnMut(f32) + 'static) {
        self.meter.observe(observer);
    }

    /// The share of the budget's work that is spent.
    pub fn share_spent(&self) -> f32 {
        self.meter.share_spent()
    }

    /// About how much memory the store holds.
    pub fn bytes(&self) -> u64 {
        self.meter.held()
    }

    /// Runs `job` on at most `thousandths` of the budget, and gives `None` if it meets a limit.
    /// What it had finished stays cached. A solver that is not loaded is still an error.
    pub fn attempt<T>(
        &mut self,
        thousandths: u32,
        job: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        Self::attempt_within(self, |store| store, thousandths, job)
    }

    /// Like [`Store::attempt`], for a `job` on something that has the store as a part.
    pub fn attempt_within<Whole, T>(
        whole: &mut Whole,
        store: fn(&Whole) -> &Self,
        thousandths: u32,
        job: impl FnOnce(&mut Whole) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let result = Meter::with_share_in(whole, |whole| &store(whole).meter, thousandths, job);
        match result {
            Err(error) if error.limit() == Some(Limit::SolverNotLoaded) => Err(error),
            Err(error) if error.limit().is_some() => Ok(None),
            result => result.map(Some),
        }
    }
}
