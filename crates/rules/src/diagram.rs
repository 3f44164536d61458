//! A ruleset by name, and a position under it. All other code knows rulesets through these two.

use super::ruleset::Ruleset;
use super::{Action, Appearance, Cell, Description, Grid, Layout, RULESETS, graph};
use crate::IllegalPosition;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use math::Player;

/// One of the rulesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rules(usize);

impl Rules {
    /// The one that a grid is taken for when no ruleset is named.
    pub const DEFAULT: Self = Self(0);

    /// Every ruleset.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..RULESETS.len()).map(Self)
    }

    /// The ruleset with this name, in either case, and with or without CGSuite's prefix.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|rules| {
            let own = rules.description();
            let bare = name.strip_prefix("game.").and_then(|it| it.strip_prefix(own.layout.name()));
            own.name.eq_ignore_ascii_case(bare.and_then(|it| it.strip_prefix('.')).unwrap_or(name))
        })
    }

    pub(super) fn ruleset(self) -> &'static dyn Ruleset {
        RULESETS[self.0]
    }

    /// Its spelling and its picture.
    pub fn description(self) -> &'static Description {
        self.ruleset().description()
    }

    pub fn on(self, grid: Grid) -> Diagram {
        Diagram { rules: self, grid, edges: Vec::new() }
    }

    /// For each size from one cell up, the positions that a census takes, once up to symmetry.
    pub fn census(self) -> impl Iterator<Item = Vec<Diagram>> {
        self.ruleset().census(self)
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Diagram {
    /// The ruleset.
    pub rules: Rules,
    /// What each cell holds. A strip is one row, and so are the vertices of a graph.
    pub grid: Grid,
    /// The edges of a graph, in order, each with its lower vertex first.
    pub edges: Vec<(usize, usize)>,
}

impl Diagram {
    /// `player`'s moves.
    pub fn actions(&self, player: Player) -> Vec<Action> {
        self.rules.ruleset().actions(self, player)
    }

    /// The position after one of its moves.
    pub fn after(&self, action: Action) -> Self {
        self.showing(self.rules.ruleset().after(self, action))
    }

    /// The position in which each player has the other's moves.
    pub fn negative(&self) -> Self {
        self.showing(self.rules.ruleset().negative(self))
    }

    pub(super) fn with_colours_swapped(&self) -> Grid {
        self.rules.description().with_colours_swapped(&self.grid)
    }

    /// Refuses a position that no game could lead to, and names the cell.
    pub fn check(&self) -> Result<(), IllegalPosition> {
        self.rules.ruleset().fault(self).map_or(Ok(()), Err)
    }

    /// The cells of each independent part. One in which nobody can move may be left out.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        self.rules.ruleset().parts(self)
    }

    /// A position of just `cells`, unless the ruleset has no way to spell their shape.
    pub fn only(&self, cells: &[Cell]) -> Option<Self> {
        let game = self.rules.description();
        if game.layout == Layout::Graph {
            let symbol = |(_, at): Cell| cells.get(at).and_then(|&it| self.grid.get(it));
            let grid = Grid::from_fn(1, cells.len(), |it| symbol(it).unwrap_or(graph::GONE));
            let place = |vertex| cells.iter().position(|it| it.1 == vertex);
            let edges = self.edges.iter().filter_map(|&(a, b)| place(a).zip(place(b)));
            return Some(self.rules.on(grid).joined(edges));
        }
        let [(top, left), (rows, columns)] = crate::board::bounds(cells);
        let blank = game.blank.or((rows * columns == cells.len()).then_some(0))?;
        let held =
            cells.iter().filter_map(|&it| Some(((it.0 - top, it.1 - left), self.grid.get(it)?)));
        Some(self.rules.on(Grid::from_fn(rows, columns, |_| blank).with(held)))
    }

    /// What is drawn in `cell`. One that is off the grid is blocked.
    pub fn appearance(&self, cell: Cell) -> Appearance {
        let content =
            self.grid.get(cell).and_then(|it| self.rules.description().cell_kind(it.into()));
        content.map_or(Appearance::Blocked, |it| it.appearance)
    }

    /// The cells that are not blocked, in reading order.
    pub fn cells_in_play(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.appearance(cell) != Appearance::Blocked)
    }

    /// The position with `symbol` in `cell`.
    pub fn painted(&self, cell: Cell, symbol: u8) -> Self {
        self.showing(self.grid.with([(cell, symbol)]))
    }

    /// The position with `edges` in place of its own. Loops, repeats and loose ends are dropped.
    pub fn joined(mut self, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let edges = edges.into_iter().map(|(a, b)| (a.min(b), a.max(b)));
        self.edges = edges.filter(|&(a, b)| a < b && b < self.grid.columns()).collect();
        self.edges.sort_unstable();
        self.edges.dedup();
        self
    }

    /// The position cut or extended to this size, at the bottom and on the right.
    pub fn resized(&self, rows: usize, columns: usize) -> Self {
        let new = self.rules.description().cell_kinds[0].symbol;
        self.showing(self.grid.remap(rows, columns, new, |cell| cell))
    }

    fn showing(&self, grid: Grid) -> Self {
        self.rules.on(grid).joined(self.edges.iter().copied())
    }

    /// What stands between the quotes of its term.
    pub fn text(&self) -> String {
        match self.rules.description().layout {
            Layout::Grid | Layout::Strip => self.grid.to_string(),
            Layout::Graph if self.grid.area() == 1 && self.cells_in_play().next().is_none() => {
                String::new()
            }
            Layout::Graph => crate::text::write_graph::write_graph(&self.grid, &self.edges),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"{}\")", self.rules.description().name, self.text())
    }
}
