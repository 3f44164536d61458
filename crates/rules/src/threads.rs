//! The other cores that a host lends to a search.

/// Runs `help` on `count` other threads, each with its number from 1, while this one runs `lead`.
/// It returns once all have.
pub type RunTogether = fn(count: usize, help: &(dyn Fn(usize) + Sync), lead: &mut dyn FnMut());

/// Threads that search beside the one that asks. They change how soon an answer comes, and never
/// which answer it is.
#[derive(Clone, Copy)]
pub struct Threads {
    pub helpers: usize,
    pub run: RunTogether,
}

impl Threads {
    /// Only the thread that asks.
    pub const NONE: Self = Self { helpers: 0, run: |_, _, lead| lead() };
}
