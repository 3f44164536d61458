//! Answers go to standard output, and notices and errors for people to standard error.

use crate::arguments::Command;
use crate::commands::Answer;
use crate::readable;
use api::Failure;
use std::io::{self, BufWriter, StdoutLock, Write};

pub struct Output<'a> {
    command: &'a Command,
    out: BufWriter<StdoutLock<'static>>,
    has_failed: bool,
}

impl<'a> Output<'a> {
    pub fn new(command: &'a Command) -> Self {
        Self { command, out: BufWriter::new(io::stdout().lock()), has_failed: false }
    }

    /// Prints the `result` for `position`, which in a batch is from this `line`.
    pub fn deliver(
        &mut self,
        position: &str,
        line: Option<usize>,
        result: Result<Answer, Failure>,
    ) -> io::Result<()> {
        self.has_failed |= result.is_err();
        match result {
            Ok(answer) => {
                for (field, notice) in &answer.notices {
                    let text = self.command.text_of(*field, position);
                    self.complain(&readable::notice(notice, &text, line))?;
                }
                writeln!(self.out, "{}", answer.text.trim_end())
            }
            Err(failure) if self.command.source().json => {
                writeln!(self.out, "{}", ::commands::failure_json(&failure, line))
            }
            Err(failure) => {
                let text = self.command.text_of(failure.field, position);
                self.complain(&readable::failure(&failure, &text, line))
            }
        }
    }

    fn complain(&mut self, message: &str) -> io::Result<()> {
        self.flush()?;
        io::stderr().write_all(message.as_bytes())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Tells whether every position had an answer.
    pub fn finish(mut self) -> io::Result<bool> {
        self.flush().map(|()| !self.has_failed)
    }
}
