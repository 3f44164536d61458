//! Patterns compiled to shifts of sets of bits, and the parts that they leave a position in.
//!
//! Two cells are in one part if a move could ever touch both. That is judged generously: a cell is
//! taken to hold, at once, every symbol that any such move could leave in it.

use super::pattern::{Patterns, Replacement};
use super::planes::{LARGEST_HALF, Planes};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::flood::components;
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use alloc::vec::Vec;
use math::{Player, Sides};

/// A cell of a drawing.
#[derive(Clone, Copy)]
struct StampCell {
    /// How many bits it is past the top left corner.
    offset: usize,
    plane_before: usize,
    /// `None` if it becomes a wall, or stays as it is.
    new_plane: Option<usize>,
    has_cell_to_east: bool,
    has_cell_to_south: bool,
}

/// A replacement, for one stride.
#[derive(Clone)]
pub(super) struct Stamp<B, const HALF: usize> {
    /// Its place among the player's replacements.
    pub index: usize,
    cells: Vec<StampCell>,
    /// The bits that it flips when its corner is bit 0.
    flipped: Planes<B, HALF>,
}

impl<B: Bits, const HALF: usize> Stamp<B, HALF> {
    /// `None` if no position of this stride has room for it.
    fn new(patterns: &Patterns, player: Player, index: usize, stride: usize) -> Option<Self> {
        let Replacement { before, after, .. } = &patterns.replacements[player][index];
        let (rows, columns) = (before.rows(), before.columns());
        if columns >= stride || (rows - 1) * stride + columns > B::CAPACITY {
            return None;
        }
        let mut stamp = Self { index, cells: Vec::new(), flipped: Planes::WALLS };
        for cell @ (row, column) in before.cells() {
            let offset = row * stride + column;
            let plane_before = patterns.live_index(before, cell)?;
            let is_changed = before.get(cell) != after.get(cell);
            let new_plane = if is_changed { patterns.live_index(after, cell) } else { None };
            if is_changed {
                stamp.flipped.sets_mut()[plane_before].insert(offset);
            }
            if let Some(plane) = new_plane {
                stamp.flipped.sets_mut()[plane].insert(offset);
            }
            stamp.cells.push(StampCell {
                offset,
                plane_before,
                new_plane,
                has_cell_to_east: column + 1 < columns,
                has_cell_to_south: row + 1 < rows,
            });
        }
        Some(stamp)
    }

    /// The top left corner of each place at which the first drawing is found.
    #[inline]
    pub fn corners(&self, planes: &Planes<B, HALF>) -> B {
        let found = |cell: &StampCell| planes.sets()[cell.plane_before] >> cell.offset;
        self.cells.iter().fold(!B::EMPTY, |corners, cell| corners & found(cell))
    }

    /// `corner` is one of the [`corners`](Self::corners), as a set of one.
    #[inline]
    pub fn applied(&self, mut planes: Planes<B, HALF>, corner: B) -> Planes<B, HALF> {
        let distance = corner.lowest();
        for (set, &flipped) in planes.sets_mut().iter_mut().zip(self.flipped.sets()) {
            *set = *set ^ flipped << distance;
        }
        planes
    }
}

#[derive(Clone)]
pub(super) struct Stamps<B, const HALF: usize> {
    pub of_player: Sides<Vec<Stamp<B, HALF>>>,
    pub stride: usize,
}

impl<B: Bits, const HALF: usize> Stamps<B, HALF> {
    pub fn new(patterns: &Patterns, stride: usize) -> Self {
        let of_player = Sides::new(|player| {
            let indices = 0..patterns.replacements[player].len();
            indices.filter_map(|index| Stamp::new(patterns, player, index, stride)).collect()
        });
        Self { of_player, stride }
    }

    /// The cells of all the drawings.
    pub fn size(&self) -> usize {
        Player::BOTH
            .iter()
            .flat_map(|&player| &self.of_player[player])
            .map(|stamp| stamp.cells.len())
            .sum()
    }

    #[inline]
    pub fn move_counts(&self, planes: &Planes<B, HALF>) -> Sides<i32> {
        let count = |stamp: &Stamp<B, HALF>| stamp.corners(planes).signed_count();
        Sides::new(|player| self.of_player[player].iter().map(count).sum())
    }

    /// They hold for `planes`, and for every position that it leads to.
    pub fn links(&self, planes: &Planes<B, HALF>) -> Links<B> {
        let mut links = Links {
            to_east: B::EMPTY,
            to_south: B::EMPTY,
            alone: B::EMPTY,
            stride: self.stride,
            rounds: 0,
        };
        let mut possible = *planes;
        loop {
            links.rounds += 1;
            let known = possible;
            for player in Player::BOTH {
                for stamp in &self.of_player[player] {
                    links.add(stamp, &mut possible);
                }
            }
            if possible == known {
                return links;
            }
        }
    }
}

/// Which cells a move could touch together.
#[derive(Clone, Copy)]
pub(super) struct Links<B> {
    to_east: B,
    to_south: B,
    /// The cells that a drawing of one cell could be found on.
    alone: B,
    stride: usize,
    /// How often every stamp was tried, to find these.
    pub rounds: usize,
}

impl<B: Bits> Links<B> {
    /// Links the cells of each place at which `stamp` is `possible`, and adds to that what it leaves.
    #[inline]
    fn add<const HALF: usize>(&mut self, stamp: &Stamp<B, HALF>, possible: &mut Planes<B, HALF>) {
        let corners = stamp.corners(possible);
        if stamp.cells.len() == 1 {
            self.alone = self.alone | corners;
        }
        for cell in &stamp.cells {
            let touched = corners << cell.offset;
            if cell.has_cell_to_east {
                self.to_east = self.to_east | touched;
            }
            if cell.has_cell_to_south {
                self.to_south = self.to_south | touched;
            }
            if let Some(plane) = cell.new_plane {
                possible.sets_mut()[plane] = possible.sets()[plane] | touched;
            }
        }
    }

    /// The parts of `cells`, without the cells that no move can touch.
    #[inline]
    pub fn split(&self, cells: B) -> impl Iterator<Item = B> + use<B> {
        let stride = self.stride;
        let to_east = self.to_east & cells & cells >> 1;
        let to_south = self.to_south & cells & cells >> stride;
        components(to_east | to_south | self.alone & cells, move |reached| {
            let across = (reached & to_east) << 1 | reached >> 1 & to_east;
            across | (reached & to_south) << stride | reached >> stride & to_south
        })
    }
}

/// The cells of each independent part, in reading order.
pub(crate) fn parts(patterns: &Patterns, grid: &Grid) -> Vec<Vec<Cell>> {
    let stride = grid.columns() + 1;
    let cells: Vec<Cell> = grid.cells().collect();
    let planes = Planes::<Wide, LARGEST_HALF>::of_cells(patterns, grid, &cells, stride);
    let links = Stamps::new(patterns, stride).links(&planes);
    let to_cell = |bit: Wide| (bit.lowest() / stride, bit.lowest() % stride);
    links.split(planes.cells()).map(|part| part.members().map(to_cell).collect()).collect()
}
