//! What each move gives its player, in territory terms. A move is named by its index in the graph.

use super::answers::MoveBounds;
use super::node::NodeId;
use super::region_solver::{OffsetNode, RegionSolver};
use alloc::vec::Vec;
use math::{Meter, Number, Piecewise, Player};
use rules::Cell;

impl RegionSolver {
    /// What each of `mover`'s moves gives, as far as `effort` thousandths of the budget find it.
    pub(super) fn move_bounds(
        &mut self,
        mover: Player,
        komaster: Player,
        effort: u32,
        meter: &Meter,
    ) -> Vec<MoveBounds> {
        let moves = self.moves(self.root.node, mover, komaster);
        // A first pass with a fair share for each keeps one hard move from starving the rest.
        let fair_share = effort / (2 * moves.len().max(1) as u32);
        meter.with_share(effort, || {
            for share in [fair_share, effort] {
                for &index in &moves {
                    let node = self.graph.follow(self.root.node, mover, index);
                    let result = meter.with_share(share, || {
                        self.narrow(node, &[mover.opponent()], komaster, meter, None)
                    });
                    self.has_run_out |= result.is_err() && share == effort;
                }
            }
        });
        let bounds_of = |&index: &usize| MoveBounds {
            cell: self.cell_of(index),
            bounds: Player::BOTH
                .map(|holder| self.sure_result(self.root, mover, index, holder, komaster)),
        };
        moves.iter().map(bounds_of).collect()
    }

    pub(super) fn moves(&mut self, node: NodeId, mover: Player, komaster: Player) -> Vec<usize> {
        let listed = self.graph.listed_moves(node, mover);
        let all = listed.unwrap_or_else(|| self.graph.list_moves(node, mover));
        all.filter(|&index| self.graph.moves[index].suits(komaster)).collect()
    }

    pub(super) fn cell_of(&self, index: usize) -> Cell {
        self.graph.layout.cells[usize::from(self.graph.moves[index].point)]
    }

    /// A stone gains a point less of territory than of area.
    pub(super) fn offset_after(&self, from: OffsetNode, mover: Player, index: usize) -> i32 {
        from.offset + mover.pick(1, -1) * (i32::from(self.graph.moves[index].gain) - 1)
    }

    /// What `holder` is sure of, if anything, when `mover` makes the move and pays its tax.
    pub(super) fn sure_result(
        &self,
        from: OffsetNode,
        mover: Player,
        index: usize,
        holder: Player,
        komaster: Player,
    ) -> Option<Piecewise> {
        let wall = self.graph.walls_after(&self.graph.moves[index], mover, komaster)[holder];
        if !wall.is_finite() {
            return None;
        }
        let wall = self.in_territory_terms(wall, holder, self.offset_after(from, mover, index));
        Some(wall.plus_line(&Number::ZERO, &mover.gain(&Number::MINUS_ONE)))
    }
}
