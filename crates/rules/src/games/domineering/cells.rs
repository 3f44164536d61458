//! The free cells of a grid, and the regions that they form.

use crate::geometry::cell::Cell;
use crate::geometry::flood::flood_cells;
use crate::geometry::grid::Grid;
use alloc::vec::Vec;

pub(super) const FREE: u8 = b'.';
pub(super) const FILLED: u8 = b'#';

/// The groups of two free cells or more that are joined by sides, in reading order.
pub(super) fn free_regions(grid: &Grid) -> Vec<Vec<Cell>> {
    let mut unvisited = grid.clone();
    let mut regions = Vec::new();
    for seed in grid.cells() {
        if unvisited.get(seed) != Some(FREE) {
            continue;
        }
        let mut region = flood_cells(seed, |cell| grid.get(cell) == Some(FREE));
        for &cell in &region {
            unvisited.set(cell, FILLED);
        }
        if region.len() > 1 {
            math::sort::ascending(&mut region);
            regions.push(region);
        }
    }
    regions
}
