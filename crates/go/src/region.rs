//! The points that are in play, and what surrounds them.

use super::IllegalMove;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use math::{Error, Player};
use rules::{Appearance, Cell, CellKind, CensusRange, Description, Grid, Layout};

const EMPTY: u8 = b'.';

pub(super) fn in_play(player: Player) -> u8 {
    player.pick(b'X', b'O')
}

pub(super) fn safe(player: Player) -> u8 {
    player.pick(b'x', b'o')
}

pub(super) fn territory(player: Player) -> u8 {
    player.pick(b'b', b'w')
}

/// A part of a Go board. Its `Display` is its rows, as in `Go("…")`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region(pub(super) Grid);

/// The cells that can be reached from `start` through those that `belong`, `start` first.
pub(super) fn flood(start: Cell, belongs: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut cells, mut next) = (Vec::from([start]), 0);
    while let Some(&cell) = cells.get(next) {
        for beside in Grid::neighbours(cell) {
            cells.extend((belongs(beside) && !cells.contains(&beside)).then_some(beside));
        }
        next += 1;
    }
    cells
}

impl Region {
    pub const DESCRIPTION: Description = Description {
        name: "Go",
        title: "Go",
        rule: "Put a stone on an empty point in play, and capture as in Go.",
        layout: Layout::Grid,
        cell_kinds: &[
            CellKind::new(".·,+", Appearance::Empty, "Empty", "an empty point in play"),
            CellKind::new("X", Appearance::Stone(Player::Left), "Black", "a Black stone in play"),
            CellKind::new("O", Appearance::Stone(Player::Right), "White", "a White one"),
            CellKind::new("x", Appearance::Stone(Player::Left), "Safe Black", "a safe Black stone"),
            CellKind::new("o", Appearance::Stone(Player::Right), "Safe White", "a safe White one"),
            CellKind::new("b", Appearance::Blocked, "Black’s", "Black’s territory out of play"),
            CellKind::new("w", Appearance::Blocked, "White’s", "White’s"),
        ],
        blank: Some(EMPTY),
        reach: "14 points",
        census: CensusRange { members: "region", usual: 0, most: 0 },
        sample: "xxxooo|x....o",
        examples: &[],
    };

    /// Reads the rows in `text`, which starts at the byte `offset` of the whole input.
    pub fn read_at(text: &str, offset: usize) -> Result<Self, Error> {
        let grid = Grid::read(text, offset, &Self::DESCRIPTION);
        let region = Self(grid.map_err(|error| error.worded(&Self::DESCRIPTION))?);
        let Some((row, column)) = region.in_play().find(|&cell| !region.captive(cell).is_empty())
        else {
            return Ok(region);
        };
        let message =
            format!("The chain at row {}, column {} has no liberty.", row + 1, column + 1);
        Err(Error::notation(offset..offset + text.len(), message))
    }

    /// The region as a position of the notation.
    pub fn term(&self) -> String {
        format!("Go(\"{self}\")")
    }

    /// What each cell holds.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// The cells that are in play, in reading order.
    pub fn in_play(&self) -> impl Iterator<Item = Cell> {
        self.0.cells().filter(|&cell| self.is_empty(cell) || self.stone(cell).is_some())
    }

    /// Whether `cell` is in play, and empty.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(EMPTY)
    }

    /// Whose stone in play is on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.0.get(cell) == Some(in_play(player)))
    }

    /// Whose safe stone is on `cell`.
    pub fn safe_stone(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.0.get(cell) == Some(safe(player)))
    }

    pub(super) fn touches_safe(&self, cell: Cell, player: Player) -> bool {
        let is_safe = |symbol| symbol == safe(player) || symbol == territory(player);
        Grid::neighbours(cell).into_iter().any(|beside| self.0.get(beside).is_some_and(is_safe))
    }

    fn chain(&self, cell: Cell) -> Vec<Cell> {
        flood(cell, |other| self.0.get(other) == self.0.get(cell))
    }

    /// The chain in play on `cell`, if that has no liberty.
    fn captive(&self, cell: Cell) -> Vec<Cell> {
        let Some(owner) = self.stone(cell) else { return Vec::new() };
        let breathes = |&it: &Cell| {
            self.touches_safe(it, owner)
                || Grid::neighbours(it).into_iter().any(|it| self.is_empty(it))
        };
        Some(self.chain(cell)).filter(|chain| !chain.iter().any(breathes)).unwrap_or_default()
    }

    /// With every chain that is joined to a safe stone written as safe.
    pub fn with_safe_chains(&self) -> Self {
        let joined = |cell| {
            let owner = self.stone(cell)?;
            self.chain(cell)
                .into_iter()
                .any(|it| self.touches_safe(it, owner))
                .then_some((cell, safe(owner)))
        };
        Self(self.0.with(self.0.cells().filter_map(joined)))
    }

    /// With the colours swapped.
    pub fn negated(&self) -> Self {
        let swapped = |cell| {
            let spellings = [in_play, safe, territory]
                .into_iter()
                .flat_map(|it| Player::BOTH.map(|player| (it(player), it(player.opponent()))));
            spellings.into_iter().find(|it| self.0.get(cell) == Some(it.0)).map(|it| (cell, it.1))
        };
        Self(self.0.with(self.0.cells().filter_map(swapped)))
    }

    /// The region after `player`'s move on `cell`, and the stones that it captures.
    pub fn play(&self, player: Player, cell: Cell) -> Result<(Self, Vec<Cell>), IllegalMove> {
        if !self.is_empty(cell) {
            let is_taken = self.stone(cell).or(self.safe_stone(cell)).is_some();
            return Err(if is_taken { IllegalMove::Occupied } else { IllegalMove::Outside });
        }
        let (mut after, mut taken) = (Self(self.0.with([(cell, in_play(player))])), Vec::new());
        for beside in Grid::neighbours(cell) {
            if after.stone(beside) == Some(player.opponent()) {
                let chain = after.captive(beside);
                after = Self(after.0.with(chain.iter().map(|&it| (it, EMPTY))));
                taken.extend(chain);
            }
        }
        if after.captive(cell).is_empty() { Ok((after, taken)) } else { Err(IllegalMove::Suicide) }
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
