//! The equations of a graph for one komaster, and one bound on their solution.

use super::{Edge, Graph, Node};
use crate::Thermograph;
use crate::walls::Scaffolding;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::Meter;
use math::{Limit, Number, Piecewise, Player, cost};

/// The two things that are solved for at a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unknown {
    Walls(usize),
    /// The komaster's, which a capture needs apart from the walls.
    Scaffold(usize),
}

impl Unknown {
    pub(super) fn at(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Walls(index / 2) } else { Self::Scaffold(index / 2) }
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Walls(node) => 2 * node,
            Self::Scaffold(node) => 2 * node + 1,
        }
    }

    pub(super) fn node(self) -> usize {
        self.index() / 2
    }
}

/// A value for every unknown, all too low or all too high unless they are right.
#[derive(Clone)]
pub(super) struct Bound {
    /// The player in whose favour it errs.
    favours: Player,
    pub(super) walls: Vec<Rc<Thermograph>>,
    /// `None` is at infinity against the komaster.
    pub(super) scaffolds: Vec<Option<Rc<Piecewise>>>,
}

impl Bound {
    pub(super) fn agrees_with(&self, other: &Self, unknown: Unknown) -> bool {
        match unknown {
            Unknown::Walls(node) => self.walls[node] == other.walls[node],
            Unknown::Scaffold(node) => self.scaffolds[node] == other.scaffolds[node],
        }
    }

    pub(super) fn copy(&mut self, other: &Self, unknown: Unknown) {
        match unknown {
            Unknown::Walls(node) => self.walls[node] = other.walls[node].clone(),
            Unknown::Scaffold(node) => self.scaffolds[node] = other.scaffolds[node].clone(),
        }
    }

    pub(super) fn bytes(&self, unknown: Unknown) -> u64 {
        let walls = &self.walls[unknown.node()];
        match unknown {
            Unknown::Walls(_) => walls.bytes(),
            Unknown::Scaffold(node) => {
                let pieces = self.scaffolds[node].as_ref().map_or(0, |it| it.piece_count());
                cost::thermograph_bytes(&walls.mean).of(pieces)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Equations<'a> {
    pub(super) graph: &'a Graph,
    pub(super) komaster: Player,
    pub(super) meter: &'a Meter,
}

impl<'a> Equations<'a> {
    /// A bound on every solution that errs in `player`'s favour. Play ends at a known node, unless
    /// somebody has no move: a value can then lie one past its options', once for each node.
    pub(super) fn first_bound(self, player: Player) -> Bound {
        let nodes = &self.graph.nodes;
        let is_stuck = |node: &Node| match node {
            Node::Known(_) => false,
            Node::Open { options, .. } => options.left.is_empty() || options.right.is_empty(),
        };
        let can_stick = nodes.iter().any(is_stuck);
        let stops = nodes.iter().filter_map(|node| match node {
            Node::Known(walls) => Some(walls.stop(player)),
            Node::Open { found: Some(walls), .. } => {
                let edge = walls[self.komaster].edges()[player.pick(1, 0)];
                player.best(edge.corners(player).into_iter().map(|corner| corner.value))
            }
            Node::Open { origin, .. } => can_stick.then(|| origin.clone()),
        });
        let margin = Number::from(if can_stick { nodes.len() as i64 } else { 0 });
        let far = player.best(stops).unwrap_or_default() + player.gain(&margin);
        let mast = Rc::new(Thermograph::number(&far));
        let walls = |node: &Node| match node {
            Node::Known(walls) => walls.clone(),
            Node::Open { .. } => mast.clone(),
        };
        // The komaster pays one tax at least, and at most one for each node in a row of captures.
        let taxes =
            if player == self.komaster { Some(1) } else { (!can_stick).then_some(nodes.len()) };
        let scaffold = taxes.map(|taxes| {
            let slope = -self.komaster.gain(&Number::from(taxes as i64));
            Rc::new(Piecewise::line(Number::ZERO, far.clone(), slope))
        });
        Bound {
            favours: player,
            walls: nodes.iter().map(walls).collect(),
            scaffolds: alloc::vec![scaffold; nodes.len()],
        }
    }

    pub(super) fn is_capture(self, player: Player, edge: Edge) -> bool {
        edge.is_ko && player == self.komaster
    }

    /// What the komaster's opponent may do once the komaster has taken the ko from `from` to `to`.
    pub(super) fn replies(
        self,
        from: usize,
        to: usize,
    ) -> impl Iterator<Item = (usize, Edge)> + 'a {
        let all = self.graph.options(to, self.komaster.opponent()).iter().copied();
        all.enumerate().filter(move |(_, edge)| edge.to != from)
    }

    /// The unknowns in the equation of `unknown`, each with the position that lies on the way to it.
    pub(super) fn inputs(self, unknown: Unknown) -> Vec<(Unknown, Option<usize>)> {
        let mut inputs = Vec::new();
        match unknown {
            Unknown::Walls(node) if self.graph.found(node).is_some() => {}
            Unknown::Walls(node) => {
                let options = self.graph.options(node, self.komaster.opponent());
                inputs.push((Unknown::Scaffold(node), None));
                inputs.extend(options.iter().map(|edge| (Unknown::Walls(edge.to), None)));
            }
            Unknown::Scaffold(node) => {
                for &Edge { to, is_ko } in self.graph.options(node, self.komaster) {
                    let replies = self.replies(node, to).take_while(|_| is_ko);
                    inputs.push((
                        if is_ko { Unknown::Scaffold(to) } else { Unknown::Walls(to) },
                        None,
                    ));
                    inputs.extend(replies.map(|(_, reply)| (Unknown::Walls(reply.to), Some(to))));
                }
            }
        }
        inputs
    }

    /// What `player` gets by the move `edge` from `node`. It is `None` for a komaster who takes a
    /// ko and has no way to finish it.
    pub(super) fn offer(
        self,
        bound: &Bound,
        (node, player, edge): (usize, Player, Edge),
    ) -> Result<Option<Piecewise>, Limit> {
        if !self.is_capture(player, edge) {
            self.meter.spend_exactly(cost::WEIGH_MOVE.of(bound.walls[edge.to].weight()))?;
            return Ok(Some(bound.walls[edge.to].contribution(player, &Number::ZERO)));
        }
        let Some(again) = bound.scaffolds[edge.to].as_deref() else { return Ok(None) };
        let mut after = Scaffolding::default();
        after.offer(player.opponent(), again.clone(), self.meter)?;
        for (_, reply) in self.replies(node, edge.to) {
            after.raise(player.opponent(), &bound.walls[reply.to], &Number::ZERO, self.meter)?;
        }
        let tax = player.gain(&Number::MINUS_ONE);
        Ok(after.into_scaffold(player.opponent()).map(|it| it.plus_line(&Number::ZERO, &tax)))
    }

    /// Works `unknown` out anew from its inputs, and tells whether it changed.
    pub(super) fn improve(self, bound: &mut Bound, unknown: Unknown) -> Result<bool, Limit> {
        fn set<T: PartialEq>(place: &mut T, new: T) -> bool {
            core::mem::replace(place, new) != *place
        }
        let (node, komaster, other) = (unknown.node(), self.komaster, self.komaster.opponent());
        let Node::Open { options, origin, found } = &self.graph.nodes[node] else {
            return Ok(false);
        };
        let mut scaffolding = Scaffolding::default();
        if unknown == Unknown::Scaffold(node) {
            for &edge in &options[komaster] {
                if let Some(line) = self.offer(bound, (node, komaster, edge))? {
                    scaffolding.offer(komaster, line, self.meter)?;
                }
            }
            let scaffold = scaffolding.into_scaffold(komaster).map(Rc::new);
            return Ok(set(&mut bound.scaffolds[node], scaffold));
        }
        if let Some(found) = found {
            let edge = found[komaster].edges()[bound.favours.pick(1, 0)];
            return Ok(set(
                &mut bound.walls[node],
                Rc::new(Thermograph::of_walls(edge.walls.clone())),
            ));
        }
        if let Some(own) = bound.scaffolds[node].as_deref() {
            scaffolding.offer(komaster, own.clone(), self.meter)?;
        }
        for edge in &options[other] {
            scaffolding.raise(other, &bound.walls[edge.to], &Number::ZERO, self.meter)?;
        }
        let walls = scaffolding.thermograph_near(origin, self.meter)?;
        Ok(set(&mut bound.walls[node], Rc::new(walls)))
    }
}
