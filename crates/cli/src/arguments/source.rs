//! The flags that say where a command's texts come from.

use clap::Args;
use std::path::{Path, PathBuf};

pub const STANDARD_INPUT: &str = "-";
/// With one of these, a census needs no template.
pub(super) const FLAGS_WITH_NO_TEMPLATE: [&str; 5] = ["pool", "ruleset", "cells", "file", "column"];

#[derive(Args)]
pub struct Positions {
    /// A position such as '{5|{4|0}}', or - to read one a line from standard input
    #[arg(allow_hyphen_values = true, required_unless_present_any = ["file", "column"])]
    pub(super) position: Option<String>,
    #[command(flatten)]
    pub(super) batch: Batch,
    /// Print JSON, one line a position
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub struct Batch {
    /// Read the positions from this file, one a line
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Read them from one column of a CSV or TSV table: its heading, or its number from 1
    #[arg(long, value_name = "NAME|N")]
    pub column: Option<String>,
}

impl Batch {
    pub(super) fn is_given(&self) -> bool {
        self.file.is_some() || self.column.is_some()
    }
}

pub enum Source<'a> {
    Argument(&'a str),
    Batch(&'a Batch),
    /// The whole of this file, or of standard input, is one text.
    WholeFile(&'a Path),
}

impl<'a> Source<'a> {
    pub(super) fn of_positions(argument: Option<&'a str>, batch: &'a Batch) -> Self {
        match argument {
            Some(STANDARD_INPUT) => Self::Batch(batch),
            Some(position) => Self::Argument(position),
            None if batch.is_given() => Self::Batch(batch),
            // A census's flags stand in for its template.
            None => Self::Argument(""),
        }
    }
}
