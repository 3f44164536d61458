//! The threads that a host with an operating system lends to the search for a winner.

use rules::Threads;
use std::sync::LazyLock;
use std::thread;

/// A search is as deep as the longest game. Only the part of a stack that is used takes memory.
const STACK_BYTES: usize = 64 << 20;

/// One thread for each core that the program may use.
pub(crate) fn every_core() -> Threads {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    Threads { helpers: *CORES - 1, run: run_together }
}

fn run_together(count: usize, help: &(dyn Fn(usize) + Sync), lead: &mut dyn FnMut()) {
    thread::scope(|scope| {
        for number in 1..=count {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            // If the system has no more threads to give, the answer only comes later.
            if builder.spawn_scoped(scope, move || help(number)).is_err() {
                break;
            }
        }
        lead();
    });
}
