//! A grid or a strip as sets of bits.
//!
//! The cells lie in reading order. After each row comes one bit that is never in play, so that a
//! shift by one cannot carry a piece from one row to the next.

use crate::description::{Appearance, Description};
use crate::geometry::bits::{self, Bits};
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::search::Part;
use math::{Player, Sides};

/// A position, or a part of one, on sets of type `B`.
#[derive(Clone, Copy)]
pub struct Bitboard<B> {
    /// The cells that are in play.
    pub open: B,
    /// A piece that both may use is in both sets.
    pub pieces: Sides<B>,
    /// How many bits apart the rows are.
    stride: u8,
}

fn has_piece(appearance: Appearance, player: Player) -> bool {
    appearance.owner() == Some(player) || appearance == Appearance::Tile(None)
}

impl<B: Bits> Bitboard<B> {
    pub(super) fn with_nothing_in_play(columns: usize) -> Self {
        Self { open: B::EMPTY, pieces: Sides::new(|_| B::EMPTY), stride: columns as u8 + 1 }
    }

    pub(super) fn of_grid(game: &Description, grid: &Grid) -> Self {
        let mut bitboard = Self::with_nothing_in_play(grid.columns());
        for cell in grid.cells() {
            bitboard.put(cell, game.appearance(grid, cell));
        }
        bitboard
    }

    /// Only `cells`, moved to the top left corner, with room for `columns` in a row.
    pub(super) fn of_cells(
        game: &Description,
        grid: &Grid,
        cells: &[Cell],
        columns: usize,
    ) -> Self {
        let rectangle = Rectangle::around(cells);
        let mut bitboard = Self::with_nothing_in_play(columns);
        for &cell in cells {
            bitboard.put(rectangle.relative(cell), game.appearance(grid, cell));
        }
        bitboard
    }

    fn put(&mut self, cell: Cell, appearance: Appearance) {
        let index = self.index(cell);
        if appearance != Appearance::Blocked {
            self.open.insert(index);
        }
        for player in Player::BOTH {
            if has_piece(appearance, player) {
                self.pieces[player].insert(index);
            }
        }
    }

    /// Whether the one cell in `cell` holds what is drawn as `appearance`.
    pub(super) fn shows(&self, cell: B, appearance: Appearance) -> bool {
        let agrees = |player| self.pieces[player].meets(cell) == has_piece(appearance, player);
        self.open.meets(cell) == (appearance != Appearance::Blocked)
            && Player::BOTH.into_iter().all(agrees)
    }

    /// Two bits for each cell: neither if it is out of play, and both if it is empty or shared.
    #[inline]
    pub(super) fn to_part(self) -> Part<B> {
        let empty = self.empty();
        Sides::new(|player| self.pieces[player] | empty)
    }

    /// The inverse of `to_part`, for a part of a position that this one leads to. It relies on a
    /// shared piece staying where it is until its cell leaves play.
    #[inline]
    pub(super) fn later_part(&self, part: Part<B>) -> Self {
        let shared = self.pieces.left & self.pieces.right;
        let empty = part.left & part.right & !shared;
        let pieces = Sides::new(|player| part[player] ^ empty);
        Self { open: part.left | part.right, pieces, stride: self.stride }
    }

    /// How many bits apart the rows are.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride.into()
    }

    fn index(&self, (row, column): Cell) -> usize {
        row * self.stride() + column
    }

    /// The set of `cell` alone.
    pub fn bit(&self, cell: Cell) -> B {
        B::single(self.index(cell))
    }

    /// The first cell of `set`, which must not be empty.
    pub fn first_cell(&self, set: B) -> Cell {
        let index = set.lowest();
        (index / self.stride(), index % self.stride())
    }

    #[inline]
    pub fn occupied(&self) -> B {
        self.pieces.left | self.pieces.right
    }

    /// The cells in play that have no piece.
    #[inline]
    pub fn empty(&self) -> B {
        self.open & !self.occupied()
    }

    /// The offsets that shift a set up, left, right and down.
    #[inline]
    pub fn directions(&self) -> [isize; 4] {
        let down = isize::from(self.stride);
        [-down, -1, 1, down]
    }

    /// The cells that share a side with one of `set`, in play or not.
    #[inline]
    pub fn beside(&self, set: B) -> B {
        bits::beside(set, self.stride())
    }

    /// The cells that share a side with two or more of `set`, in play or not.
    #[inline]
    pub fn beside_two(&self, set: B) -> B {
        let [up, left, right, down] =
            [set >> self.stride(), set >> 1, set << 1, set << self.stride()];
        (up | down) & (left | right) | up & down | left & right
    }

    /// `set`, and the cells that share a side or a corner with one of it, in play or not.
    #[inline]
    pub fn around(&self, set: B) -> B {
        let widened = set | set << 1 | set >> 1;
        widened | widened << self.stride() | widened >> self.stride()
    }

    /// With `player`'s pieces put on the cells of `set` that had none, and taken off the others.
    #[inline]
    pub fn toggled(mut self, player: Player, set: B) -> Self {
        self.pieces[player] = self.pieces[player] ^ set;
        self
    }

    /// With every cell outside `set` out of play.
    #[inline]
    pub fn only(self, set: B) -> Self {
        let pieces = Sides::new(|player| self.pieces[player] & set);
        Self { open: self.open & set, pieces, stride: self.stride }
    }
}
