//! CGSuite's names for plain positions: `Grid.Empty(3,4)`, `Strip.Empty(5)` and `Graph.Path(5)`.

use super::{Diagram, Grid, Layout, Rules};
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Limit};

impl Rules {
    /// The position that `text`, which has the bytes `span` of the input, stands for.
    pub fn shorthand(self, text: &str, span: Range<usize>) -> Result<Diagram, Error> {
        let game = self.description();
        let usage = match game.layout {
            Layout::Grid => "Grid.Empty(rows, columns)",
            Layout::Strip => "Strip.Empty(length)",
            Layout::Graph => "Graph.Path(n), Graph.Cycle(n), Graph.Star(n) or Graph.Clique(n)",
        };
        let fault = || {
            let message =
                format!("{} takes text in quotes, or {usage}, with sizes from 1 up.", game.name);
            Error::notation(span.clone(), message)
        };
        let (name, sizes) = text.trim_end_matches(')').split_once('(').ok_or_else(fault)?;
        let size = |it: &str| it.trim().parse::<u128>().ok().filter(|&it| it > 0);
        let sizes: Vec<_> = sizes.split(',').map(size).collect::<Option<_>>().ok_or_else(fault)?;
        if sizes.iter().any(|&it| it > Grid::MAX_SIDE as u128) {
            let is_graph = game.layout == Layout::Graph;
            return Err(Error::limit(span, if is_graph { Limit::Vertices } else { Limit::Grid }));
        }
        let empty = |rows: u128, columns: u128| {
            self.on(Grid::from_fn(rows as usize, columns as usize, |_| game.contents[0].symbol))
        };
        let (is_edge, count): (fn([usize; 3]) -> bool, _) =
            match (game.layout, &*name.trim().to_ascii_lowercase(), &sizes[..]) {
                (Layout::Grid, "grid.empty", &[rows, columns]) => return Ok(empty(rows, columns)),
                (Layout::Strip, "strip.empty", &[length]) => return Ok(empty(1, length)),
                (Layout::Graph, "graph.path", &[n]) => (|[a, b, _]| a + 1 == b, n),
                (Layout::Graph, "graph.cycle", &[n]) => {
                    (|[a, b, n]| a + 1 == b || b - a + 1 == n, n)
                }
                (Layout::Graph, "graph.star", &[n]) => (|[a, ..]| a == 0, n),
                (Layout::Graph, "graph.clique", &[n]) => (|_| true, n),
                _ => return Err(fault()),
            };
        let pairs = (0..count as usize).flat_map(|b| (0..b).map(move |a| (a, b)));
        Ok(empty(1, count).joined(pairs.filter(|&(a, b)| is_edge([a, b, count as usize]))))
    }
}
