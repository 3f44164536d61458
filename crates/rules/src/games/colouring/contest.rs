//! The game on one graph, as the rules of a search for the winner.

use super::graph::{Graph, OpenVertices};
use super::rules::Colouring;
use crate::contest::{Appraisal, Arena, Board, ContestRules, PositionKey, Reach, SureLead, hash};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::search::SearchRules;
use alloc::boxed::Box;
use math::{Player, Sides};

pub(super) fn arena(colouring: Colouring, board: &Board) -> Box<dyn Arena> {
    let graph = Graph::new(&board.edges, board.columns, colouring.barred);
    board.arena(Box::new(GraphRules { colouring, graph }))
}

struct GraphRules {
    colouring: Colouring,
    graph: Graph<u128>,
}

impl ContestRules<u128> for GraphRules {
    fn search_rules(&self) -> &dyn SearchRules<u128> {
        &self.graph
    }

    fn part(&self, grid: &Grid, cells: &[Cell]) -> OpenVertices<u128> {
        let vertices = cells.iter().fold(0, |set, &(_, vertex)| set | u128::single(vertex));
        let open = self.colouring.open_vertices::<u128>(grid);
        Sides::new(|player| open[player] & vertices)
    }

    fn size(&self, part: OpenVertices<u128>) -> u32 {
        (part.left | part.right).count()
    }

    fn reach(&self) -> Reach {
        Reach { small: 7, beside_larger: 14 }
    }

    fn quick_keys(&self, part: OpenVertices<u128>) -> Sides<PositionKey> {
        Sides::new(|mover| hash(&(part[mover], part[mover.opponent()])))
    }

    fn has_further_symmetries(&self) -> bool {
        true
    }

    fn appraise(&self, part: OpenVertices<u128>) -> Appraisal {
        let moves = Sides::new(|player| part[player].signed_count());
        // Nobody gets more moves than they have open vertices.
        let sure_lead =
            |player: Player| SureLead::at_least(-Appraisal::ONE_MOVE * moves[player.opponent()]);
        Appraisal { sure_lead: Sides::new(sure_lead), ..Appraisal::by_moves(moves) }
    }
}
