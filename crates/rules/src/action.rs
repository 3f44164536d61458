//! A move under a ruleset, by the cells that name it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use math::Player;

/// A row from the top and a column from the left, counted from 0. A strip is one row, and so are
/// the vertices of a graph.
pub type Cell = (usize, usize);

/// What the player does with the cells of an [`Action`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Manner {
    /// Puts a piece on them: `a1`, or `a1–a2`.
    #[default]
    Place,
    /// Moves a piece from one to the other: `a1–c1`.
    Step,
    /// Does that, and then shoots at this cell: `a1–c1/c3`.
    Shoot(Cell),
    /// Moves a piece along a strip, the only way that it can go: `a–b`.
    Slide,
    /// Pushes a piece of a strip over, towards this player's side: `c←`.
    Topple(Player),
    /// Takes a vertex: `c`.
    Claim,
}

/// A move under a ruleset. Its `Display` is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Action {
    /// Who makes it.
    pub player: Player,
    /// The cell that it starts at.
    pub from: Cell,
    /// The cell that it ends at.
    pub to: Cell,
    /// How it is made.
    #[serde(default, skip_serializing_if = "Manner::is_place")]
    pub manner: Manner,
}

impl Manner {
    fn is_place(&self) -> bool {
        *self == Self::Place
    }
}

impl Action {
    pub fn placing(player: Player, from: Cell, to: Cell) -> Self {
        Self { player, from, to, manner: Manner::Place }
    }

    /// The cells that a player points at, one after another, to make the move.
    pub fn stages(&self) -> Vec<Cell> {
        match self.manner {
            Manner::Step => [self.from, self.to].into(),
            Manner::Shoot(target) => [self.from, self.to, target].into(),
            Manner::Place | Manner::Slide | Manner::Topple(_) | Manner::Claim => [self.from].into(),
        }
    }
}

/// A column in letters, as in a spreadsheet.
pub fn column_name(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column)]).collect()
}

pub(super) fn cell_name((row, column): Cell) -> String {
    alloc::format!("{}{}", column_name(column), row + 1)
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends = [self.from, self.to];
        let ([from, to], [start, end]) = (ends.map(cell_name), ends.map(|it| column_name(it.1)));
        match self.manner {
            Manner::Place if from == to => f.write_str(&from),
            Manner::Place | Manner::Step => write!(f, "{from}–{to}"),
            Manner::Shoot(target) => write!(f, "{from}–{to}/{}", cell_name(target)),
            Manner::Slide => write!(f, "{start}–{end}"),
            Manner::Topple(side) => write!(f, "{start}{}", side.pick('←', '→')),
            Manner::Claim => f.write_str(&start),
        }
    }
}
