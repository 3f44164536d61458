//! Every connected region up to a size.

use super::region::Region;
use super::{FILLED, FREE, Grid};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// Each size has about four times as many as the last: there are 4,655 of 10 cells.
pub(super) fn by_size() -> impl Iterator<Item = Vec<Grid>> {
    let mut last: Option<Vec<Grid>> = None;
    core::iter::from_fn(move || {
        let next = match &last {
            Some(smaller) => grown(smaller),
            None => [Grid::from_fn(1, 1, |_| FREE)].into(),
        };
        Some(last.insert(next).clone())
    })
}

fn grown(smaller: &[Grid]) -> Vec<Grid> {
    let mut regions = BTreeSet::new();
    for grid in smaller {
        let inwards = |(row, column): (usize, usize)| (row.wrapping_sub(1), column.wrapping_sub(1));
        let framed = grid.remap(grid.rows() + 2, grid.columns() + 2, FILLED, inwards);
        let is_free = |cell| framed.get(cell) == Some(FREE);
        let rim = framed
            .cells()
            .filter(|&it| !is_free(it) && Grid::neighbours(it).into_iter().any(is_free));
        let larger = rim.flat_map(|cell| Region::from_grid(&framed.with([(cell, FREE)])));
        regions.extend(larger.map(|(region, _)| region));
    }
    regions.into_iter().map(Region::to_grid).collect()
}
