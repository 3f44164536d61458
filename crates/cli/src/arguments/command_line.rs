//! The subcommands. Each joins a command's own options to the flags that say what it runs on.

use super::mistyped_flags::refuse_mistyped_flags;
use super::source::{Batch, FLAGS_WITH_NO_TEMPLATE, Positions, Source};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use commands::{Command, Settings};
use std::path::PathBuf;

/// Exact temperature theory of combinatorial games.
#[derive(Parser)]
#[command(name = "thermograph", version)]
pub struct Arguments {
    #[command(subcommand)]
    subcommand: Subcommand,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// The canonical form, temperature, mean, stops and walls
    #[group(skip)]
    Analyze {
        #[command(flatten)]
        positions: Positions,
        #[command(flatten)]
        command: commands::Analyze,
    },
    /// Who wins, and by which move, also on boards whose value is out of reach
    #[group(skip)]
    Outcome {
        #[command(flatten)]
        positions: Positions,
        #[command(flatten)]
        command: commands::Outcome,
    },
    /// Whether one position is greater than another, less, equal or confused with it
    #[group(skip)]
    Compare {
        #[command(flatten)]
        positions: Positions,
        #[command(flatten)]
        command: commands::Compare,
    },
    /// Up to what ambient each move is answered
    #[group(skip)]
    Sente {
        #[command(flatten)]
        positions: Positions,
        #[command(flatten)]
        command: commands::Sente,
    },
    /// The regions of a sum, its account and its exact result
    #[group(skip)]
    Board {
        #[command(flatten)]
        positions: Positions,
        #[command(flatten)]
        command: commands::Board,
    },
    /// The figure, on standard output
    #[group(skip)]
    Draw {
        /// A position such as '{5|{4|0}}', or - to read one a line from standard input
        #[arg(allow_hyphen_values = true, required_unless_present_any = FLAGS_WITH_NO_TEMPLATE)]
        position: Option<String>,
        #[command(flatten)]
        batch: Batch,
        #[command(flatten)]
        command: commands::Draw,
    },
    /// Tabulate a family of positions, or test a claim or the readings of the crossover on it
    #[group(skip)]
    Census {
        /// A position with variables, such as 'Kayles(n)' or '{20|{b|{c|d}}}'
        #[arg(id = "position", value_name = "TEMPLATE", allow_hyphen_values = true)]
        #[arg(required_unless_present_any = FLAGS_WITH_NO_TEMPLATE)]
        template: Option<String>,
        #[command(flatten)]
        batch: Batch,
        #[command(flatten)]
        command: commands::Census,
        /// Print the totals and every row as JSON
        #[arg(long)]
        json: bool,
    },
    /// The move value and the count of each marked region of a Go board
    #[group(skip)]
    Go {
        /// An SGF, GIB or NGF file, or a $$ diagram; - for standard input
        file: PathBuf,
        #[command(flatten)]
        command: commands::Go,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

/// What the command line asks for.
pub struct Task<'a> {
    pub command: &'a dyn Command,
    pub source: Source<'a>,
    pub json: bool,
}

impl Arguments {
    /// Whether the command shows its progress by printing each step.
    pub fn has_steps(&self) -> bool {
        matches!(self.subcommand, Subcommand::Census { .. } | Subcommand::Go { .. })
    }

    /// Ends the program with status 2 if the flags name two sources.
    pub fn task(&self) -> Task<'_> {
        match &self.subcommand {
            Subcommand::Analyze { positions, command } => on_positions(command, positions),
            Subcommand::Outcome { positions, command } => on_positions(command, positions),
            Subcommand::Compare { positions, command } => on_positions(command, positions),
            Subcommand::Sente { positions, command } => on_positions(command, positions),
            Subcommand::Board { positions, command } => on_positions(command, positions),
            Subcommand::Draw { position, batch, command } => {
                Task { command, source: one_source(position.as_deref(), batch), json: false }
            }
            Subcommand::Census { template, batch, command, json } => {
                Task { command, source: one_source(template.as_deref(), batch), json: *json }
            }
            Subcommand::Go { file, command, json } => {
                Task { command, source: Source::WholeFile(file), json: *json }
            }
        }
    }
}

fn on_positions<'a>(command: &'a dyn Command, positions: &'a Positions) -> Task<'a> {
    let source = one_source(positions.position.as_deref(), &positions.batch);
    Task { command, source, json: positions.json }
}

fn one_source<'a>(argument: Option<&'a str>, batch: &'a Batch) -> Source<'a> {
    let source = Source::of_positions(argument, batch);
    if let Source::Argument(position) = source
        && batch.is_given()
    {
        let message = format!(
            "--file and --column read a batch, so “{position}” cannot stand beside them. A file goes after --file."
        );
        Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    source
}

/// Parses the command line, or ends the program with status 2.
pub fn read() -> Arguments {
    refuse_mistyped_flags(Arguments::command());
    Arguments::parse()
}
