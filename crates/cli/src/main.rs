//! `thermograph`: the page's API for scripts and papers.

mod arguments;
mod batch;
mod commands;
mod json;
mod readable;

use arguments::{Arguments, Command};
use clap::Parser;
use commands::Runner;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use thermograph_report::{Failure, Field};

/// The deepest position allowed needs more than the main thread gets on some systems.
const STACK_BYTES: usize = 64 << 20;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || run(&arguments));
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
    let mut out = BufWriter::new(io::stdout().lock());
    let (position, as_json) = match &arguments.command {
        Command::Analyze { input, .. }
        | Command::Sente { input, .. }
        | Command::Board { input } => (input.position.as_str(), input.json),
        Command::Draw(drawing) => (drawing.position.as_str(), false),
        Command::Census(survey) => (survey.template.as_deref().unwrap_or(""), survey.json),
    };
    let mut runner = Runner::new(arguments, position == "-");
    let mut all_good = true;
    let mut deliver =
        |out: &mut dyn Write, text: &str, line: Option<usize>, result: Result<String, Failure>| {
            all_good &= result.is_ok();
            match result {
                Ok(answer) => writeln!(out, "{}", answer.trim_end()),
                Err(failure) if as_json => writeln!(out, "{}", json::failure(&failure)),
                Err(failure) => {
                    out.flush()?;
                    let text = match (&arguments.command, failure.field) {
                        (Command::Census(survey), Field::Ranges) => survey.ranges.join("; "),
                        (Command::Census(survey), Field::Orderings) => survey.orderings.join("; "),
                        _ => text.into(),
                    };
                    write!(io::stderr(), "{}", readable::failure(&failure, &text, line))
                }
            }
        };
    if position == "-" {
        let mut lines = batch::Lines::new(io::stdin().lock());
        while let Some(line) = lines.next()? {
            let result = line.fault.map_or_else(|| runner.answer(&line.text), Err);
            deliver(&mut out, &line.text, Some(line.number), result)?;
            // A program at the other end of a pipe may be waiting for this before it sends more.
            if lines.would_wait() {
                out.flush()?;
            }
        }
    } else {
        deliver(&mut out, position, None, runner.answer(position))?;
    }
    out.flush()?;
    Ok(all_good)
}
