//! Results go to standard output, and notices and errors for people to standard error.
//!
//! Nothing is held back, so Ctrl-C loses no finished result, and a pipe can be a dialogue.

use crate::arguments::Task;
use api::MAX_BUDGET;
use commands::{Complaint, Printed};
use std::io::{self, StdoutLock, Write};
use std::ops::Range;
use std::process::ExitCode;

/// The characters that are shown on each side of the start of a marked place.
const CONTEXT: usize = 36;

pub struct Output<'a> {
    task: &'a Task<'a>,
    /// How many times the default work is allowed.
    budget: u32,
    results: StdoutLock<'static>,
    has_failed: bool,
}

impl<'a> Output<'a> {
    pub fn new(task: &'a Task<'a>, budget: u32) -> Self {
        Self { task, budget, results: io::stdout().lock(), has_failed: false }
    }

    /// Prints the `result` for `text`, which in a batch is from this `line`.
    pub fn print(
        &mut self,
        text: &str,
        line: Option<usize>,
        result: Result<Printed, Complaint>,
    ) -> io::Result<()> {
        match result {
            Ok(printed) => self.print_result(text, line, &printed),
            Err(complaint) => self.print_complaint(text, line, complaint),
        }
    }

    fn print_result(
        &mut self,
        text: &str,
        line: Option<usize>,
        printed: &Printed,
    ) -> io::Result<()> {
        for (field, notice) in &printed.notices {
            self.print_notice(line, &notice.message)?;
            let marked_text = self.task.command.text_of(*field, text);
            tell(&marked(&marked_text, notice.start..notice.end, &notice.fixes, &[]))?;
        }
        self.send(printed.text.trim_end())
    }

    pub fn print_notice(&self, line: Option<usize>, message: &str) -> io::Result<()> {
        tell(&headline("notice", line, message))
    }

    fn print_complaint(
        &mut self,
        text: &str,
        line: Option<usize>,
        complaint: Complaint,
    ) -> io::Result<()> {
        self.has_failed = true;
        if self.task.json {
            return self.send(&complaint.json(line));
        }
        let marked_text = self.task.command.text_of(complaint.field, text);
        let mut message = headline("error", line, &complaint.cause);
        let meanings = complaint.worded_meanings();
        message += &marked(&marked_text, complaint.place, &complaint.fixes, &meanings);
        if complaint.is_over_budget && self.budget < MAX_BUDGET {
            let larger = MAX_BUDGET.min(4 * self.budget);
            message += &format!("  try: a larger --budget, such as --budget {larger}\n");
        }
        tell(&message)
    }

    /// One write, so that an interruption does not fall between a result and its line end.
    fn send(&mut self, result: &str) -> io::Result<()> {
        self.results.write_all(format!("{result}\n").as_bytes())?;
        self.results.flush()
    }

    pub fn status(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

fn tell(message: &str) -> io::Result<()> {
    io::stderr().write_all(message.as_bytes())
}

fn headline(kind: &str, line: Option<usize>, message: &str) -> String {
    let message = printable(message);
    match line {
        Some(line) => format!("{kind}: line {line}: {message}\n"),
        None => format!("{kind}: {message}\n"),
    }
}

/// The text with carets under the place, if there is one, and then the likely fixes, with
/// their `meanings` if they have any.
fn marked(text: &str, place: Range<usize>, fixes: &[String], meanings: &[&str]) -> String {
    let mut lines = String::new();
    if place.end > 0 {
        let skipped = place.start.saturating_sub(CONTEXT);
        let shown: String = text.chars().skip(skipped).take(2 * CONTEXT).collect();
        let indent = " ".repeat(place.start - skipped);
        let carets = "^".repeat(place.len().clamp(1, CONTEXT));
        lines += &format!("  {}\n  {indent}{carets}\n", printable(&shown));
    }
    for (index, fix) in fixes.iter().enumerate() {
        if fix.len() <= Complaint::LONGEST_FIX_SHOWN {
            let purpose =
                meanings.get(index).map_or(String::new(), |meant| format!("for {meant}, "));
            lines += &format!("  {purpose}try: {}\n", printable(fix));
        }
    }
    lines
}

/// Users' text must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
