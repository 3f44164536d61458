//! Connected regions as sets of bits, the same for all reflections and turns.
//!
//! Rows are `stride` bits apart. The last bit of each is never free, so no shift wraps around.
//! A region that comes up in play lies on a [`square`] if it fits one. Any other is as narrow as it can be.

use super::cells::{FILLED, FREE};
use super::square;
use crate::geometry::bits::{Bits, beside};
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::flood::flood_unrolled;
use crate::geometry::grid::Grid;
use alloc::vec::Vec;
use math::Limit;
use math::limit::REGION_BITS;

/// The free cells of one row. A region that fits is at most ten cells wide.
type Row = u16;

/// The most rows that a region can have, at two bits each.
const MOST_ROWS: usize = REGION_BITS / 2;
/// How often a flood spreads between tests for its end.
const SPREADS_PER_TEST: usize = 3;

/// A `u64` or a `u128`. Regions that fit 64 bits, which are nearly all that can be solved, go
/// quicker there.
pub(super) trait Word: Bits + From<u64> + Into<u128> {
    #[inline]
    fn low_bits(self) -> u64 {
        self.into() as u64
    }
}

impl Word for u64 {}
impl Word for u128 {}

/// The cells of `within` that `seed` is joined to.
#[inline]
pub(super) fn joined_to<B: Word>(seed: B, within: B, stride: usize) -> B {
    flood_unrolled::<SPREADS_PER_TEST, B>(seed, |reached| beside(reached, stride) & within)
}

/// The connected sets of two cells or more in `cells`.
#[inline]
pub(super) fn split<B: Word>(cells: B, stride: usize) -> impl Iterator<Item = B> {
    let mut rest = cells & beside(cells, stride);
    core::iter::from_fn(move || {
        let region = joined_to(rest.members().next()?, rest, stride);
        rest = rest ^ region;
        Some(region)
    })
}

/// The first cell of each domino that fits `cells`, if a domino's cells are `spacing` bits apart.
#[inline]
pub(super) fn domino_starts<B: Word>(cells: B, spacing: usize) -> B {
    cells & cells >> spacing
}

/// A region as the least of its images that are no wider than they are tall. A census lists regions
/// in this type's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Region {
    pub cells: u128,
    pub stride: usize,
}

impl Region {
    /// The least of the four reflections of `rows`, which are `width` cells wide.
    #[inline]
    fn least_reflection<B: Word>(rows: &[Row], width: usize) -> Self {
        let stride = width + 1;
        let mirrored = |row: Row| row.reverse_bits() >> (Row::BITS as usize - width);
        let mut images = [B::EMPTY; 4];
        for (&from_top, &from_bottom) in rows.iter().zip(rows.iter().rev()) {
            let next_rows = [from_top, from_bottom, mirrored(from_top), mirrored(from_bottom)];
            for (image, row) in images.iter_mut().zip(next_rows) {
                *image = *image << stride | B::from(row.into());
            }
        }
        let least = images[0].min(images[1]).min(images[2].min(images[3]));
        Self { cells: least.into(), stride }
    }

    pub fn to_cells(self) -> Vec<Cell> {
        let indices = self.cells.members().map(Bits::lowest);
        indices.map(|index| (index / self.stride, index % self.stride)).collect()
    }

    pub fn to_grid(self) -> Grid {
        let rows = self.cells.highest() / self.stride + 1;
        Grid::from_fn(rows, self.stride - 1, |(row, column)| {
            if self.cells.meets(u128::single(row * self.stride + column)) { FREE } else { FILLED }
        })
    }

    /// The cells, if they fit one word. Off the square, a turned image needs room for one more row.
    #[inline]
    pub fn on_one_word(self) -> Option<u64> {
        let room = if self.stride == square::STRIDE { 0 } else { Row::BITS };
        (self.cells >> (u64::BITS - room) == 0).then_some(self.cells as u64)
    }

    /// The cells, with the stride above them. The top bit is never set.
    #[inline]
    pub fn key(self) -> u128 {
        self.cells | (self.stride as u128) << REGION_BITS
    }
}

/// A region as it lies in a position, up to reflections.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct OrientedRegion {
    pub region: Region,
    /// Whether it lies a quarter turn from `region`, and so has the negative of its value.
    pub is_turned: bool,
}

impl OrientedRegion {
    const TURNED_BIT: u128 = 1 << (u128::BITS - 1);

    /// `rows` must touch all four sides of their rectangle.
    fn from_rows<B: Word>(rows: &[Row], width: usize) -> Self {
        let upright =
            || Self { region: Region::least_reflection::<B>(rows, width), is_turned: false };
        let height = rows.len();
        if width < height {
            return upright();
        }
        let mut columns = [0; Row::BITS as usize];
        let columns = &mut columns[..width];
        for (index, column) in columns.iter_mut().enumerate() {
            *column = rows.iter().fold(0, |column, row| column << 1 | row >> index & 1);
        }
        let turned =
            Self { region: Region::least_reflection::<B>(columns, height), is_turned: true };
        if width == height { turned.min(upright()) } else { turned }
    }

    /// `cells` must be connected.
    #[inline]
    pub fn from_bits<B: Word>(cells: B, stride: usize) -> Self {
        match u64::try_from(cells.into()) {
            Ok(cells) if stride == square::STRIDE => Self::on_square(cells),
            _ => Self::row_by_row(cells, stride),
        }
    }

    #[inline]
    fn on_square(cells: u64) -> Self {
        let (image, is_turned) = square::least_image(cells);
        Self { region: Region { cells: image.into(), stride: square::STRIDE }, is_turned }
    }

    #[inline(never)]
    fn row_by_row<B: Word>(cells: B, stride: usize) -> Self {
        let mut rows = [0; MOST_ROWS];
        let mut height = 0;
        let mut used_columns: Row = 0;
        let mut rest = cells;
        while !rest.is_empty() {
            let row = (rest.low_bits() & ((1 << stride) - 1)) as Row;
            rows[height] = row;
            used_columns |= row;
            // The empty rows at the top are written over.
            height += usize::from(row != 0);
            rest = rest >> stride;
        }
        let rows = &mut rows[..height];
        let left = used_columns.trailing_zeros();
        for row in rows.iter_mut() {
            *row >>= left;
        }
        let width = (Row::BITS - used_columns.leading_zeros() - left) as usize;
        if width < square::STRIDE && height <= square::STRIDE {
            let cells = rows.iter().fold(0, |cells, &row| cells << square::STRIDE | u64::from(row));
            return Self::on_square(cells);
        }
        Self::from_rows::<B>(rows, width)
    }

    /// `cells` must be connected.
    pub fn from_cells(cells: &[Cell]) -> Result<Self, Limit> {
        let rectangle = Rectangle::around(cells);
        let is_turned = rectangle.columns > rectangle.rows;
        let turn = |(row, column): Cell| if is_turned { (column, row) } else { (row, column) };
        let (height, width) = turn((rectangle.rows, rectangle.columns));
        if (width + 1) * height > REGION_BITS {
            return Err(Limit::Region);
        }
        let mut rows = [0; MOST_ROWS];
        for &cell in cells {
            let (row, column) = turn(rectangle.relative(cell));
            rows[row] |= 1 << column;
        }
        Ok(Self::from_rows::<u128>(&rows[..height], width).turned_if(is_turned))
    }

    #[inline]
    pub fn turned_if(self, is_turned: bool) -> Self {
        Self { region: self.region, is_turned: self.is_turned != is_turned }
    }

    /// The region's key, with the top bit set if it is turned.
    #[inline]
    pub fn key(self) -> u128 {
        self.region.key() | if self.is_turned { Self::TURNED_BIT } else { 0 }
    }

    #[inline]
    pub fn from_key(key: u128) -> Self {
        let cells = key & ((1 << REGION_BITS) - 1);
        let stride = ((key & !Self::TURNED_BIT) >> REGION_BITS) as usize;
        Self { region: Region { cells, stride }, is_turned: key & Self::TURNED_BIT != 0 }
    }
}
