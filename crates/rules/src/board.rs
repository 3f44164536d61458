//! A grid or a strip as sets of bits, in reading order, with one unused bit after each row.

use super::search::{Key, Part};
use super::{Appearance, Cell, Diagram, Grid};
use core::hash::Hash;
use math::{Player, Sides};
use num_traits::PrimInt;
use smallvec::SmallVec;

/// A set of cells.
pub trait Bits: PrimInt + Hash + 'static {
    const ROOM: usize = 8 * size_of::<Self>();

    #[inline]
    fn at(index: usize) -> Self {
        Self::one() << index
    }

    #[inline]
    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn count(self) -> i32 {
        self.count_ones().cast_signed()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_zero()
    }

    /// Each cell, as a set of its own.
    #[inline]
    fn each(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let rest = (!self.is_zero()).then(|| self & (self - Self::one()))?;
            Some(core::mem::replace(&mut self, rest) ^ rest)
        })
    }

    /// Moved on by `step` bits, or back if that is negative.
    #[inline]
    fn moved(self, step: isize) -> Self {
        if step < 0 { self >> step.unsigned_abs() } else { self << step.unsigned_abs() }
    }
}

impl<B: PrimInt + Hash + 'static> Bits for B {}

/// Room for the largest grid.
pub(super) type Wide = bnum::BUint<{ (Grid::MAX_SIDE * (Grid::MAX_SIDE + 1)).div_ceil(64) }>;

/// Which images of a position have its value, or the negative.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symmetry {
    /// Turns and reflections keep the value, and swapping the colours negates it.
    Full,
    /// Reversing the strip and swapping the colours, both at once, negates it.
    Facing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Board<B> {
    /// The cells that are in play.
    pub(super) open: B,
    /// A piece that both may use is in both sets.
    pub(super) pieces: Sides<B>,
    pub(super) stride: u8,
}

pub(super) fn bounds(cells: &[Cell]) -> [Cell; 2] {
    let rectangle = crate::geometry::cell::Rectangle::around(cells);
    [(rectangle.top, rectangle.left), (rectangle.rows, rectangle.columns)]
}

pub(super) fn bits_needed((rows, columns): Cell) -> usize {
    rows * (columns + 1) - 1
}

/// Whether a cell is in play, has a piece of Left's, and has one of Right's.
fn memberships(look: Appearance) -> [bool; 3] {
    let is_own = |player| look.owner() == Some(player) || look == Appearance::Tile(None);
    [look != Appearance::Blocked, is_own(Player::Left), is_own(Player::Right)]
}

impl<B: Bits> Board<B> {
    /// Only `cells`, on a board that is cut down to them.
    pub(super) fn of(diagram: &Diagram, cells: &[Cell]) -> Self {
        Self::with_columns(bounds(cells)[1].1, diagram, cells)
    }

    /// The same, with room for `columns` in a row.
    pub(super) fn with_columns(columns: usize, diagram: &Diagram, cells: &[Cell]) -> Self {
        let [(top, left), _] = bounds(cells);
        let none = B::zero();
        let mut board =
            Self { open: none, pieces: Sides::new(|_| none), stride: columns as u8 + 1 };
        for &cell in cells {
            let bit = board.bit((cell.0 - top, cell.1 - left));
            let sets = [&mut board.open, &mut board.pieces.left, &mut board.pieces.right];
            for (set, _) in
                sets.into_iter().zip(memberships(diagram.appearance(cell))).filter(|it| it.1)
            {
                *set = *set | bit;
            }
        }
        board
    }

    /// Two bits for each cell: neither if it is out of play, and both if it is empty or shared.
    #[inline]
    pub(super) fn packed(&self) -> Part<B> {
        Sides::new(|it| self.pieces[it] | self.empty())
    }

    /// A part of a position that this one leads to. A shared piece stays until it leaves play.
    #[inline]
    pub(super) fn unpacked(&self, part: Part<B>) -> Self {
        let empty = part.left & part.right & !(self.pieces.left & self.pieces.right);
        Self { open: part.left | part.right, pieces: Sides::new(|it| part[it] ^ empty), ..*self }
    }

    pub(super) fn holds(&self, cell: B, look: Appearance) -> bool {
        [self.open, self.pieces.left, self.pieces.right].map(|it| it.meets(cell))
            == memberships(look)
    }

    pub(super) fn bit(&self, (row, column): Cell) -> B {
        B::at(row * usize::from(self.stride) + column)
    }

    pub(super) fn cell(&self, bit: B) -> Cell {
        let (index, stride) = (bit.first(), usize::from(self.stride));
        (index / stride, index % stride)
    }

    #[inline]
    pub(super) fn occupied(&self) -> B {
        self.pieces.left | self.pieces.right
    }

    #[inline]
    pub(super) fn empty(&self) -> B {
        self.open & !self.occupied()
    }

    /// The steps to the four cells that share a side with one.
    #[inline]
    pub(super) fn sides(&self) -> [isize; 4] {
        [-isize::from(self.stride), -1, 1, self.stride.into()]
    }

    /// The cells that share a side with one of `set`, in play or not.
    #[inline]
    pub(super) fn beside(&self, set: B) -> B {
        let stride = usize::from(self.stride);
        set << 1 | set >> 1 | set << stride | set >> stride
    }

    /// `set`, and the cells that share a side or a corner with one of it.
    #[inline]
    pub(super) fn around(&self, set: B) -> B {
        let (row, stride) = (set | set << 1 | set >> 1, usize::from(self.stride));
        row | row << stride | row >> stride
    }

    /// With `player`'s pieces put on the cells of `set` that had none, and taken off the others.
    #[inline]
    pub(super) fn toggled(mut self, player: Player, set: B) -> Self {
        self.pieces[player] = self.pieces[player] ^ set;
        self
    }

    /// With every cell outside `set` out of play.
    #[inline]
    pub(super) fn only(self, set: B) -> Self {
        Self { open: self.open & set, pieces: Sides::new(|it| self.pieces[it] & set), ..self }
    }

    /// The least of the board's images, and whether that is of its negative. A key has the size of
    /// the rectangle round the cells in play, and two bits for each cell of that. No ruleset has both
    /// blocked cells and shared pieces, so those have one code.
    pub(super) fn key(&self, symmetry: Symmetry) -> (Key, bool) {
        const LEFTS: u64 = 0x5555_5555_5555_5555;
        const HEAD: usize = 6;
        let stride = usize::from(self.stride);
        let last = B::ROOM - 1 - self.open.leading_zeros() as usize;
        let (top, bottom) = (self.open.first() / stride, last / stride);
        let row_bits = B::at(stride - 1) - B::one();
        let used =
            (top..=bottom).fold(B::zero(), |all, it| all | self.open >> (it * stride)) & row_bits;
        let (left, rows) = (used.first(), bottom + 1 - top);
        let columns = B::ROOM - used.leading_zeros() as usize - left;
        let mut marks = SmallVec::<[(u8, u8, u8); 64]>::new();
        let full_row = (B::at(columns) - B::one()) << left;
        for row in 0..rows {
            let here = |set: B| set >> ((top + row) * stride) & full_row;
            let [lefts, rights] = Player::BOTH.map(|it| here(self.pieces[it] | !self.open));
            marks.extend((lefts | rights).each().map(|bit| {
                let code = u8::from(lefts.meets(bit)) + 2 * u8::from(rights.meets(bit));
                (row as u8, (bit.first() - left) as u8, code)
            }));
        }
        let image = |[is_turned, is_upended, is_mirrored]: [bool; 3]| {
            let mut key = Key::from_elem(0, (rows * columns + HEAD).div_ceil(32));
            for &(row, column, code) in &marks {
                let flip = |is_flipped, at: u8, length: usize| match is_flipped {
                    true => length - 1 - usize::from(at),
                    false => usize::from(at),
                };
                let (row, column) =
                    (flip(is_upended, row, rows), flip(is_mirrored, column, columns));
                let at =
                    HEAD + if is_turned { column * rows + row } else { row * columns + column };
                key[at / 32] |= u64::from(code) << (2 * (at % 32));
            }
            key
        };
        let swapped =
            |key: &Key| Key::from_iter(key.iter().map(|it| (it & LEFTS) << 1 | it >> 1 & LEFTS));
        let mut least = (image([rows > columns, false, false]), false);
        for way in 0..8 {
            let way @ [is_turned, is_upended, is_mirrored] = [4, 2, 1].map(|bit| way & bit != 0);
            let is_relevant = match symmetry {
                Symmetry::Full => rows == columns || is_turned == (rows > columns),
                Symmetry::Facing => is_mirrored && !is_turned && !is_upended,
            };
            if is_relevant {
                let own = image(way);
                least = least.min((swapped(&own), true));
                if symmetry == Symmetry::Full {
                    least = least.min((own, false));
                }
            }
        }
        least.0[0] |= (rows.min(columns) << HEAD | rows.max(columns)) as u64;
        least
    }
}
