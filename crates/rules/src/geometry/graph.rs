//! Graphs. The vertices are the one row of a grid, and the edges are listed beside it.
//!
//! A graph has at most [`Grid::MAX_SIDE`](super::grid::Grid::MAX_SIDE) vertices, so a set of them
//! fits a `u128`.

use super::bits::Bits;
use alloc::vec;
use alloc::vec::Vec;

/// Two vertices. In a graph the lower is first.
pub type Edge = (usize, usize);

/// The symbol of a vertex that has been taken. It keeps its place, so that the others keep their names.
pub(crate) const GONE: u8 = b'#';

/// `pairs` as the edges of a graph, in order, with no loops, repeats or loose ends.
pub(crate) fn normalised(mut pairs: Vec<(usize, usize)>, vertices: usize) -> Vec<Edge> {
    for pair in &mut pairs {
        let (from, to) = *pair;
        *pair = (from.min(to), from.max(to));
    }
    pairs.retain(|&(lower, higher)| lower < higher && higher < vertices);
    math::sort::ascending(&mut pairs);
    pairs.dedup();
    pairs
}

/// For each vertex, the set of its neighbours.
pub(crate) fn neighbour_sets<B: Bits>(edges: &[Edge], vertices: usize) -> Vec<B> {
    let mut neighbours = vec![B::EMPTY; vertices];
    for &(lower, higher) in edges {
        neighbours[lower].insert(higher);
        neighbours[higher].insert(lower);
    }
    neighbours
}
