//! Signs of life. The page takes a silent worker for a dead one, so every long loop ticks.

use crate::listener::Listener;
use api::Progress;
use std::cell::Cell;

/// A tick takes microseconds at most, and a listener that asked the time at each would slow it.
const TICKS_PER_BEAT: u32 = 1024;

pub(crate) struct Heartbeat {
    listener: Option<Listener>,
    /// How much of the pool is done.
    share: Cell<f32>,
    ticks: Cell<u32>,
}

impl Heartbeat {
    pub(crate) fn new(listener: Option<Listener>) -> Self {
        Self { listener, share: Cell::new(0.0), ticks: Cell::new(0) }
    }

    pub(super) fn set_share(&self, share: f32) {
        self.share.set(share);
    }

    /// Reports to the listener at once.
    pub(super) fn beat(&self) {
        if let Some(listener) = &self.listener {
            listener(Progress::Share(self.share.get()));
        }
    }

    /// Counts a small piece of work, and beats after enough of them.
    pub(super) fn tick(&self) {
        self.ticks.set((self.ticks.get() + 1) % TICKS_PER_BEAT);
        if self.ticks.get() == 0 {
            self.beat();
        }
    }

    /// `items`, with a tick for each.
    pub(super) fn ticking<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> {
        items.into_iter().inspect(|_| self.tick())
    }
}
