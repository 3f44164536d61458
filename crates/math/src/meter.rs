//! Counts the work and memory of one request, so that a hopeless job ends, and ends alike on every
//! machine. The prices are in [`crate::cost`].

use crate::{Limit, Number};
use alloc::rc::Rc;
use core::cell::{Cell, RefCell};

/// About six seconds of a current processor.
const DEFAULT_WORK: u64 = 1_200_000_000;
/// A table that doubles holds its old and new halves at once, and the peak must stay under 1 GiB.
const DEFAULT_BYTES: u64 = 340 << 20;
/// About five milliseconds of work.
const CHECK_EVERY: u64 = 1 << 20;

type Observer = Rc<RefCell<dyn FnMut(f32)>>;

#[derive(Clone)]
pub struct Meter {
    spent: Cell<u64>,
    next_check: Cell<u64>,
    /// Where the innermost attempt gives up, or else `work`.
    deadline: Cell<u64>,
    work: u64,
    bytes: u64,
    /// How much slower than usual the largest number of this request makes each step.
    weight: Cell<u64>,
    held: Cell<u64>,
    observer: Option<Observer>,
}

impl Meter {
    /// A meter with `times` the default budget, and no memory held.
    pub fn new(times: u32) -> Self {
        let work = DEFAULT_WORK * u64::from(times);
        Self {
            spent: Cell::new(0),
            next_check: Cell::new(0),
            deadline: Cell::new(work),
            work,
            bytes: DEFAULT_BYTES * u64::from(times),
            weight: Cell::new(1),
            held: Cell::new(0),
            observer: None,
        }
    }

    /// Calls `observer` every few milliseconds of work with the share of the budget that is used.
    pub fn observe(&mut self, observer: impl FnMut(f32) + 'static) {
        self.observer = Some(Rc::new(RefCell::new(observer)));
    }

    /// Runs `job` on at most `thousandths` of the budget.
    #[inline]
    pub fn with_share<T>(&self, thousandths: u32, job: impl FnOnce() -> T) -> T {
        let outer = self.restrict(thousandths);
        let result = job();
        self.restore(outer);
        result
    }

    /// Like [`Meter::with_share`], for a `job` that must change the `owner` of the meter.
    #[inline]
    pub fn with_share_in<Owner, T>(
        owner: &mut Owner,
        meter: impl Fn(&Owner) -> &Self,
        thousandths: u32,
        job: impl FnOnce(&mut Owner) -> T,
    ) -> T {
        let outer = meter(owner).restrict(thousandths);
        let result = job(owner);
        meter(owner).restore(outer);
        result
    }

    /// Starts a budget of `times` the default. Memory that is held stays counted.
    pub fn restart(&mut self, times: u32) {
        self.work = DEFAULT_WORK * u64::from(times);
        self.bytes = DEFAULT_BYTES * u64::from(times);
        (self.spent, self.next_check, self.weight) = (0.into(), 0.into(), 1.into());
        self.deadline.set(self.work);
    }

    /// For when every table has been emptied.
    pub fn release_all(&mut self) {
        (self.held, self.weight) = (0.into(), 1.into());
    }

    pub fn held(&self) -> u64 {
        self.held.get()
    }

    /// The bytes that a solver may use for as long as it runs.
    pub fn room(&self) -> u64 {
        self.bytes.saturating_sub(self.held())
    }

    pub fn share_spent(&self) -> f32 {
        self.spent.get() as f32 / self.work as f32
    }

    #[inline]
    pub fn hold(&self, bytes: u64) {
        self.held.set(self.held.get() + bytes);
    }

    pub fn release(&self, bytes: u64) {
        self.held.set(self.held.get().saturating_sub(bytes));
    }

    /// Makes later steps dearer if arithmetic on `number` is slow.
    #[inline]
    pub fn allow_for(&self, number: &Number) {
        self.weight.set(self.weight.get().max(crate::cost::weight(number)));
    }

    /// Allows only `thousandths` of the budget from now on. Gives the deadline to `restore`.
    fn restrict(&self, thousandths: u32) -> u64 {
        let outer = self.deadline.get();
        let allowance = self.work / 1000 * u64::from(thousandths);
        self.deadline.set(outer.min(self.spent.get().saturating_add(allowance)));
        self.next_check.set(self.next_check.get().min(self.deadline.get()));
        outer
    }

    fn restore(&self, deadline: u64) {
        self.deadline.set(deadline);
    }

    /// Charges for steps that slow down with the size of the numbers.
    #[inline]
    pub fn spend(&self, units: u64) -> Result<(), Limit> {
        self.spend_exactly(units * self.weight.get())
    }

    /// Charges for steps whose cost already allows for the size of their numbers.
    #[inline]
    pub fn spend_exactly(&self, units: u64) -> Result<(), Limit> {
        let spent = self.spent.get() + units;
        self.spent.set(spent);
        if spent < self.next_check.get() { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&self) -> Result<(), Limit> {
        if self.spent.get() >= self.deadline.get() {
            return Err(Limit::Work);
        }
        if self.held() > self.bytes {
            return Err(Limit::Memory);
        }
        self.next_check.set(self.deadline.get().min(self.spent.get() + CHECK_EVERY));
        if let Some(observer) = &self.observer {
            observer.borrow_mut()(self.share_spent().max(self.held() as f32 / self.bytes as f32));
        }
        Ok(())
    }
}
