//! Shows on one line of a terminal how far long work has come.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Work that is over sooner than this shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(200);
/// The columns that the longest line takes.
const WIDTH: usize = 60;

pub struct ProgressLine {
    start: Cell<Instant>,
    last_shown: Cell<Option<Instant>>,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { start: Cell::new(Instant::now()), last_shown: Cell::new(None) }
    }

    /// Shows the line for as long as `job` runs, and leaves it empty.
    pub fn during<T>(&self, job: impl FnOnce() -> T) -> T {
        self.start.set(Instant::now());
        let result = job();
        if self.last_shown.take().is_some() {
            write_over("");
        }
        result
    }

    /// Notes that this `share` of the budget is spent.
    pub fn update(&self, share: f32) {
        let elapsed = self.start.get().elapsed();
        let is_recent = self.last_shown.get().is_some_and(|shown| shown.elapsed() < INTERVAL);
        if elapsed < DELAY || is_recent {
            return;
        }
        self.last_shown.set(Some(Instant::now()));
        let seconds = elapsed.as_secs();
        let percent = 100.0 * share;
        write_over(&format!("Working: {seconds} s, {percent:.0}% of the budget. Ctrl-C stops it."));
    }
}

/// The work goes on even if the terminal has gone.
fn write_over(text: &str) {
    let _ = io::stderr().write_all(format!("\r{:WIDTH$}\r{text}", "").as_bytes());
}
