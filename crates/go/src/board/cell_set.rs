//! Sets of the cells of a goban or a region, which may have more points than a word has bits.

use super::captures::{Geometry, Stones};
use alloc::vec::Vec;
use core::fmt;
use core::ops::{BitAnd, BitOr, Not};
use math::Player;
use math::limit::GO_SIDE;
use rules::Cell;
use serde::{Deserialize, Serialize};

/// One word for each row, with the first column in its lowest bit.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Cell>", into = "Vec<Cell>")]
pub(crate) struct CellSet([u64; GO_SIDE]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; GO_SIDE]);

    pub(crate) fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.put(cell, true);
        set
    }

    /// Every cell of a grid of this size, which is within the limit of a region.
    pub(crate) fn whole_grid(rows: usize, columns: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[..rows].fill((1 << columns) - 1);
        set
    }

    fn has_room_for((row, column): Cell) -> bool {
        row < GO_SIDE && column < GO_SIDE
    }

    pub(crate) fn contains(&self, cell @ (row, column): Cell) -> bool {
        Self::has_room_for(cell) && self.0[row] >> column & 1 == 1
    }

    /// Puts `cell` in or out. A cell that is off every grid stays out.
    pub(crate) fn put(&mut self, cell @ (row, column): Cell, is_member: bool) {
        if !Self::has_room_for(cell) {
            return;
        }
        if is_member {
            self.0[row] |= 1 << column;
        } else {
            self.0[row] &= !(1 << column);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Whether the two have a member in common.
    pub(crate) fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The members, in reading order.
    pub(crate) fn cells(mut self) -> impl Iterator<Item = Cell> {
        let mut row = 0;
        core::iter::from_fn(move || {
            while *self.0.get(row)? == 0 {
                row += 1;
            }
            let column = self.0[row].trailing_zeros() as usize;
            self.0[row] ^= 1 << column;
            Some((row, column))
        })
    }

    /// The cells that are next to a member. Some may be off the grid.
    pub(crate) fn around(&self) -> Self {
        let mut around = Self(self.0.map(|row| row << 1 | row >> 1));
        for row in 1..GO_SIDE {
            around.0[row] |= self.0[row - 1];
            around.0[row - 1] |= self.0[row];
        }
        around
    }

    /// `start`, and the members that are joined to it through members.
    pub(crate) fn group_at(&self, start: Cell) -> Self {
        let mut group = Self::of(start);
        loop {
            let grown = group | group.around() & *self;
            if grown == group {
                return group;
            }
            group = grown;
        }
    }

    /// Each group of members that are joined to one another, in reading order.
    pub(crate) fn groups(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let group = self.group_at(self.cells().next()?);
            self = self & !group;
            Some(group)
        })
    }
}

impl Default for CellSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.put(cell, true);
        }
        set
    }
}

impl From<Vec<Cell>> for CellSet {
    fn from(cells: Vec<Cell>) -> Self {
        cells.into_iter().collect()
    }
}

impl From<CellSet> for Vec<Cell> {
    fn from(set: CellSet) -> Self {
        set.cells().collect()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(core::array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(core::array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|row| !row))
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.cells()).finish()
    }
}

/// The geometry in which a cell is next to those that share a side with it.
pub(crate) struct SquareGrid;

impl Geometry<CellSet> for SquareGrid {
    fn around(&self, set: CellSet) -> CellSet {
        set.around()
    }

    fn first_group(&self, seeds: CellSet, within: CellSet) -> CellSet {
        seeds.cells().next().map_or(CellSet::EMPTY, |seed| within.group_at(seed))
    }
}

impl Stones<CellSet> {
    /// The stones of either colour whose chains have no liberty.
    pub(crate) fn all_without_liberty(&self) -> CellSet {
        let of_player = |player| self.without_liberty(&SquareGrid, player, self.open);
        of_player(Player::Left) | of_player(Player::Right)
    }

    /// The chains of both colours.
    pub(crate) fn chains(&self) -> impl Iterator<Item = CellSet> + use<> {
        self.placed.left.groups().chain(self.placed.right.groups())
    }

    pub(crate) fn liberties(&self, chain: CellSet) -> CellSet {
        chain.around() & self.empty()
    }
}
