//! Writes a graph so that it reads back with its vertices in the same order.

use crate::{Diagram, column_name};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

struct Forest<'a> {
    diagram: &'a Diagram,
    children: Vec<Vec<usize>>,
    /// The edges that close a cycle, or that the order of the vertices leaves over.
    others: Vec<(usize, usize)>,
}

pub(crate) fn write(diagram: &Diagram) -> String {
    let count = diagram.grid.columns();
    let mut forest =
        Forest { diagram, children: vec![Vec::new(); count], others: diagram.edges.clone() };
    let (mut path, mut roots) = (Vec::<usize>::new(), Vec::new());
    for vertex in 0..count {
        let depth = path.iter().rposition(|&it| diagram.edges.contains(&(it, vertex)));
        path.truncate(depth.map_or(0, |it| it + 1));
        match path.last() {
            Some(&parent) => forest.children[parent].push(vertex),
            None => roots.push(vertex),
        }
        forest.others.retain(|edge| Some(*edge) != path.last().map(|&parent| (parent, vertex)));
        path.push(vertex);
    }
    Vec::from_iter(roots.into_iter().map(|root| forest.tree(root))).join(";")
}

impl Forest<'_> {
    fn vertex(&self, vertex: usize) -> String {
        let symbol = char::from(self.diagram.grid.get((0, vertex)).unwrap_or_default());
        match column_name(vertex) {
            _ if self.others.iter().all(|edge| edge.0 != vertex) => symbol.into(),
            name if name.len() == 1 => format!("{symbol}:{name}"),
            name => format!("{symbol}:{{{name}}}"),
        }
    }

    fn tree(&self, root: usize) -> String {
        let back = self.others.iter().filter(|edge| edge.1 == root).map(|edge| self.vertex(edge.0));
        let tails = Vec::from_iter(back.chain(self.children[root].iter().map(|&it| self.tree(it))));
        self.vertex(root)
            + &match &tails[..] {
                [] => String::new(),
                [only] => format!("-{only}"),
                several => format!("(-{})", several.join(";-")),
            }
    }
}
