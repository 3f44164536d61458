//! Positions on graphs. The vertices are one row of a grid, and the diagram lists the edges.

mod census;

pub(super) use crate::geometry::graph::GONE;
pub(super) use census::census;

pub(super) fn neighbours(diagram: &crate::Diagram) -> alloc::vec::Vec<u64> {
    crate::geometry::graph::neighbour_sets(&diagram.edges, diagram.grid.columns())
}
