//! Signs of life. The page takes a silent worker for a dead one, so every long loop steps a pulse.

use std::cell::Cell;
use std::rc::Rc;

/// A step takes microseconds at most, and an observer that asked the time at each would slow it.
const STEPS_PER_BEAT: u32 = 1024;

#[derive(Default)]
pub(crate) struct Pulse {
    observer: Option<Rc<dyn Fn(f32)>>,
    /// How much of the pool is done.
    share: Cell<f32>,
    steps: Cell<u32>,
}

impl Pulse {
    pub(crate) fn new(observer: Option<Rc<dyn Fn(f32)>>) -> Self {
        Self { observer, ..Self::default() }
    }

    pub(super) fn set_share(&self, share: f32) {
        self.share.set(share);
    }

    pub(super) fn beat(&self) {
        self.observer.iter().for_each(|observer| observer(self.share.get()));
    }

    pub(super) fn step(&self) {
        self.steps.set((self.steps.get() + 1) % STEPS_PER_BEAT);
        if self.steps.get() == 0 {
            self.beat();
        }
    }

    /// `items`, with a step for each.
    pub(super) fn over<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> {
        items.into_iter().inspect(|_| self.step())
    }
}
