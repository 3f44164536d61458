//! Connected regions as bitboards, the same for all reflections and rotations.

use super::{FILLED, FREE, Grid};
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, BitXor, Shl, Shr};
use math::{Limit, limit};

/// The most rows that fit a bitboard, at two bits each.
const MOST_ROWS: usize = limit::REGION_BITS / 2;

/// A region in its standard orientation, which is no wider than it is tall.
///
/// Rows are `stride` bits apart. The last bit of each is never free, so no shift wraps around.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Region {
    pub(super) cells: u128,
    pub(super) stride: u32,
}

/// A bitboard. Regions that fit 64 bits, which are nearly all that can be solved, go quicker there.
pub(super) trait Bits:
    Copy
    + Ord
    + From<u64>
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const EMPTY: Self;
    fn first(self) -> u32;
    fn count(self) -> u32;
    fn low_word(self) -> u64;
}

macro_rules! bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const EMPTY: Self = 0;

            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            fn count(self) -> u32 {
                self.count_ones()
            }

            fn low_word(self) -> u64 {
                self as u64
            }
        }
    )*};
}

bits!(u64, u128);

/// The least of the four reflections of `rows`, which are `width` cells wide.
fn least_reflection<B: Bits>(rows: &[u16], width: u32) -> B {
    let stride = width + 1;
    let mut images = [B::EMPTY; 4];
    for (&down, &up) in rows.iter().zip(rows.iter().rev()) {
        let mirrored = |row: u16| row.reverse_bits() >> (u16::BITS - width);
        for (image, row) in images.iter_mut().zip([down, up, mirrored(down), mirrored(up)]) {
            *image = *image << stride | B::from(row.into());
        }
    }
    images[0].min(images[1]).min(images[2].min(images[3]))
}

impl Region {
    /// The standard image of `rows`, which touch all four sides of their box, and whether it took
    /// a quarter turn to get there.
    fn standard<B: Bits>(rows: &[u16], width: u32) -> (Self, bool) {
        let image = |rows: &[u16], width: u32| Self {
            cells: least_reflection::<B>(rows, width).into(),
            stride: width + 1,
        };
        let height = rows.len() as u32;
        if width < height {
            return (image(rows, width), false);
        }
        let mut columns = [0; u16::BITS as usize];
        let columns = &mut columns[..width as usize];
        for (index, column) in columns.iter_mut().enumerate() {
            *column = rows.iter().fold(0, |column, row| column << 1 | row >> index & 1);
        }
        let turned = (image(columns, height), true);
        if width == height { turned.min((image(rows, width), false)) } else { turned }
    }

    pub(super) fn from_bits<B: Bits>(cells: B, stride: u32) -> (Self, bool) {
        let mut rows = [0; MOST_ROWS];
        let (mut rest, mut height, mut used) = (cells, 0, 0);
        while rest != B::EMPTY {
            let row = (rest.low_word() & ((1 << stride) - 1)) as u16;
            rows[height] = row;
            used |= row;
            height += usize::from(row != 0);
            rest = rest >> stride;
        }
        let (rows, left) = (&mut rows[..height], used.trailing_zeros());
        rows.iter_mut().for_each(|row| *row >>= left);
        Self::standard::<B>(rows, u16::BITS - used.leading_zeros() - left)
    }

    pub(super) fn from_grid(connected: &Grid) -> Result<(Self, bool), Limit> {
        let grid = connected.trimmed(FILLED);
        let turned = grid.columns() > grid.rows();
        let turn = |(row, column)| if turned { (column, row) } else { (row, column) };
        let (height, width) = turn((grid.rows(), grid.columns()));
        if (width + 1) * height > limit::REGION_BITS {
            return Err(Limit::Region);
        }
        let bit = |cell: (usize, usize)| u16::from(grid.get(turn(cell)) == Some(FREE)) << cell.1;
        let rows: Vec<u16> =
            (0..height).map(|row| (0..width).map(|at| bit((row, at))).sum()).collect();
        let (region, turned_again) = Self::standard::<u128>(&rows, width as u32);
        Ok((region, turned != turned_again))
    }

    pub(super) fn to_grid(self) -> Grid {
        let (stride, bits) = (self.stride as usize, u128::BITS - self.cells.leading_zeros());
        let symbol =
            |(row, at)| if self.cells >> (row * stride + at) & 1 == 1 { FREE } else { FILLED };
        Grid::from_fn((bits as usize).div_ceil(stride), stride - 1, symbol)
    }

    /// A turned image can be a few bits longer, so this leaves room for a row.
    #[inline]
    pub(super) fn on_one_word(self) -> Option<u64> {
        (self.cells >> (u64::BITS - u16::BITS) == 0).then_some(self.cells as u64)
    }

    pub(super) fn key(self) -> u128 {
        self.cells | u128::from(self.stride) << limit::REGION_BITS
    }
}
