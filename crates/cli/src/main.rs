//! `thermograph`: the commands, for scripts and papers.

mod arguments;
mod input;
mod output;
mod progress;
mod run;
mod steps;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::thread;

/// The deepest position allowed needs more than the main thread gets on some systems.
const STACK_BYTES: usize = 64 << 20;

fn main() -> ExitCode {
    match run_on_a_large_stack() {
        Ok(status) => status,
        // Whoever was reading has had enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run_on_a_large_stack() -> io::Result<ExitCode> {
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    let thread = builder.spawn(|| run::run(&arguments::read()))?;
    // A panic has printed its own message.
    thread.join().unwrap_or(Ok(ExitCode::FAILURE))
}
