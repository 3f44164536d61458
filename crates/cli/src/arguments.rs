//! The command line.

use crate::census::Family;
use crate::drawing::Drawing;
use crate::hints;
use ::commands::Extras;
use api::{Field, MAX_BUDGET};
use clap::{Arg, Args, CommandFactory, Parser, Subcommand, ValueEnum};
use math::{Number, Player};
use std::path::PathBuf;

/// Exact temperature theory of combinatorial games.
#[derive(Parser)]
#[command(name = "thermograph", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Allow this many times the default work, which is several seconds and under 1 GiB
    #[arg(long, global = true, default_value_t = 1, value_name = "TIMES")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_BUDGET)))]
    pub budget: u32,
    /// Who wins every ko fight
    #[arg(long, global = true, default_value = "left", ignore_case = true)]
    pub komaster: Side,
}

#[derive(Subcommand)]
pub enum Command {
    /// The canonical form, temperature, mean, stops and walls
    Analyze {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        extras: ExtraFlags,
    },
    /// Whether one position is greater than another, less, equal or confused with it
    Compare {
        #[command(flatten)]
        input: Input,
        /// The second position. Without it, the first is a comparison such as 'G > H' or 'A = B = C'
        #[arg(allow_hyphen_values = true)]
        second: Option<String>,
    },
    /// Up to what ambient each move is answered
    Sente {
        #[command(flatten)]
        input: Input,
        /// Whose moves
        #[arg(long, default_value = "right", ignore_case = true)]
        mover: Side,
    },
    /// The regions of a sum, its account and its exact result
    Board {
        #[command(flatten)]
        input: Input,
    },
    /// The figure, on standard output
    Draw(Drawing),
    /// Test a claim, or the readings of the crossover, on a family of positions
    Census(Survey),
    /// The move value and the count of each marked region of a Go board
    Go(GoFile),
}

#[derive(Args)]
pub struct ExtraFlags {
    /// Also give what each player gets at this tax
    #[arg(long, value_parser = tax, allow_hyphen_values = true)]
    tax: Option<Number>,
    /// Spend most of the budget on the canonical form of a large sum
    #[arg(long)]
    canonical: bool,
    /// Also list each player's winning moves
    #[arg(long)]
    moves: bool,
    /// Add the options, bends, mast colours, verdict and best moves to the JSON
    #[arg(long, requires = "json")]
    construction: bool,
    /// Add the walls from tax -1 to the JSON
    #[arg(long, requires = "json")]
    below_zero: bool,
    /// Add the incentives, reduced form, atomic weight and cooled game to the JSON
    #[arg(long, requires = "json")]
    details: bool,
}

impl From<&ExtraFlags> for Extras {
    fn from(flags: &ExtraFlags) -> Self {
        let mut it = Self::default();
        (it.tax, it.canonical, it.moves) = (flags.tax.clone(), flags.canonical, flags.moves);
        (it.construction, it.below_zero, it.details) =
            (flags.construction, flags.below_zero, flags.details);
        it
    }
}

#[derive(Args)]
pub struct GoFile {
    /// An SGF file or a $$ diagram, in which squares mark the points in play; - for standard input
    pub file: PathBuf,
    /// Mark this many more rings of points round each region first
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub grow: u8,
    /// Take the position after this many moves of the record
    #[arg(long = "move", value_name = "N")]
    pub moves: Option<usize>,
    /// Mark the likely region round this point, such as E19
    #[arg(long, value_name = "POINT")]
    pub at: Vec<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Input {
    /// A position such as '{5|{4|0}}', or - to read one a line from standard input
    #[arg(allow_hyphen_values = true, required_unless_present_any = ["file", "column"])]
    pub position: Option<String>,
    #[command(flatten)]
    pub batch: Batch,
    /// Print JSON, one line a position
    #[arg(long)]
    pub json: bool,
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

#[derive(Args)]
pub struct Survey {
    /// A position with variables, such as '{20|{b|{c|d}}}'
    #[arg(id = "position", value_name = "TEMPLATE", allow_hyphen_values = true)]
    #[arg(required_unless_present_any = ["pool", "ruleset", "cells", "file", "column"])]
    pub template: Option<String>,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub family: Family,
    /// Whose moves
    #[arg(long, default_value = "right", ignore_case = true)]
    pub mover: Side,
    /// Print the totals and every row as JSON
    #[arg(long)]
    pub json: bool,
    /// Print every row as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print every row as CSV that a spreadsheet opens with its arrows and fractions intact
    #[arg(long, conflicts_with = "json")]
    pub spreadsheet: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Side {
    Left,
    Right,
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

/// Where a command's positions come from, and how its errors are printed.
pub struct Source<'a> {
    /// `None` for a batch.
    pub position: Option<&'a str>,
    pub batch: &'a Batch,
    pub json: bool,
}

impl Command {
    pub fn source(&self) -> Source<'_> {
        let (position, batch, json) = match self {
            Self::Analyze { input, .. }
            | Self::Compare { input, .. }
            | Self::Sente { input, .. }
            | Self::Board { input } => (&input.position, &input.batch, input.json),
            Self::Draw(drawing) => (&drawing.position, &drawing.batch, false),
            Self::Census(survey) => (&survey.template, &survey.batch, survey.json),
            Self::Go(file) => (&None, &Batch { file: None, column: None }, file.json),
        };
        let has_batch = batch.file.is_some() || batch.column.is_some();
        let position = position.as_deref().or((!has_batch).then_some("")).filter(|&it| it != "-");
        Source { position, batch, json }
    }

    /// The text that a failure or a notice in `field` points into.
    pub fn text_of(&self, field: Field, position: &str) -> String {
        let (Self::Census(Survey { family, .. }) | Self::Draw(Drawing { family, .. })) = self
        else {
            let second =
                if let Self::Compare { second, .. } = self { second.as_deref() } else { None };
            return second.filter(|_| field == Field::Second).unwrap_or(position).into();
        };
        let (template, mut pool) = family.pool(position, Player::Right);
        pool.text_mut(field).map_or(template.into(), std::mem::take)
    }
}

impl Arguments {
    /// Parses the command line, or ends the program with status 2.
    pub fn read() -> Self {
        refuse_mistyped_flags();
        let arguments = Self::parse();
        let Source { position, batch, .. } = arguments.command.source();
        if let Some(position) = position.filter(|_| batch.file.is_some() || batch.column.is_some())
        {
            let message = format!(
                "--file and --column read a batch, so “{position}” cannot stand beside them. A file goes after --file."
            );
            Self::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        arguments
    }
}

/// A position may begin with `-`, so clap would take `--jsno` for one.
fn refuse_mistyped_flags() {
    let given = std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned());
    let given: Vec<_> = given.take_while(|argument| argument != "--").collect();
    let mut program = Arguments::command();
    program.build();
    let Some(command) = given.iter().find_map(|name| program.find_subcommand(name)) else { return };
    let flags = || command.get_arguments().filter_map(Arg::get_long_and_visible_aliases).flatten();
    let is_known = |name: &str| flags().any(|it| it == name);
    let mistyped = given.iter().find_map(|argument| {
        let word = argument.split('=').next()?;
        let name = word.trim_start_matches(['-', '–', '—']);
        let is_word =
            name.len() > 1 && name.chars().all(|it| it.is_ascii_alphabetic() || it == '-');
        let is_mistyped = match &word[..word.len() - name.len()] {
            "" => false,
            "--" => is_word && !is_known(name) && !hints::reads(argument),
            _ => is_known(name),
        };
        is_mistyped.then_some((argument, name))
    });
    let Some((argument, name)) = mistyped else { return };
    let mut strict = command.clone().mut_args(|it| match it.is_positional() {
        true => it.allow_hyphen_values(false),
        false => it,
    });
    if is_known(name) {
        let message = format!("“{argument}” is not a flag. Write --{name}, with two hyphens.");
        strict.error(clap::error::ErrorKind::UnknownArgument, message).exit();
    }
    strict.get_matches_from(["thermograph", argument]);
}

fn tax(text: &str) -> Result<Number, String> {
    let tax = syntax::read_number(text).map_err(|error| error.to_string())?;
    if tax.is_negative() { Err("The tax must be 0 or more.".into()) } else { Ok(tax) }
}
