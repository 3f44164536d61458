//! A ruleset by name, and a position under it. All other code knows rulesets through these two.

use super::ruleset::Ruleset;
use super::{Action, Cell, Description, Grid, RULESETS};
use crate::{Error, Player};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// One of the rulesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub struct Rules(usize);

impl Rules {
    /// The one that a grid is taken for when no ruleset is named.
    pub const FIRST: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..RULESETS.len()).map(Self)
    }

    /// The ruleset with this name, in either case, and with or without CGSuite's prefix.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix("game.grid.").unwrap_or(name);
        Self::all().find(|rules| rules.description().name.eq_ignore_ascii_case(name))
    }

    pub(super) fn ruleset(self) -> &'static dyn Ruleset {
        RULESETS[self.0]
    }

    /// Its spelling and its picture.
    pub fn description(self) -> &'static Description {
        self.ruleset().description()
    }

    /// The position with these rows.
    pub fn read(self, rows: &str) -> Result<Diagram, Error> {
        self.read_at(rows, 0)
    }

    /// `rows` start at the byte `offset` of the whole input.
    pub(crate) fn read_at(self, rows: &str, offset: usize) -> Result<Diagram, Error> {
        Ok(self.on(Grid::read(rows, offset, self.description())?))
    }

    pub(crate) fn on(self, grid: Grid) -> Diagram {
        Diagram { rules: self, grid }
    }

    /// For each size from one cell up, the positions that a census takes, once up to symmetry.
    pub fn census(self) -> impl Iterator<Item = Vec<Diagram>> {
        self.ruleset().census().map(move |grids| grids.into_iter().map(|it| self.on(it)).collect())
    }
}

impl From<Rules> for String {
    fn from(rules: Rules) -> Self {
        rules.description().name.into()
    }
}

impl TryFrom<String> for Rules {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("there is no ruleset of this name")
    }
}

/// A position under a ruleset. Its `Display` is a term of the notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Diagram {
    /// The ruleset.
    pub rules: Rules,
    /// The picture.
    pub grid: Grid,
}

impl Diagram {
    /// `player`'s moves.
    pub fn actions(&self, player: Player) -> Vec<Action> {
        self.rules.ruleset().actions(&self.grid, player)
    }

    /// The position after one of its moves.
    pub fn after(&self, action: Action) -> Self {
        self.rules.on(self.rules.ruleset().after(&self.grid, action))
    }

    /// The independent parts, each in its place with the other cells blank.
    pub fn parts(&self) -> Vec<Self> {
        self.rules.ruleset().parts(&self.grid).into_iter().map(|it| self.rules.on(it)).collect()
    }

    /// Whether `cell` takes part in play.
    pub fn is_in_play(&self, cell: Cell) -> bool {
        self.grid.get(cell).is_some_and(|symbol| symbol != self.rules.description().blank)
    }

    /// The cells that take part in play, in reading order.
    pub fn cells_in_play(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_in_play(cell))
    }

    /// The position without the blank rows and columns around it.
    pub fn trimmed(&self) -> Self {
        self.rules.on(self.grid.trimmed(self.rules.description().blank))
    }

    /// The position with `symbol` in `cell`.
    pub fn painted(&self, cell: Cell, symbol: u8) -> Self {
        self.rules.on(self.grid.with([(cell, symbol)]))
    }

    /// The position cut or extended to this size, at the bottom and on the right.
    pub fn resized(&self, rows: usize, columns: usize) -> Self {
        let new = self.rules.description().contents[0].symbol;
        self.rules.on(self.grid.remap((rows, columns), new, |cell| cell))
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"{}\")", self.rules.description().name, self.grid)
    }
}
