//! Values of connected regions, on bitboards, shared between reflections and rotations.

use super::Grid;
use crate::store::Options;
use crate::{Game, Limit, Player, Sides, Store, limit};
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

/// The most rows that fit a bitboard, at two bits each.
const MOST_ROWS: usize = limit::REGION_BITS / 2;

/// A region in its standard orientation, which is no wider than it is tall.
///
/// Rows are `stride` bits apart. The last bit of each is never free, so no shift wraps around.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Region {
    cells: u128,
    stride: u32,
}

/// A bitboard. Regions that fit 64 bits, which are nearly all that can be solved, go quicker there.
trait Bits:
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
    fn low_word(self) -> u64;
}

macro_rules! bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const EMPTY: Self = 0;

            fn first(self) -> u32 {
                self.trailing_zeros()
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

    fn from_bits<B: Bits>(cells: B, stride: u32) -> (Self, bool) {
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
        let grid = connected.cropped();
        let turned = grid.columns() > grid.rows();
        let grid = if turned { grid.transposed() } else { grid };
        if (grid.columns() + 1) * grid.rows() > limit::REGION_BITS {
            return Err(Limit::Region);
        }
        let rows: Vec<u16> = grid.rows.iter().map(|&row| row as u16).collect();
        let (region, turned_again) = Self::standard::<u128>(&rows, grid.columns() as u32);
        Ok((region, turned != turned_again))
    }

    pub(super) fn to_grid(self) -> Grid {
        let (stride, bits) = (self.stride as usize, u128::BITS - self.cells.leading_zeros());
        let is_free = |row, column| self.cells >> (row * stride + column) & 1 == 1;
        Grid::new((bits as usize).div_ceil(stride), stride - 1, &is_free)
    }

    fn key(self) -> u128 {
        self.cells | u128::from(self.stride) << limit::REGION_BITS
    }
}

impl Store {
    /// The value of a Domineering position.
    pub fn domineering(&mut self, grid: &Grid) -> Result<Game, Limit> {
        let regions = self.domineering_regions(grid)?;
        self.total(&regions)
    }

    /// The value of each connected region.
    pub(crate) fn domineering_regions(&mut self, grid: &Grid) -> Result<Options, Limit> {
        self.spend_exactly(200 + 10 * (grid.rows() * grid.columns()) as u64)?;
        let regions: Result<Vec<_>, _> = grid.regions().iter().map(Region::from_grid).collect();
        regions?.into_iter().map(|region| self.region_value(region)).collect()
    }

    #[inline]
    fn region_value(&mut self, (region, turned): (Region, bool)) -> Result<Game, Limit> {
        let value = match self.regions.standard.get(&region.key()) {
            Some(&known) => known,
            None => self.solve_region(region)?,
        };
        if turned { self.negative(value) } else { Ok(value) }
    }

    #[inline(never)]
    fn solve_region(&mut self, region: Region) -> Result<Game, Limit> {
        // A turned image can be a few bits longer, so leave room for a row.
        let mut options = if region.cells >> (u64::BITS - 16) == 0 {
            self.placements(region.cells as u64, region.stride)
        } else {
            self.placements(region.cells, region.stride)
        }?;
        let value = self.simplify(&mut options)?;
        self.regions.standard.insert(region.key(), value);
        Ok(value)
    }

    fn placements<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Sides<Options>, Limit> {
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            let step = player.pick(stride, 1);
            let mut anchors = cells & cells >> step;
            while anchors != B::EMPTY {
                let anchor = B::from(1) << anchors.first();
                anchors = anchors ^ anchor;
                self.spend_exactly(if size_of::<B>() > 8 { 130 } else { 70 })?;
                let option = self.split_value(cells ^ anchor ^ anchor << step, stride)?;
                if !options[player].contains(&option) {
                    options[player].push(option);
                }
            }
        }
        Ok(options)
    }

    #[inline]
    fn split_value<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Game, Limit> {
        let neighbours = |bits: B| bits << 1 | bits >> 1 | bits << stride | bits >> stride;
        let mut rest = cells & neighbours(cells);
        let mut total = Game::ZERO;
        while rest != B::EMPTY {
            let (mut region, mut grown) = (B::EMPTY, B::from(1) << rest.first());
            while grown != region {
                region = grown;
                grown = region | neighbours(region) & rest;
            }
            rest = rest ^ region;
            let value = self.connected_value(region, stride)?;
            total = self.sum(total, value)?;
        }
        Ok(total)
    }

    #[inline]
    fn connected_value<B: Bits>(&mut self, cells: B, stride: u32) -> Result<Game, Limit> {
        // A shift keeps every cell's neighbours, and so the value.
        let shape = cells >> cells.first();
        let key = (shape < B::from(1 << 59)).then(|| shape.low_word() << 5 | u64::from(stride));
        if let Some(value) = key.and_then(|key| self.regions.recall(key)) {
            return Ok(value);
        }
        let value = self.region_value(Region::from_bits(cells, stride))?;
        key.into_iter().for_each(|key| self.regions.note(key, value));
        Ok(value)
    }
}
