//! Every connected region up to a size.

use super::Grid;
use super::region::Region;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// The connected regions of 1 cell, of 2 cells and so on, each once up to reflection and rotation.
///
/// Each size has about four times as many as the last: there are 4,655 of 10 cells.
pub fn connected_regions() -> impl Iterator<Item = Vec<Grid>> {
    let mut last: Option<Vec<Grid>> = None;
    core::iter::from_fn(move || {
        let next = match &last {
            Some(smaller) => grown(smaller),
            None => [Grid::new(1, 1, &|_, _| true)].into(),
        };
        Some(last.insert(next).clone())
    })
}

fn grown(smaller: &[Grid]) -> Vec<Grid> {
    let mut regions = BTreeSet::new();
    for grid in smaller {
        let is_free = |row: usize, at: usize| grid.is_free(row.wrapping_sub(1), at.wrapping_sub(1));
        let mut framed = Grid::new(grid.rows() + 2, grid.columns() + 2, &is_free);
        for row in 0..framed.rows() {
            let bits = |row: usize| framed.rows.get(row).copied().unwrap_or(0);
            let own = bits(row);
            let mut rim = (own << 1 | own >> 1 | bits(row + 1) | bits(row.wrapping_sub(1))) & !own;
            while rim != 0 {
                framed.rows[row] = own | 1 << rim.trailing_zeros();
                regions.extend(Region::from_grid(&framed).map(|(region, _)| region));
                rim &= rim - 1;
            }
            framed.rows[row] = own;
        }
    }
    regions.into_iter().map(Region::to_grid).collect()
}
