//! One question about a wall or a scaffold, and what the bounds say of it without any search.

use super::graph::Graph;
use super::lines::{LineId, Lines, MOVING_FIRST, MOVING_SECOND};
use super::node::{Assessment, Move, NodeId};
use super::proof_numbers::ProofNumbers;
use super::tuning::{GRAIN_BITS, JUST_UNDER, MOST_LEAD, ODDS_PER_POINT, TEMPO};
use core::hash::BuildHasher;
use math::Player;
use rustc_hash::FxBuildHasher;

/// For each lead from `-MOST_LEAD` up, how many times easier it makes a proof look.
const ODDS: [f32; 2 * MOST_LEAD + 1] = {
    let mut odds = [1.0; 2 * MOST_LEAD + 1];
    let mut lead = 1;
    while lead <= MOST_LEAD {
        odds[MOST_LEAD + lead] = odds[MOST_LEAD + lead - 1] * ODDS_PER_POINT;
        odds[MOST_LEAD - lead] = 1.0 / odds[MOST_LEAD + lead];
        lead += 1;
    }
    odds
};

/// Does `mover`, moving first at `tax`, get more than `goal`?
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) node: NodeId,
    pub(super) mover: Player,
    pub(super) tax: f64,
    pub(super) goal: f64,
    /// If so, it is about the scaffold and not the wall.
    pub(super) must_move: bool,
}

/// How far each player's bound falls short of deciding a question their way.
#[derive(Clone, Copy)]
pub(super) struct Shortfalls {
    pub(super) mover: f64,
    pub(super) opponent: f64,
}

impl Shortfalls {
    #[inline]
    pub(super) fn decision(self) -> Option<ProofNumbers> {
        if self.mover < 0.0 {
            Some(ProofNumbers::PROVED)
        } else if self.opponent < 0.0 {
            Some(ProofNumbers::REFUTED)
        } else {
            None
        }
    }
}

impl Question {
    /// Two questions that share it are only searched less well.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let subject = u64::from(self.node) << 2 | self.mover.pick(0, 2) | u64::from(self.must_move);
        let tax = self.tax.to_bits().rotate_left(32);
        let goal = self.goal.to_bits().rotate_left(19);
        FxBuildHasher.hash_one((tax, goal, subject))
    }

    /// What `player` must get more than, in their own sign.
    #[inline]
    fn goal_of(&self, player: Player) -> f64 {
        if player == self.mover { self.goal } else { -self.goal }
    }

    /// Whether `mover` gets past their own side of the goal by making a move at `tax`.
    #[inline]
    pub(super) fn of_scaffold(&self, mover: Player, tax: f64) -> Self {
        Self { node: self.node, mover, tax, goal: self.goal_of(mover), must_move: true }
    }

    /// The opponent's question after the move `made`. Its node means nothing until that is followed.
    #[inline]
    pub(super) fn reply(&self, made: &Move) -> Self {
        Self {
            node: made.node().unwrap_or(self.node),
            mover: self.mover.opponent(),
            tax: self.tax,
            goal: f64::from(made.gain) - self.tax - self.goal,
            must_move: false,
        }
    }

    #[inline]
    pub(super) fn shortfalls(&self, lines: &Lines, bound: impl Fn(Player) -> LineId) -> Shortfalls {
        let of_holder = |holder| self.goal_of(holder) - lines.at(bound(holder), self.tax);
        Shortfalls { mover: of_holder(self.mover), opponent: of_holder(self.mover.opponent()) }
    }

    /// A first guess, from how far the bounds and the score are from the goal.
    #[inline]
    pub(super) fn guess(&self, assessment: &Assessment, shortfalls: Shortfalls) -> ProofNumbers {
        let open_points = f32::from(assessment.open_points);
        let goal = self.goal as f32;
        let lead = f32::from(assessment.score_of(self.mover)) + TEMPO - goal;
        let odds = ODDS[((lead + MOST_LEAD as f32 + 0.5) as usize).min(2 * MOST_LEAD)];
        let size = |shortfall: f64, most: f32| 1.0 + (shortfall as f32).min(most).max(0.0);
        ProofNumbers {
            yes: size(shortfalls.mover, open_points + goal) / odds,
            no: size(shortfalls.opponent, open_points - goal) * odds,
        }
    }

    /// As the tax falls, the first player who can reach their goal by moving decides the wall, and if
    /// nobody can, the score does. Gives the leader, who might do so first, and the tax to ask at.
    #[inline]
    pub(super) fn leader_and_tax(&self, graph: &Graph, komaster: Player) -> (Player, f64) {
        if graph.node(self.node).taken_ko.is_some() {
            return (self.mover, self.tax);
        }
        let bounds = graph.bounds(self.node, komaster);
        let lines = &graph.lines;
        // A player's moves are refuted at a tax where this line is above the opponent's goal.
        let refutation = |player: Player| bounds[player.opponent()].scaffolds[MOVING_SECOND];
        let highest_hope = |player: Player| {
            lines.last_tax_not_above(refutation(player), self.tax, self.goal_of(player.opponent()))
        };
        let mut leader = self.mover;
        let mut leaders_hope = highest_hope(leader);
        let mut followers_hope = highest_hope(leader.opponent());
        if leaders_hope < followers_hope {
            leader = leader.opponent();
            core::mem::swap(&mut leaders_hope, &mut followers_hope);
        }
        if followers_hope == self.tax {
            return (leader, self.tax);
        }
        let highest_decided = |player: Player, hope: f64| {
            let scaffold = bounds[player].scaffolds[MOVING_FIRST];
            let proved = lines.last_tax_above(scaffold, hope, self.goal_of(player));
            let opponents_goal = self.goal_of(player.opponent());
            proved.max(lines.last_tax_above(refutation(player), hope - JUST_UNDER, opponents_goal))
        };
        let foot = highest_decided(leader, leaders_hope)
            .max(highest_decided(leader.opponent(), followers_hope));
        let top = if followers_hope > foot { followers_hope } else { leaders_hope };
        (leader, roundest_between(foot, top).max(0.0))
    }
}

/// The tax with the fewest binary places that is above `foot` and at most `top`. A round tax is likelier
/// to have been asked about already.
#[inline]
fn roundest_between(foot: f64, top: f64) -> f64 {
    let scales = (0..GRAIN_BITS).map(|places| (1_u64 << places) as f64);
    scales.map(|scale| (top * scale) as i64 as f64 / scale).find(|&tax| tax > foot).unwrap_or(top)
}
