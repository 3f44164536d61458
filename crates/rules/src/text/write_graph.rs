//! Writes a graph so that it reads back with its vertices in the same order.

use crate::geometry::cell::column_name;
use crate::geometry::graph::Edge;
use crate::geometry::grid::Grid;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

pub(crate) fn write_graph(vertices: &Grid, edges: &[Edge]) -> String {
    let forest = Forest::spanning(vertices, edges);
    let trees: Vec<String> = forest.roots.iter().map(|&root| forest.write_tree(root)).collect();
    trees.join(";")
}

/// Trees in which a walk, depth first, meets the vertices in their order.
struct Forest<'a> {
    vertices: &'a Grid,
    roots: Vec<usize>,
    children: Vec<Vec<usize>>,
    /// The edges that close a cycle, or that the order of the vertices leaves over.
    other_edges: Vec<Edge>,
}

impl<'a> Forest<'a> {
    fn spanning(vertices: &'a Grid, edges: &[Edge]) -> Self {
        let mut forest = Self {
            vertices,
            roots: Vec::new(),
            children: vec![Vec::new(); vertices.columns()],
            other_edges: edges.to_vec(),
        };
        let mut path = Vec::new();
        for vertex in 0..vertices.columns() {
            while path.last().is_some_and(|&ancestor| !edges.contains(&(ancestor, vertex))) {
                path.pop();
            }
            match path.last() {
                Some(&parent) => {
                    forest.children[parent].push(vertex);
                    forest.other_edges.retain(|&edge| edge != (parent, vertex));
                }
                None => forest.roots.push(vertex),
            }
            path.push(vertex);
        }
        forest
    }

    /// A vertex has a name only if a later one refers back to it.
    fn write_vertex(&self, vertex: usize) -> String {
        let symbol = self.vertices.get((0, vertex)).expect("the forest has the grid's vertices");
        let symbol = char::from(symbol);
        if self.other_edges.iter().all(|&(lower, _)| lower != vertex) {
            return symbol.into();
        }
        let name = column_name(vertex);
        if name.len() == 1 { format!("{symbol}:{name}") } else { format!("{symbol}:{{{name}}}") }
    }

    fn write_tree(&self, root: usize) -> String {
        let mut branches = Vec::new();
        for &(lower, higher) in &self.other_edges {
            if higher == root {
                branches.push(self.write_vertex(lower));
            }
        }
        for &child in &self.children[root] {
            branches.push(self.write_tree(child));
        }
        let vertex = self.write_vertex(root);
        match branches.as_slice() {
            [] => vertex,
            [only] => format!("{vertex}-{only}"),
            several => format!("{vertex}(-{})", several.join(";-")),
        }
    }
}
