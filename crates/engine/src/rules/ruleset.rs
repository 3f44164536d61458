//! What a ruleset has to say about itself.

use super::solver::{ByPlay, Solver};
use super::{Action, Grid};
use crate::Player;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// Something that a cell may hold.
#[derive(Debug)]
#[non_exhaustive]
pub struct Content {
    /// The ASCII character that it is written as.
    pub symbol: u8,
    /// The other characters that are read as it.
    pub aliases: &'static str,
    /// Completes "Write x for …".
    pub meaning: &'static str,
}

/// A ruleset's spelling and picture, as data.
#[derive(Debug)]
#[non_exhaustive]
pub struct Description {
    /// Its name in the notation.
    pub name: &'static str,
    /// How to move, in a sentence.
    pub rule: &'static str,
    /// What a cell may hold. A new cell holds the first.
    pub contents: &'static [Content],
    /// The symbol of a cell that takes no part in play, with which a grid can be framed.
    pub blank: u8,
    /// Rows that show how a grid is written.
    pub sample: &'static str,
    /// Positions worth a look: a title, and the rows.
    pub examples: &'static [(&'static str, &'static str)],
}

impl Description {
    /// What the symbols mean: “. for a free cell and # for a filled one”.
    pub fn legend(&self) -> String {
        let entry = |(left, content): (usize, &Content)| {
            let joint = ["", " and ", ", "][left.min(2)];
            format!("{} for {}{joint}", char::from(content.symbol), content.meaning)
        };
        (0..self.contents.len()).rev().zip(self.contents).map(entry).collect()
    }
}

pub(super) trait Ruleset {
    fn description(&self) -> &'static Description;

    /// Links count moves in this order, so it must never change.
    fn actions(&self, grid: &Grid, player: Player) -> Vec<Action>;

    fn after(&self, grid: &Grid, action: Action) -> Grid;

    /// Positions that add up to `grid`, each in its place with the other cells blank. One in which
    /// nobody can move may be left out.
    fn parts(&self, grid: &Grid) -> Vec<Grid> {
        [grid.clone()].into()
    }

    /// The grid that stands for all that are like `part`, and whether its value is the negative.
    fn key(&self, part: &Grid) -> (Grid, bool) {
        (part.clone(), false)
    }

    /// For each size from one cell up, the positions that a census takes, once up to symmetry.
    fn census(&self) -> Box<dyn Iterator<Item = Vec<Grid>>> {
        Box::new(core::iter::empty())
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(ByPlay::default())
    }
}
