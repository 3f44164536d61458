//! Counts the work and memory of one request, so that a hopeless job ends, and ends alike on every
//! machine. The prices are in [`crate::cost`].
//!
//! A charge is an addition and a comparison. Only when `spent` reaches `next_check` are the limits
//! looked at, so `next_check` is never past `deadline`. Memory is counted as it is taken, and
//! refused at the next such check.

use crate::{Limit, Number, cost};
use alloc::rc::Rc;
use core::cell::{Cell, RefCell};

/// About six seconds of a current processor.
const DEFAULT_WORK: u64 = 1_200_000_000;
/// A map that doubles holds its old and new halves at once, and the peak must stay under 1 GiB.
const DEFAULT_BYTES: u64 = 340 << 20;
/// About five milliseconds of work.
const CHECK_EVERY: u64 = 1 << 20;

type Observer = Rc<RefCell<dyn FnMut(f32)>>;

/// A budget of work and memory, and how much of it is used.
#[derive(Clone)]
pub struct Meter {
    work_budget: u64,
    byte_budget: u64,
    spent: Cell<u64>,
    held: Cell<u64>,
    next_check: Cell<u64>,
    /// Where the innermost job that has only a share gives up, or else `work_budget`.
    deadline: Cell<u64>,
    /// How much slower than usual the largest number of this request makes each operation.
    weight: Cell<u64>,
    observer: Option<Observer>,
}

impl Meter {
    /// A meter with `times` the default budget, and no memory held.
    pub fn new(times: u32) -> Self {
        Self::with_budgets(DEFAULT_WORK * u64::from(times), DEFAULT_BYTES * u64::from(times))
    }

    /// A meter for so many units of work, and so many bytes.
    pub fn with_budgets(work_budget: u64, byte_budget: u64) -> Self {
        Self {
            work_budget,
            byte_budget,
            spent: Cell::new(0),
            held: Cell::new(0),
            next_check: Cell::new(0),
            deadline: Cell::new(work_budget),
            weight: Cell::new(1),
            observer: None,
        }
    }

    /// Starts a new budget of `times` the default. Memory that is held stays counted.
    pub fn restart(&mut self, times: u32) {
        *self =
            Self { held: self.held.clone(), observer: self.observer.take(), ..Self::new(times) };
    }

    /// Allows `times` the work, in the same memory. It must not be called inside a share.
    pub fn multiply_work(&mut self, times: u32) {
        self.work_budget *= u64::from(times);
        self.deadline.set(self.work_budget);
    }

    /// Calls `observer` every few milliseconds of work with the share of the budget that is used.
    pub fn observe(&mut self, observer: impl FnMut(f32) + 'static) {
        self.observer = Some(Rc::new(RefCell::new(observer)));
    }

    /// Charges for work that slows down with the size of the numbers.
    #[inline]
    pub fn spend(&self, units: u64) -> Result<(), Limit> {
        self.spend_exactly(units * self.weight.get())
    }

    /// Charges for work whose price already allows for the size of its numbers.
    #[inline]
    pub fn spend_exactly(&self, units: u64) -> Result<(), Limit> {
        let spent = self.spent.get() + units;
        self.spent.set(spent);
        if spent < self.next_check.get() { Ok(()) } else { self.check() }
    }

    /// Makes later work dearer if arithmetic on `number` is slow.
    #[inline]
    pub fn allow_for(&self, number: &Number) {
        self.weight.set(self.weight.get().max(cost::weight(number)));
    }

    /// The share of the budget's work that is spent, from 0 to about 1.
    pub fn share_spent(&self) -> f32 {
        self.spent.get() as f32 / self.work_budget as f32
    }

    /// Runs `job` on at most `thousandths` of the whole budget, or on what is left if that is less.
    /// What the job spends stays spent.
    #[inline]
    pub fn with_share<T>(&self, thousandths: u32, job: impl FnOnce() -> T) -> T {
        let outer_deadline = self.bring_deadline_forward(thousandths);
        let result = job();
        self.deadline.set(outer_deadline);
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
        let outer_deadline = meter(owner).bring_deadline_forward(thousandths);
        let result = job(owner);
        meter(owner).deadline.set(outer_deadline);
        result
    }

    /// Gives the deadline that was in force before.
    fn bring_deadline_forward(&self, thousandths: u32) -> u64 {
        let outer_deadline = self.deadline.get();
        let allowance = self.work_budget / 1000 * u64::from(thousandths);
        let deadline = outer_deadline.min(self.spent.get().saturating_add(allowance));
        self.deadline.set(deadline);
        self.next_check.set(self.next_check.get().min(deadline));
        outer_deadline
    }

    /// Counts `bytes` of memory as taken.
    #[inline]
    pub fn hold(&self, bytes: u64) {
        self.held.set(self.held.get() + bytes);
    }

    /// Counts `bytes` of memory as given back.
    pub fn release(&self, bytes: u64) {
        self.held.set(self.held.get().saturating_sub(bytes));
    }

    /// Records that every cache has been emptied, and with them every large number.
    pub fn release_all(&mut self) {
        self.held.set(0);
        self.weight.set(1);
    }

    /// The bytes of memory that are taken.
    pub fn held(&self) -> u64 {
        self.held.get()
    }

    /// The bytes that a solver may use for as long as it runs.
    pub fn room(&self) -> u64 {
        self.byte_budget.saturating_sub(self.held())
    }

    /// The units of work that are spent.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// The units of work at which a job with a share of `thousandths` would be stopped.
    pub fn allowance(&self, thousandths: u32) -> u64 {
        self.with_share(thousandths, || self.deadline.get().saturating_sub(self.spent.get()))
    }

    /// Has the limits looked at on the next charge, however lately they were.
    pub fn check_at_next_charge(&self) {
        self.next_check.set(0);
    }

    #[cold]
    fn check(&self) -> Result<(), Limit> {
        if self.spent.get() >= self.deadline.get() {
            return Err(Limit::Work);
        }
        if self.held() > self.byte_budget {
            return Err(Limit::Memory);
        }
        self.next_check.set(self.deadline.get().min(self.spent.get() + CHECK_EVERY));
        if let Some(observer) = &self.observer {
            let share_held = self.held() as f32 / self.byte_budget as f32;
            observer.borrow_mut()(self.share_spent().max(share_held));
        }
        Ok(())
    }
}
