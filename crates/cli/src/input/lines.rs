//! A position a line. Each line is given as soon as it has arrived, so that a pipe can be a dialogue.

use super::fault::{Entry, EntryFault};
use super::recognise::{is_comment, spreadsheet_error};
use std::io::{self, BufRead, BufReader, Read};

/// The rest of a longer line is dropped. No position may be this long, so the engine names the limit.
const LONGEST_LINE: usize = 4 << 20;
const BUFFER_BYTES: usize = 1 << 16;
/// A byte-order mark, a zero-width space, and the end-of-file mark of old editors.
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

pub struct Lines<Text> {
    reader: BufReader<Text>,
    lines_read: usize,
    /// If so, a line feed that comes next ends no line of its own.
    ended_in_carriage_return: bool,
}

impl<Text: Read> Lines<Text> {
    /// `text` is UTF-8, with U+FFFD for the bytes that could not be decoded.
    pub fn new(text: Text) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, text),
            lines_read: 0,
            ended_in_carriage_return: false,
        }
    }

    /// Whether the next entry has arrived, so that reading it will not wait.
    pub fn has_entry_ready(&self) -> bool {
        self.reader.buffer().split_inclusive(is_line_end).any(|line| {
            line.last().is_some_and(is_line_end) && !is_skipped(&String::from_utf8_lossy(line))
        })
    }

    /// The next line that is neither blank nor a comment.
    pub fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        while let Some(bytes) = self.next_line()? {
            self.lines_read += 1;
            // Only a line that was cut short can end inside a character.
            let text = String::from_utf8(bytes)
                .unwrap_or_else(|cut| String::from_utf8_lossy(cut.as_bytes()).into());
            if !is_skipped(&text) {
                return Ok(Some(Entry { line: self.lines_read, fault: fault_of(&text), text }));
            }
        }
        Ok(None)
    }

    /// Lines end in LF, CRLF or CR.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::take(&mut self.ended_in_carriage_return)
            && self.reader.fill_buf()?.starts_with(b"\n")
        {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = buffer.iter().position(is_line_end);
            let length = end.unwrap_or(buffer.len());
            if line.len() < LONGEST_LINE {
                line.extend_from_slice(&buffer[..length]);
            }
            if let Some(end) = end {
                self.ended_in_carriage_return = buffer[end] == b'\r';
                self.reader.consume(end + 1);
                return Ok(Some(line));
            }
            self.reader.consume(length);
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn is_skipped(line: &str) -> bool {
    let line = line.trim_start_matches(|character: char| {
        character.is_whitespace() || INVISIBLE.contains(&character)
    });
    line.is_empty() || line.trim_end() == "#" || is_comment(line)
}

fn fault_of(line: &str) -> Option<EntryFault> {
    // Text has no NUL in it, but UTF-16 that is read as UTF-8 has.
    match line.find(char::REPLACEMENT_CHARACTER).or_else(|| line.find('\0')) {
        Some(byte) => {
            Some(EntryFault::NotText { first_bad_character: line[..byte].chars().count() })
        }
        None => spreadsheet_error(line).map(EntryFault::SpreadsheetError),
    }
}
