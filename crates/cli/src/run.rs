//! Runs the command on each text of its source.

use crate::arguments::{Arguments, Batch, STANDARD_INPUT, Source, Task};
use crate::input::{Entry, FileFault, Item, Lines, hints, read_column};
use crate::output::Output;
use crate::progress::ProgressLine;
use crate::steps::{INTERRUPTED, Interruption, step_printer};
use api::Field;
use commands::{Complaint, Printed, Runner, Style};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

const BUFFER_BYTES: usize = 1 << 16;

pub fn run(arguments: &Arguments) -> io::Result<ExitCode> {
    let task = arguments.task();
    let interruption = Interruption::default();
    let step_listener = step_printer(task.json, interruption.clone());
    let mut runner = Runner::new(arguments.settings, step_listener).on_every_core();
    let progress = Rc::new(ProgressLine::new());
    if io::stderr().is_terminal() && !arguments.has_steps() {
        let progress = Rc::clone(&progress);
        runner.set_heartbeat(move |share| progress.update(share));
    }
    let mut run = Run {
        task: &task,
        runner,
        progress,
        output: Output::new(&task, arguments.settings.budget),
    };
    match task.source {
        Source::Argument(position) => run.on_argument(position)?,
        Source::Batch(batch) => run.on_batch(batch)?,
        Source::WholeFile(path) => run.on_whole_file(path)?,
    }
    Ok(if interruption.has_happened() { INTERRUPTED.into() } else { run.output.status() })
}

struct Run<'a> {
    task: &'a Task<'a>,
    runner: Runner,
    progress: Rc<ProgressLine>,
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
        self.progress.during(|| self.task.command.run(text, &mut self.runner, style))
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
            None => Box::new(BufReader::with_capacity(BUFFER_BYTES, io::stdin())),
        };
        match &batch.column {
            Some(wanted) => self.on_column(&all_of(bytes)?, wanted),
            None => self.on_lines(bytes),
        }
    }

    fn on_column(&mut self, bytes: &[u8], wanted: &str) -> io::Result<()> {
        for item in read_column(bytes, wanted)? {
            match item {
                Item::Entry(Entry { line, text, fault }) => {
                    let result = match fault {
                        Some(fault) => Err(fault.into()),
                        None => self.result_for(&text),
                    };
                    self.output.print(&text, Some(line), result)?;
                }
                Item::PassedOver { line, reason } => {
                    self.output.print_notice(Some(line), &reason.to_string())?;
                }
            }
        }
        Ok(())
    }

    fn on_lines(&mut self, bytes: impl BufRead) -> io::Result<()> {
        let mut lines = Lines::new(bytes);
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
        }
        Ok(())
    }
}

fn with_hint(complaint: Complaint, line: &str, is_first: bool) -> Complaint {
    if complaint.field != Field::Position || complaint.is_over_budget {
        return complaint;
    }
    hints::about_line(complaint, line, is_first)
}

fn open_batch(path: &Path) -> io::Result<BufReader<File>> {
    let mut file = BufReader::with_capacity(BUFFER_BYTES, File::open(path)?);
    if file.fill_buf()?.is_empty() {
        return Err(FileFault::Empty.into());
    }
    Ok(file)
}

fn read_whole_file(path: &Path) -> io::Result<String> {
    let bytes = if path.as_os_str() == STANDARD_INPUT {
        all_of(io::stdin())?
    } else {
        std::fs::read(path)?
    };
    Ok(commands::decode_go_file(&bytes))
}

fn all_of(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    Ok(bytes)
}
