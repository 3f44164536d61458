//! Counts work and memory, so that a hopeless job ends, and ends alike on every machine.

use super::{Node, Store};
use crate::{Error, ErrorKind, Limit, Number};
use alloc::boxed::Box;

/// A unit of work is about five nanoseconds of a current processor.
const DEFAULT_WORK: u64 = 1_200_000_000;
const DEFAULT_BYTES: u64 = 340 << 20;
const CHECK_EVERY: u64 = 1 << 20;

pub(super) struct Budget {
    spent: u64,
    next_check: u64,
    /// Where the innermost `attempt` gives up, or else `work`.
    deadline: u64,
    work: u64,
    bytes: u64,
    /// How much slower than usual the largest number in the store makes each step.
    weight: u64,
    /// Memory that the tables own indirectly.
    held: u64,
    observer: Option<Box<dyn FnMut(f32)>>,
}

impl Budget {
    pub(super) fn new() -> Self {
        Self {
            spent: 0,
            next_check: 0,
            deadline: DEFAULT_WORK,
            work: DEFAULT_WORK,
            bytes: DEFAULT_BYTES,
            weight: 1,
            held: 0,
            observer: None,
        }
    }

    pub(super) fn emptied(self) -> Self {
        Self { weight: 1, held: 0, ..self }
    }

    pub(super) fn notice(&mut self, number: &Number) {
        self.weight = self.weight.max(number.cost().div_ceil(2).min(8 + number.big_bits() / 4));
        self.held += number.big_bits().next_multiple_of(512) / 2;
    }
}

impl Store {
    /// Starts a new budget of `times` the default, which is several seconds and half a gigabyte.
    /// Once it is spent, operations fail with [`Limit::Work`] or [`Limit::Memory`].
    pub fn set_budget(&mut self, times: u32) {
        let budget = &mut self.budget;
        budget.work = DEFAULT_WORK * u64::from(times);
        budget.bytes = DEFAULT_BYTES * u64::from(times);
        (budget.spent, budget.next_check, budget.deadline) = (0, 0, budget.work);
    }

    /// Calls `observer` every few milliseconds of work with the share of the budget that is spent.
    pub fn observe(&mut self, observer: impl FnMut(f32) + 'static) {
        self.budget.observer = Some(Box::new(observer));
    }

    /// Runs `job` on at most `thousandths` of the budget, and gives `None` if it meets a limit.
    /// What it had finished stays cached.
    pub fn attempt<T>(
        &mut self,
        thousandths: u32,
        job: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let outer = self.budget.deadline;
        let allowance = self.budget.work / 1000 * u64::from(thousandths);
        self.budget.deadline = outer.min(self.budget.spent.saturating_add(allowance));
        self.budget.next_check = self.budget.next_check.min(self.budget.deadline);
        let result = job(self);
        self.budget.deadline = outer;
        match result {
            Err(error) if matches!(error.kind(), ErrorKind::Limit(_)) => Ok(None),
            result => result.map(Some),
        }
    }

    /// About how much memory the store holds.
    pub fn bytes(&self) -> u64 {
        let tables = [
            (self.nodes.capacity(), size_of::<Node>()),
            (self.links.capacity(), 4),
            (self.interned.capacity(), 6),
            (self.order.capacity(), 11),
            (self.sums.capacity(), 20),
            (self.negatives.capacity() + self.thermographs.capacity(), 20),
        ];
        let own: u64 = tables.iter().map(|&(count, size)| count as u64 * size as u64).sum();
        own + self.regions.bytes() + self.budget.held
    }

    pub(crate) fn hold(&mut self, bytes: usize) {
        self.budget.held += bytes as u64;
    }

    /// Charges for steps on the store's own values.
    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), Limit> {
        self.spend_exactly(units * self.budget.weight)
    }

    /// Charges for steps whose cost already allows for the size of their numbers.
    #[inline]
    pub(crate) fn spend_exactly(&mut self, units: u64) -> Result<(), Limit> {
        self.budget.spent += units;
        if self.budget.spent < self.budget.next_check { Ok(()) } else { self.check_budget() }
    }

    #[cold]
    fn check_budget(&mut self) -> Result<(), Limit> {
        let bytes = self.bytes();
        let budget = &mut self.budget;
        if budget.spent >= budget.deadline {
            return Err(Limit::Work);
        }
        if bytes > budget.bytes {
            return Err(Limit::Memory);
        }
        budget.next_check = budget.deadline.min(budget.spent + CHECK_EVERY);
        if let Some(observer) = &mut budget.observer {
            let work = budget.spent as f32 / budget.work as f32;
            observer(work.max(bytes as f32 / budget.bytes as f32));
        }
        Ok(())
    }
}
