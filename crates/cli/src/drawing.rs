//! The flags of the command `draw`.

use crate::arguments::{Batch, Side};
use crate::census::Family;
use ::commands as figure;
use api::census::Pool;
use clap::{Args, ValueEnum};
use math::Number;
use present::words::Numbers;
use std::num::NonZeroUsize;

#[derive(Args)]
pub struct Drawing {
    /// A position such as '{5|{4|0}}', or - to read one a line from standard input
    #[arg(allow_hyphen_values = true, required_unless_present_any = ["pool", "ruleset", "cells", "file", "column"])]
    pub position: Option<String>,
    #[command(flatten)]
    pub batch: Batch,
    #[arg(long, default_value = "walls", ignore_case = true)]
    pub figure: Figure,
    #[arg(long, default_value = "svg", ignore_case = true)]
    pub format: Picture,
    /// Draw the tax line here
    #[arg(value_parser = syntax::read_number, long, allow_hyphen_values = true)]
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
    /// Add a ko's walls for the other komaster, dashed
    #[arg(long)]
    pub both_komasters: bool,
    /// Who starts in the tree, or whose move is studied
    #[arg(long, default_value = "right", ignore_case = true)]
    pub mover: Side,
    /// Which move, region or step of a chain, from 1
    #[arg(long, default_value = "1", value_name = "N")]
    pub nth: NonZeroUsize,
    /// Put this above the figure
    #[arg(long, allow_hyphen_values = true, value_name = "TEXT")]
    pub title: Option<String>,
    /// Use greys, for print
    #[arg(long, visible_aliases = ["gray", "greyscale", "grayscale"])]
    pub grey: bool,
    /// Draw the axes alone, for an exercise
    #[arg(long)]
    pub empty_axes: bool,
    /// Say Black and White, count and move value
    #[arg(long)]
    pub black_white: bool,
    #[arg(long, default_value = "fractions", ignore_case = true)]
    pub numbers: NumberStyle,
    #[command(flatten, next_help_heading = "The family, for the scatter")]
    pub family: Family,
}

impl Drawing {
    /// The text to draw, for which a preset stands in, and how.
    pub fn drawing<'a>(&self, text: &'a str) -> (&'a str, figure::Drawing) {
        let ((text, pool), mut it) =
            (self.family.pool(text, self.mover.into()), figure::Drawing::default());
        let blank = Pool { mover: pool.mover, ..Pool::default() };
        (it.figure, it.pool) = (self.figure.into(), Some(pool).filter(|it| *it != blank));
        (it.tax, it.title, it.mover, it.nth) =
            (self.tax.clone(), self.title.clone(), Some(self.mover.into()), Some(self.nth));
        (it.construction, it.canonical, it.below_zero) =
            (self.construction, self.canonical, self.below_zero);
        (it.both_komasters, it.grey, it.empty_axes, it.black_white) =
            (self.both_komasters, self.grey, self.empty_axes, self.black_white);
        it.numbers = match self.numbers {
            NumberStyle::Fractions => Numbers::Fractions,
            NumberStyle::Mixed => Numbers::Mixed,
            NumberStyle::Decimals => Numbers::Decimals,
        };
        (text, it)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Figure {
    /// The thermograph
    Walls,
    /// The game tree, with best play at the tax
    Tree,
    /// The position and its follow-up, on one scale
    Sente,
    /// The results of answering and of ignoring a move, at each ambient
    Results,
    /// The thermograph of a whole board
    Board,
    /// The stops of many copies of one region
    Copies,
    /// Both sides of a comparison such as 'G > H'
    Compare,
    /// A census: crossover against temperature, or --up against --across
    Scatter,
    /// A Go region, or a grid with its best moves if a tax is given
    #[value(alias = "grid")]
    Position,
}

impl From<Figure> for figure::Figure {
    fn from(flag: Figure) -> Self {
        match flag {
            Figure::Walls => Self::Walls,
            Figure::Tree => Self::Tree,
            Figure::Sente => Self::Sente,
            Figure::Results => Self::Results,
            Figure::Board => Self::Board,
            Figure::Copies => Self::Copies,
            Figure::Compare => Self::Compare,
            Figure::Scatter => Self::Scatter,
            Figure::Position => Self::Position,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NumberStyle {
    Fractions,
    Mixed,
    Decimals,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Picture {
    Svg,
    Tikz,
}
