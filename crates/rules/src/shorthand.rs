//! CGSuite's names for plain positions: `Grid.Empty(3,4)`, `Strip.Empty(5)` and `Graph.Path(5)`.

use crate::description::Layout;
use crate::diagram::Diagram;
use crate::geometry::graph::Edge;
use crate::geometry::grid::Grid;
use crate::rules::Rules;
use alloc::vec::Vec;
use core::ops::Range;
use serde::{Deserialize, Serialize};

/// Why a text is no shorthand for a position. Each span is in bytes of the whole input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShorthandError {
    /// It is none of those that the ruleset's layout has, with sizes from 1 up.
    Unknown { rules: Rules, span: Range<usize> },
    /// It is past what [`Grid::may_have_size`] allows.
    TooLarge { rules: Rules, span: Range<usize> },
}

impl Rules {
    /// The position that `text`, which has the bytes `span` of the input, stands for.
    pub fn shorthand(&self, text: &str, span: Range<usize>) -> Result<Diagram, ShorthandError> {
        let unknown = || ShorthandError::Unknown { rules: self.clone(), span: span.clone() };
        let (name, arguments) = text.trim_end_matches(')').split_once('(').ok_or_else(unknown)?;
        let sizes: Vec<usize> =
            arguments.split(',').map(read_size).collect::<Option<_>>().ok_or_else(unknown)?;
        if self.description().layout == Layout::Drawing {
            return Err(unknown());
        }
        if !Grid::may_have_size(sizes[0], sizes.get(1).copied().unwrap_or(1)) {
            return Err(ShorthandError::TooLarge { rules: self.clone(), span });
        }
        let game = self.description();
        let empty = |rows, columns| self.on(Grid::filled(rows, columns, game.new_cell_symbol()));
        let name = name.trim().to_ascii_lowercase();
        match (game.layout, name.as_str(), sizes.as_slice()) {
            (Layout::Grid, "grid.empty", &[rows, columns]) => Ok(empty(rows, columns)),
            (Layout::Strip, "strip.empty", &[length]) => Ok(empty(1, length)),
            (_, "strip.empty", &[length]) if self.own().is_some() => Ok(empty(1, length)),
            (Layout::Graph, family, &[vertices]) => {
                let edges = edges_of_family(family, vertices).ok_or_else(unknown)?;
                Ok(empty(1, vertices).joined(edges))
            }
            _ => Err(unknown()),
        }
    }
}

/// A size is read as a `u128`, so that one that is far too large gets the same error on every machine.
fn read_size(text: &str) -> Option<usize> {
    let size: u128 = text.trim().parse().ok()?;
    if size == 0 {
        return None;
    }
    Some(usize::try_from(size).unwrap_or(usize::MAX))
}

fn edges_of_family(family: &str, vertices: usize) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    match family {
        "graph.path" => edges.extend((1..vertices).map(|vertex| (vertex - 1, vertex))),
        "graph.cycle" => {
            edges.extend((0..vertices).map(|vertex| (vertex, (vertex + 1) % vertices)))
        }
        "graph.star" => edges.extend((1..vertices).map(|leaf| (0, leaf))),
        "graph.clique" => {
            for higher in 0..vertices {
                edges.extend((0..higher).map(|lower| (lower, higher)));
            }
        }
        _ => return None,
    }
    Some(edges)
}
