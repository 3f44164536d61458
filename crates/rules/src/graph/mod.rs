//! Positions on graphs. The vertices are one row of a grid, and the diagram lists the edges.

mod census;
mod read;
mod write;

pub(super) use census::census;
pub(super) use read::read;
pub(super) use write::write;

use super::Diagram;
use alloc::vec;
use alloc::vec::Vec;

/// A vertex that has been taken keeps its place, so that the others keep their names.
pub(super) const GONE: u8 = b'#';

/// For each vertex, its neighbours as bits.
pub(super) fn neighbours(diagram: &Diagram) -> Vec<u64> {
    let mut neighbours = vec![0; diagram.grid.columns()];
    for &(a, b) in &diagram.edges {
        neighbours[a] |= 1 << b;
        neighbours[b] |= 1 << a;
    }
    neighbours
}
