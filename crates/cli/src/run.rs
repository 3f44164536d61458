//! Runs the command on each text of its source.

use crate::arguments::{Arguments, Batch, STANDARD_INPUT, Source, Task};
use crate::input::{Entry, FileFault, Lines, decoder, hints, read_column};
use crate::output::Output;
use api::Field;
use commands::{Complaint, Printed, Runner, Style};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::ExitCode;

pub fn run(arguments: &Arguments) -> io::Result<ExitCode> {
    let task = arguments.task();
    let mut run =
        Run { task: &task, runner: Runner::new(arguments.settings), output: Output::new(&task) };
    match task.source {
        Source::Argument(position) => run.on_argument(position)?,
        Source::Batch(batch) => run.on_batch(batch)?,
        Source::WholeFile(path) => run.on_whole_file(path)?,
    }
    run.output.finish()
}

struct Run<'a> {
    task: &'a Task<'a>,
    runner: Runner,
    output: Output<'a>,
}

impl Run<'_> {
    fn result_for(&mut self, text: &str) -> Result<Printed, Complaint> {
        let style = if self.task.json {
            Style::Json
        } else if matches!(self.task.source, Source::Batch(_)) {
            Style::ForPeopleOnOneLine
        } else {
            Style::ForPeople
        };
        self.task.command.run(text, &mut self.runner, style)
    }

    fn on_argument(&mut self, position: &str) -> io::Result<()> {
        let result = self.result_for(position).map_err(|complaint| {
            let text_at_fault = self.task.command.text_of(complaint.field, position);
            hints::about_argument(&text_at_fault).map_or(complaint, Complaint::new)
        });
        self.output.print(position, None, result)
    }

    fn on_whole_file(&mut self, path: &Path) -> io::Result<()> {
        let result = read_whole_file(path)
            .map_err(Complaint::new)
            .and_then(|text| self.result_for(&text))
            .map_err(|complaint| {
                Complaint::new(format!("{}: {}", path.display(), complaint.cause))
            });
        self.output.print("", None, result)
    }

    fn on_batch(&mut self, batch: &Batch) -> io::Result<()> {
        let bytes: Box<dyn BufRead> = match &batch.file {
            Some(path) => Box::new(
                open_batch(path)
                    .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?,
            ),
            None => Box::new(io::stdin().lock()),
        };
        match &batch.column {
            Some(wanted) => self.on_column(decoder(bytes), wanted),
            None => self.on_lines(decoder(bytes).lossy()),
        }
    }

    fn on_column(&mut self, text: impl Read, wanted: &str) -> io::Result<()> {
        let column = read_column(text, wanted)?;
        if let Some(heading) = column.guessed_heading {
            let notice = format!("“{}” is taken as the column's heading.", heading.text);
            self.output.print_notice(Some(heading.line), &notice)?;
        }
        for Entry { line, text, fault } in column.entries {
            let result = match fault {
                Some(fault) => Err(fault.into()),
                None => self.result_for(&text),
            };
            self.output.print(&text, Some(line), result)?;
        }
        Ok(())
    }

    fn on_lines(&mut self, text: impl Read) -> io::Result<()> {
        let mut lines = Lines::new(text);
        let mut is_first = true;
        while let Some(Entry { line, text, fault }) = lines.next_entry()? {
            let result = match fault {
                Some(fault) => Err(fault.into()),
                None => self
                    .result_for(&text)
                    .map_err(|complaint| with_hint(complaint, &text, is_first)),
            };
            self.output.print(&text, Some(line), result)?;
            is_first = false;
            // A program at the other end of a pipe may be waiting for this before it sends more.
            if !lines.has_entry_ready() {
                self.output.flush()?;
            }
        }
        Ok(())
    }
}

fn with_hint(complaint: Complaint, line: &str, is_first: bool) -> Complaint {
    if complaint.field != Field::Position || complaint.is_over_budget {
        return complaint;
    }
    match hints::about_line(line, is_first) {
        // The fixes would mend the row of a table as if it were one position.
        Some(hint) => Complaint {
            cause: format!("{hint} {}", complaint.cause),
            fixes: Vec::new(),
            ..complaint
        },
        None => complaint,
    }
}

fn open_batch(path: &Path) -> io::Result<BufReader<File>> {
    let mut file = BufReader::new(File::open(path)?);
    if file.fill_buf()?.is_empty() {
        return Err(FileFault::Empty.into());
    }
    Ok(file)
}

/// Only the comments of a Go record are ever in another encoding, and no answer depends on those.
fn read_whole_file(path: &Path) -> io::Result<String> {
    if path.as_os_str() == STANDARD_INPUT {
        return io::read_to_string(decoder(io::stdin().lock()).lossy());
    }
    io::read_to_string(decoder(BufReader::new(File::open(path)?)).lossy())
}
