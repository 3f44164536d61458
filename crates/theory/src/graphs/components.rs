//! The strongly connected components of a directed graph whose vertices are numbered from 0.

use alloc::vec;
use alloc::vec::Vec;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

pub(super) type Arrows = DiGraph<(), ()>;

/// The graph on `count` vertices with an arrow from the first of each of `pairs` to its second.
pub(super) fn arrows(count: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Arrows {
    let mut arrows = Arrows::with_capacity(count, count);
    for _ in 0..count {
        arrows.add_node(());
    }
    for (from, to) in pairs {
        arrows.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
    }
    arrows
}

pub(super) struct Components {
    /// The vertices of each component. A component comes after all those that it leads to.
    pub(super) members: Vec<Vec<usize>>,
    /// For each vertex, the index of its component.
    pub(super) of_vertex: Vec<usize>,
}

impl Components {
    pub(super) fn new(arrows: &Arrows) -> Self {
        let members: Vec<Vec<usize>> = kosaraju_scc(arrows)
            .into_iter()
            .map(|component| component.into_iter().map(NodeIndex::index).collect())
            .collect();
        let mut of_vertex = vec![0; arrows.node_count()];
        for (index, component) in members.iter().enumerate() {
            for &vertex in component {
                of_vertex[vertex] = index;
            }
        }
        Self { members, of_vertex }
    }
}
