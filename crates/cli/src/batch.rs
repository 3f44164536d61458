//! Positions a line, from files as people save them.

use crate::hints;
use api::Failure;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// More than any position may have, so that the engine names the limit.
const LONGEST_LINE: usize = 4 << 20;

pub struct Line {
    pub number: usize,
    pub text: String,
    /// Why the line cannot be read at all.
    pub fault: Option<Failure>,
}

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    number: usize,
    after_return: bool,
}

/// `input` as UTF-8.
pub fn decoded<'a>(mut input: impl BufRead + 'a) -> Box<dyn Read + 'a> {
    // UTF-16 without a byte-order mark shows in the zero half of its first character.
    let unmarked = match input.fill_buf() {
        Ok([1..=0x7f, 0, ..]) => Some(UTF_16LE),
        Ok([0, 1..=0x7f, ..]) => Some(UTF_16BE),
        _ => None,
    };
    let is_marked = matches!(input.fill_buf(), Ok([0xfe | 0xff | 0xef, ..]));
    if is_marked || unmarked.is_some() {
        Box::new(DecodeReaderBytesBuilder::new().encoding(unmarked).build(input))
    } else {
        Box::new(input)
    }
}

impl<'a> Lines<'a> {
    pub fn new(input: impl BufRead + 'a) -> Self {
        Self {
            reader: BufReader::with_capacity(1 << 16, decoded(input)),
            number: 0,
            after_return: false,
        }
    }

    /// Whether the next line may not have arrived yet.
    pub fn would_wait(&self) -> bool {
        let mut lines = self.reader.buffer().split_inclusive(|&byte| is_line_end(byte));
        !lines.any(|line| {
            line.last().is_some_and(|&byte| is_line_end(byte))
                && str::from_utf8(line).is_ok_and(|line| !is_skipped(line))
        })
    }

    /// The next line that is neither blank nor a comment.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        while let Some(bytes) = self.raw_line()? {
            self.number += 1;
            let (text, fault) = match String::from_utf8(bytes) {
                Ok(text) => {
                    let fault = hints::spreadsheet_fault(&text).map(Failure::new);
                    (text, fault)
                }
                Err(error) => {
                    let text = String::from_utf8_lossy(error.as_bytes()).into_owned();
                    let mut fault = Failure::new(
                        "This line is not valid UTF-8. Save the file as UTF-8 or UTF-16.",
                    );
                    fault.start =
                        text.chars().take_while(|&it| it != char::REPLACEMENT_CHARACTER).count();
                    fault.end = fault.start + 1;
                    (text, Some(fault))
                }
            };
            if !is_skipped(&text) {
                return Ok(Some(Line { number: self.number, text, fault }));
            }
        }
        Ok(None)
    }

    /// Lines end in LF, CRLF or CR.
    fn raw_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            let Some(&first) = buffer.first() else {
                return Ok(Some(line).filter(|line| !line.is_empty()));
            };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| is_line_end(byte));
            let length = end.unwrap_or(buffer.len());
            if line.len() < LONGEST_LINE {
                line.extend_from_slice(&buffer[..length]);
            }
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Blank lines, comments, and the end-of-file mark of old editors.
fn is_skipped(line: &str) -> bool {
    let line = line.trim_start_matches(|it: char| {
        it.is_whitespace() || matches!(it, '\u{feff}' | '\u{200b}' | '\u{1a}')
    });
    line.is_empty() || line.trim_end() == "#" || hints::is_comment(line)
}
