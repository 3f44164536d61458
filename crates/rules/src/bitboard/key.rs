//! One key for all the images of a bitboard that have its value, or the negative of that.
//!
//! A key starts with the size of the rectangle round the cells in play, and goes on with two bits
//! for each cell of that: the low one for a piece of Left's, the high one for a piece of Right's,
//! and both for a cell that is out of play. So no ruleset may have both blocked cells and shared
//! pieces.

use super::position::Bitboard;
use crate::geometry::bits::Bits;
use crate::geometry::orientation::Orientation;
use crate::search::{Key, SignedKey};
use math::Sides;
use smallvec::SmallVec;

/// Which images of a position have its value, or the negative.
#[derive(Clone, Copy, PartialEq)]
pub enum Symmetry {
    /// Turns and reflections keep the value, and swapping the colours negates it.
    Full,
    /// Reversing the strip and swapping the colours, both at once, negates it.
    Facing,
}

/// The bits that hold the length of one side. The two sides take the room of this many cells.
const SIDE_BITS: usize = 8;
const CELLS_PER_WORD: usize = 32;
/// The low bit of every cell.
const LEFT_BITS: u64 = 0x5555_5555_5555_5555;

/// A cell that is not empty, with its two bits.
struct Mark {
    row: u8,
    column: u8,
    code: u8,
}

/// The smallest rectangle that holds the cells in play.
struct MarkedRectangle {
    rows: usize,
    columns: usize,
    marks: SmallVec<[Mark; 64]>,
}

/// Some cell of `bitboard` must be in play.
pub(super) fn key<B: Bits>(bitboard: &Bitboard<B>, symmetry: Symmetry) -> SignedKey {
    let stride = bitboard.stride();
    let top = bitboard.open.lowest() / stride;
    let bottom = bitboard.open.highest() / stride;
    let mut used_columns = B::EMPTY;
    for row in top..bottom + 1 {
        used_columns = used_columns | bitboard.open >> (row * stride);
    }
    used_columns = used_columns & lowest_bits(stride - 1);
    let left = used_columns.lowest();
    let mut rectangle = MarkedRectangle {
        rows: bottom + 1 - top,
        columns: used_columns.highest() + 1 - left,
        marks: SmallVec::new(),
    };
    let whole_row = lowest_bits::<B>(rectangle.columns) << left;
    let marked = Sides::new(|player| bitboard.pieces[player] | !bitboard.open);
    for row in 0..rectangle.rows {
        let in_row = Sides::new(|player| marked[player] >> ((top + row) * stride) & whole_row);
        rectangle.marks.extend((in_row.left | in_row.right).members().map(|cell| Mark {
            row: row as u8,
            column: (cell.lowest() - left) as u8,
            code: u8::from(in_row.left.meets(cell)) | u8::from(in_row.right.meets(cell)) << 1,
        }));
    }
    rectangle.least_key(symmetry)
}

#[inline]
fn lowest_bits<B: Bits>(count: usize) -> B {
    B::single(count) - B::ONE
}

impl MarkedRectangle {
    /// Only images that are no taller than they are wide take part.
    fn least_key(&self, symmetry: Symmetry) -> SignedKey {
        let Self { rows, columns, .. } = *self;
        let lying = Orientation { is_transposed: rows > columns, ..Orientation::UNCHANGED };
        let mut least = SignedKey { key: self.image(lying), is_negated: false };
        match symmetry {
            Symmetry::Facing => least = least.min(negative(&self.image(Orientation::MIRRORED))),
            Symmetry::Full => {
                for orientation in Orientation::all() {
                    if rows == columns || orientation.is_transposed == lying.is_transposed {
                        let image = self.image(orientation);
                        least = least.min(negative(&image));
                        least = least.min(SignedKey { key: image, is_negated: false });
                    }
                }
            }
        }
        least.key[0] |= (rows.min(columns) << SIDE_BITS | rows.max(columns)) as u64;
        least
    }

    /// A key whose size is still to be filled in.
    #[inline]
    fn image(&self, orientation: Orientation) -> Key {
        let Self { rows, columns, .. } = *self;
        let width = if orientation.is_transposed { rows } else { columns };
        let mut key = Key::from_elem(0, (SIDE_BITS + rows * columns).div_ceil(CELLS_PER_WORD));
        let words = key.as_mut_slice();
        for mark in &self.marks {
            let cell = (mark.row.into(), mark.column.into());
            let (row, column) = orientation.apply(cell, rows, columns);
            let place = SIDE_BITS + row * width + column;
            words[place / CELLS_PER_WORD] |= u64::from(mark.code) << (2 * (place % CELLS_PER_WORD));
        }
        key
    }
}

/// `image` with the colours swapped.
#[inline]
fn negative(image: &Key) -> SignedKey {
    let swapped = image.iter().map(|word| (word & LEFT_BITS) << 1 | word >> 1 & LEFT_BITS);
    SignedKey { key: swapped.collect(), is_negated: true }
}
