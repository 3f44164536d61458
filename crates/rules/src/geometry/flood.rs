//! Flood fills: all that is joined to a seed.

use super::bits::Bits;
use super::cell::Cell;
use super::grid::Grid;
use alloc::vec;
use alloc::vec::Vec;

/// `seeds`, with all the cells that repeated `spread` comes to.
///
/// This is for a `spread` that costs the same for any set, such as a few shifts.
#[inline]
pub fn flood<B: Bits>(seeds: B, spread: impl Fn(B) -> B) -> B {
    flood_unrolled::<2, B>(seeds, spread)
}

/// Like [`flood`], but spreads `TIMES` times between tests for the end. The branch of a test costs
/// more than a spread does.
#[inline]
pub(crate) fn flood_unrolled<const TIMES: usize, B: Bits>(seeds: B, spread: impl Fn(B) -> B) -> B {
    let mut reached = B::EMPTY;
    let mut grown = seeds;
    while grown != reached {
        for _ in 0..TIMES {
            reached = grown;
            grown = reached | spread(reached);
        }
    }
    reached
}

/// The [`flood`] from each of `seeds`, once each, lowest seed first.
#[inline]
pub fn components<B: Bits>(mut seeds: B, spread: impl Fn(B) -> B) -> impl Iterator<Item = B> {
    core::iter::from_fn(move || {
        let component = flood(seeds.members().next()?, &spread);
        seeds = seeds & !component;
        Some(component)
    })
}

/// The components of `cells`, each of which must touch `rim`. What is left of a connected set once
/// a hole is cut in it is most often still one, and a flood round the rim of the hole soon shows that.
#[inline]
pub(crate) fn components_from_rim<B: Bits>(
    rim: B,
    mut cells: B,
    spread: impl Fn(B) -> B,
) -> impl Iterator<Item = B> {
    core::iter::from_fn(move || {
        let rim = rim & cells;
        let mut reached = rim.members().next()?;
        while reached & rim != rim {
            let near = reached | spread(reached);
            reached = near | spread(near);
            if reached == near {
                cells = cells ^ reached;
                return Some(reached);
            }
        }
        Some(core::mem::take(&mut cells))
    })
}

/// The members of `within` that are joined through it to those `seeds` that are in it.
///
/// This is for `neighbours` that cost more for a larger set, as in a graph: it is given each member
/// only once.
#[inline]
pub fn flood_by_frontier<B: Bits>(seeds: B, within: B, neighbours: impl Fn(B) -> B) -> B {
    let mut frontier = seeds & within;
    let mut unreached = within;
    while !frontier.is_empty() {
        unreached = unreached ^ frontier;
        frontier = neighbours(frontier) & unreached;
    }
    within ^ unreached
}

/// `start`, and then the cells that it is joined to by sides through cells that `belong`, nearest
/// first. `belongs` is also asked about cells off the grid. The flood stays within the longest
/// sides that a grid may have.
pub fn flood_cells(start: Cell, belongs: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut seen = SeenCells([0; SeenCells::SIDE]);
    seen.insert(start);
    let mut cells = vec![start];
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for neighbour in Grid::neighbours(cell) {
            if seen.insert(neighbour) && belongs(neighbour) {
                cells.push(neighbour);
            }
        }
        next += 1;
    }
    cells
}

/// One set for each row.
struct SeenCells([u128; Self::SIDE]);

impl SeenCells {
    const SIDE: usize = Grid::MAX_SIDE;

    /// Whether `cell` is new. One that there is no room for never is.
    #[inline]
    fn insert(&mut self, (row, column): Cell) -> bool {
        if row >= Self::SIDE || column >= Self::SIDE || self.0[row] >> column & 1 == 1 {
            return false;
        }
        self.0[row] |= 1 << column;
        true
    }
}
