//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use thermograph::{Number, Player};
use thermograph_report::Request;
use thermograph_report::census::PRESETS;

/// Exact temperature theory of combinatorial games.
#[derive(Parser)]
#[command(name = "thermograph", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Allow this many times the default work, which is several seconds and under 1 GiB
    #[arg(long, global = true, default_value_t = 1, value_name = "TIMES")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Request::MAX_BUDGET)))]
    pub budget: u32,
}

#[derive(Subcommand)]
pub enum Command {
    /// The canonical form, temperature, mean, stops and walls
    Analyze {
        #[command(flatten)]
        input: Input,
        /// Also give what each player gets at this tax
        #[arg(long, value_parser = tax, allow_hyphen_values = true)]
        tax: Option<Number>,
        /// Spend most of the budget on the canonical form of a large sum
        #[arg(long)]
        canonical: bool,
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
    /// Test the readings of the crossover on a family of positions
    Census(Survey),
}

#[derive(Args)]
pub struct Input {
    /// A position such as '{5|{4|0}}', or - to read one a line from standard input
    #[arg(allow_hyphen_values = true)]
    pub position: String,
    /// Print JSON, one line a position
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Drawing {
    /// A position such as '{5|{4|0}}', or - to read one a line from standard input
    #[arg(allow_hyphen_values = true)]
    pub position: String,
    #[arg(long, default_value = "svg", ignore_case = true)]
    pub format: Picture,
    /// Draw the tax line here
    #[arg(long, allow_hyphen_values = true)]
    pub tax: Option<Number>,
    /// Draw the options' contributions
    #[arg(long)]
    pub construction: bool,
    /// Take the options from the canonical form
    #[arg(long)]
    pub canonical: bool,
    /// Continue the walls down to tax -1
    #[arg(long)]
    pub below_zero: bool,
}

#[derive(Args)]
pub struct Survey {
    /// A position with variables, such as '{20|{b|{c|d}}}'
    #[arg(allow_hyphen_values = true, required_unless_present_any = ["preset", "cells"])]
    pub template: Option<String>,
    /// Values of variables, such as 'b, c in 0..8' or 'd in 0..4 step 1/2'
    #[arg(long = "range", value_name = "RANGE")]
    pub ranges: Vec<String>,
    /// A condition on variables, such as 'b > c >= d'
    #[arg(long = "order", value_name = "ORDERING")]
    pub orderings: Vec<String>,
    /// A ready-made template with its ranges
    #[arg(long, conflicts_with_all = ["template", "ranges", "orderings"])]
    #[arg(value_parser = PRESETS.iter().map(|preset| preset.key).collect::<Vec<_>>())]
    pub preset: Option<String>,
    /// All connected Domineering regions of up to this many cells
    #[arg(long = "domineering", value_name = "CELLS", conflicts_with_all = ["template", "ranges", "orderings", "preset"])]
    pub cells: Option<usize>,
    /// Whose moves
    #[arg(long, default_value = "right", ignore_case = true)]
    pub mover: Side,
    /// Print the totals and every row as JSON
    #[arg(long)]
    pub json: bool,
    /// Print every row as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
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

#[derive(Clone, Copy, ValueEnum)]
pub enum Picture {
    Svg,
    Tikz,
}

fn tax(text: &str) -> Result<Number, String> {
    let tax = text.parse::<Number>().map_err(|error| error.to_string())?;
    if tax.is_negative() { Err("The tax must be 0 or more.".into()) } else { Ok(tax) }
}
