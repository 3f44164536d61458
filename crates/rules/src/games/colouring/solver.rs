//! Solves each graph on the fewest words that hold its vertices.

use super::contest;
use super::graph::Graph;
use super::rules::Colouring;
use crate::contest::{Arena, Board};
use crate::geometry::bits::Bits;
use crate::ruleset::{Arrangement, Solver};
use crate::search::PartCache;
use alloc::boxed::Box;
use math::Limit;
use theory::values::{Options, Values};

pub(crate) fn solver(colouring: Colouring) -> Box<dyn Solver> {
    Box::new(ColouringSolver {
        colouring,
        one_word: Solved::default(),
        two_words: Solved::default(),
    })
}

#[derive(Clone)]
struct ColouringSolver {
    colouring: Colouring,
    one_word: Solved<u64>,
    two_words: Solved<u128>,
}

/// What is known of the graphs whose vertices fit a `B`.
#[derive(Clone, Default)]
struct Solved<B> {
    /// The graph of the last position.
    graph: Option<Graph<B>>,
    cache: PartCache<B>,
}

impl<B: Bits> Solved<B> {
    fn solve(
        &mut self,
        colouring: Colouring,
        position: Arrangement,
        values: &mut Values,
    ) -> Result<Options, Limit> {
        let graph = colouring.graph(position);
        if self.graph.as_ref() != Some(&graph) {
            self.cache.forget_position(values);
        }
        let graph = &*self.graph.insert(graph);
        let parts = graph.parts(colouring.open_vertices(position.grid));
        parts.map(|part| self.cache.value(part, graph, values)).collect()
    }
}

impl Solver for ColouringSolver {
    fn solve(&mut self, position: Arrangement, values: &mut Values) -> Result<Options, Limit> {
        if position.grid.columns() <= u64::CAPACITY {
            self.one_word.solve(self.colouring, position, values)
        } else {
            self.two_words.solve(self.colouring, position, values)
        }
    }

    fn arena(&self, board: &Board) -> Option<Box<dyn Arena>> {
        Some(contest::arena(self.colouring, board))
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
