//! Tightens the bounds of a node from those of its options, by the equations of the komaster model.
//! Nothing else changes a bound.

use super::graph::Graph;
use super::lines::{Choice, LineId, LinePair, MOVING_FIRST, MOVING_SECOND, Shift, turn};
use super::node::{Bounds, Move, NodeId};
use core::ops::Range;
use math::{Meter, Player, Sides};

/// Every line is in the sign of its holder, who thus wants it high, and whose opponent wants it low.
const HOLDER: Player = Player::Left;
const OPPONENT: Player = Player::Right;

impl Graph {
    /// Tightens the bounds on `mover`'s scaffold from their moves, and on the walls from that.
    pub(super) fn back_up(&mut self, node: NodeId, mover: Player, meter: &Meter) {
        let moves = self.listed_moves(node, mover).expect("a node's moves are listed to search it");
        let only_komaster = self.node(node).taken_ko.map(|ko| ko.komaster);
        let may_differ = only_komaster.is_none()
            && (self.node(node).depends_on_komaster()
                || self.moves[moves.clone()].iter().any(|made| self.depends_on_komaster(made)));
        let first_komaster = only_komaster.unwrap_or(Player::Left);
        let first = self.tightened(node, mover, moves.clone(), first_komaster, meter);
        if may_differ {
            let second = self.tightened(node, mover, moves, Player::Right, meter);
            let index = self.node(node).second_bounds as usize;
            if let Some(stored) = self.second_bounds.get_mut(index) {
                *stored = second;
            } else if second != first {
                self.node_mut(node).second_bounds = self.second_bounds.len() as u32;
                self.second_bounds.push(second);
            }
        }
        self.node_mut(node).bounds = first;
    }

    #[inline]
    fn depends_on_komaster(&self, made: &Move) -> bool {
        made.komaster.is_some() || made.node().is_some_and(|to| self.node(to).depends_on_komaster())
    }

    fn tightened(
        &mut self,
        node: NodeId,
        mover: Player,
        moves: Range<usize>,
        komaster: Player,
        meter: &Meter,
    ) -> Sides<Bounds> {
        let mut bounds = *self.bounds(node, komaster);
        let waiter = mover.opponent();
        // The mover is sure of their best move, and the other of no more than the worst for them.
        let mut best = bounds[mover].scaffolds[MOVING_FIRST];
        let mut worst = LineId::HIGHEST;
        for index in moves {
            let made = self.moves[index];
            if made.suits(komaster) {
                let after = self.walls_after(&made, mover, komaster);
                let shift = Shift { points: made.gain, slope: -1 };
                let choice = Choice { old: best, new: after[mover], shift, chooser: HOLDER };
                best = self.lines.choose(choice, meter);
                let shift = Shift { points: -made.gain, slope: 1 };
                let choice = Choice { old: worst, new: after[waiter], shift, chooser: OPPONENT };
                worst = self.lines.choose(choice, meter);
            }
        }
        let known = bounds[waiter].scaffolds[MOVING_SECOND];
        let worst = self.lines.choose(Choice::between(HOLDER, known, worst), meter);
        for (holder, scaffold) in [(mover, best), (waiter, worst)] {
            let Bounds { walls, scaffolds } = &mut bounds[holder];
            if scaffolds[turn(holder, mover)] != scaffold {
                scaffolds[turn(holder, mover)] = scaffold;
                let found = self.walls_of_scaffolds(node, holder, *scaffolds, meter);
                for (wall, found) in walls.iter_mut().zip(found) {
                    *wall = self.lines.choose(Choice::between(HOLDER, *wall, found), meter);
                }
                self.improvements += 1;
            }
        }
        bounds
    }

    #[inline]
    fn walls_of_scaffolds(
        &mut self,
        node: NodeId,
        holder: Player,
        scaffolds: LinePair,
        meter: &Meter,
    ) -> LinePair {
        let node = self.node(node);
        let Some(ko) = node.taken_ko else {
            let score = node.assessment.score_of(holder);
            return self.lines.walls(scaffolds, score, meter);
        };
        // The other player chooses between replying and letting the komaster move again.
        let chooser = if holder == ko.komaster { OPPONENT } else { HOLDER };
        let choice = Choice::between(chooser, scaffolds[MOVING_FIRST], scaffolds[MOVING_SECOND]);
        [self.lines.choose(choice, meter); 2]
    }
}
