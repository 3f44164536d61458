//! `thermograph`: the page's API for scripts and papers.

mod arguments;
mod batch;
mod census;
mod commands;
mod drawing;
mod go;
mod hints;
mod output;
mod readable;
mod sheet;

use crate::commands::Runner;
use api::{Failure, Field};
use arguments::Arguments;
use batch::Line;
use output::Output;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::process::ExitCode;

/// The deepest position allowed needs more than the main thread gets on some systems.
const STACK_BYTES: usize = 64 << 20;

fn main() -> ExitCode {
    let worker =
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| run(&Arguments::read()));
    match worker.and_then(|worker| worker.join().unwrap_or(Ok(false))) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // Whoever was reading has had enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Tells whether every position had an answer.
fn run(arguments: &Arguments) -> io::Result<bool> {
    let (source, mut output) = (arguments.command.source(), Output::new(&arguments.command));
    let mut runner = Runner::new(arguments, source.position.is_none());
    if let Some(position) = source.position {
        let result = runner.answer(position).map_err(|failure| {
            let hint =
                hints::about_argument(arguments.command.text_of(failure.field, position).as_str());
            hint.map_or(failure, Failure::new)
        });
        output.deliver(position, None, result)?;
        return output.finish();
    }
    let input: Box<dyn BufRead> = match &source.batch.file {
        Some(path) => {
            let named = |error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
            let mut file = BufReader::new(File::open(path).map_err(named)?);
            if file.fill_buf().map_err(named)?.is_empty() {
                return Err(named(io::Error::other("The file is empty.")));
            }
            Box::new(file)
        }
        None => Box::new(io::stdin().lock()),
    };
    if let Some(wanted) = &source.batch.column {
        let column = sheet::column(input, wanted)?;
        column.remark.iter().try_for_each(|remark| writeln!(io::stderr(), "notice: {remark}"))?;
        for Line { number, text, fault } in column.cells {
            output.deliver(&text, Some(number), fault.map_or_else(|| runner.answer(&text), Err))?;
        }
        return output.finish();
    }
    let (mut lines, mut is_first) = (batch::Lines::new(input), true);
    while let Some(Line { number, text, fault }) = lines.next()? {
        let explain = |mut failure: Failure| {
            let is_about_line = failure.field == Field::Position && !failure.is_over_budget();
            if let Some(hint) = is_about_line.then(|| hints::about_line(&text, is_first)).flatten()
            {
                (failure.cause, failure.fixes) = (format!("{hint} {}", failure.cause), Vec::new());
            }
            failure
        };
        let result = fault.map_or_else(|| runner.answer(&text).map_err(explain), Err);
        output.deliver(&text, Some(number), result)?;
        is_first = false;
        // A program at the other end of a pipe may be waiting for this before it sends more.
        if lines.would_wait() {
            output.flush()?;
        }
    }
    output.finish()
}
