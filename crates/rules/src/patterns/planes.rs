//! A position as one set of cells for each live symbol. A wall is in none.
//!
//! The cells lie in reading order, and rows are `stride` bits apart. The last bit of each row is a
//! wall, so no drawing is found across the end of a row.

use super::pattern::Patterns;
use crate::geometry::bits::Bits;
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::search::Part;
use math::Sides;

/// The search takes a part in two halves, so there are twice `HALF` sets.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Planes<B, const HALF: usize>([[B; HALF]; 2]);

/// The `HALF` that has room for any rules.
pub(super) const LARGEST_HALF: usize = Patterns::MOST_LIVE_SYMBOLS / 2;

impl<B: Bits, const HALF: usize> Planes<B, HALF> {
    pub const WALLS: Self = Self([[B::EMPTY; HALF]; 2]);

    /// Only `cells` of `grid`, moved to the top left corner.
    pub fn of_cells(patterns: &Patterns, grid: &Grid, cells: &[Cell], stride: usize) -> Self {
        let rectangle = Rectangle::around(cells);
        let mut planes = Self::WALLS;
        for &cell in cells {
            if let Some(plane) = patterns.live_index(grid, cell) {
                let (row, column) = rectangle.relative(cell);
                planes.sets_mut()[plane].insert(row * stride + column);
            }
        }
        planes
    }

    #[inline]
    pub fn of_part(part: Part<[B; HALF]>) -> Self {
        Self([part.left, part.right])
    }

    /// Only `cells`, shifted so that the first is bit 0. A shift keeps every cell's neighbours, and
    /// so the value.
    #[inline]
    pub fn to_part(mut self, cells: B) -> Part<[B; HALF]> {
        let distance = cells.lowest();
        for set in self.sets_mut() {
            *set = (*set & cells) >> distance;
        }
        let [left, right] = self.0;
        Sides { left, right }
    }

    #[inline]
    pub fn sets(&self) -> &[B] {
        self.0.as_flattened()
    }

    #[inline]
    pub fn sets_mut(&mut self) -> &mut [B] {
        self.0.as_flattened_mut()
    }

    /// All but the walls.
    #[inline]
    pub fn cells(&self) -> B {
        self.sets().iter().fold(B::EMPTY, |cells, &set| cells | set)
    }
}
