//! Positions that repeat, under Berlekamp's komaster model (*The Economist's View of Combinatorial
//! Games*, 1996). `docs/kos.md` has the equations.

mod equations;
mod play;
mod solver;

pub use play::Ply;
pub use solver::Solution;

use crate::Thermograph;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Map, Number, Player, Sides};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use smallvec::SmallVec;

/// A position of a [`Graph`].
pub enum Node {
    /// Its walls are known, and the solver does not look at its moves.
    Known(Rc<Thermograph>),
    /// Where its scaffolds leave a gap at tax 0, simplicity is measured from `origin`. If a
    /// search has `found` its walls for each komaster, its options are only the sensible ones.
    Open {
        options: Sides<SmallVec<[Edge; 1]>>,
        origin: Number,
        found: Option<Sides<Rc<Thermograph>>>,
    },
}

/// A move.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: usize,
    /// Whether the opponent can move straight back. [`Graph::new`] finds that out.
    pub is_ko: bool,
}

impl Edge {
    pub fn to(to: usize) -> Self {
        Self { to, is_ko: false }
    }
}

/// Positions and their moves, in which no player can go round a cycle alone.
pub struct Graph {
    nodes: Vec<Node>,
}

/// A move that lies on a cycle of one player's moves, as a pass does.
#[derive(Debug, PartialEq)]
pub struct OnePlayerCycle {
    pub player: Player,
    pub from: usize,
    pub to: usize,
}

impl Graph {
    pub fn new(nodes: Vec<Node>) -> Result<Self, OnePlayerCycle> {
        let mut graph = Self { nodes };
        for player in Player::BOTH {
            graph.refuse_cycles_of(player)?;
            let replies: Map<_, ()> = graph.moves(player.opponent()).map(|it| (it, ())).collect();
            for (from, node) in graph.nodes.iter_mut().enumerate() {
                let Node::Open { options, .. } = node else { continue };
                for edge in &mut options[player] {
                    edge.is_ko = replies.contains_key(&(edge.to, from));
                }
            }
        }
        Ok(graph)
    }

    pub fn options(&self, node: usize, player: Player) -> &[Edge] {
        match &self.nodes[node] {
            Node::Known(_) => &[],
            Node::Open { options, .. } => &options[player],
        }
    }

    fn found(&self, node: usize) -> Option<&Sides<Rc<Thermograph>>> {
        match &self.nodes[node] {
            Node::Known(_) => None,
            Node::Open { found, .. } => found.as_ref(),
        }
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (usize, usize)> {
        let of = move |from| self.options(from, player).iter().map(move |edge| (from, edge.to));
        (0..self.nodes.len()).flat_map(of)
    }

    fn refuse_cycles_of(&self, player: Player) -> Result<(), OnePlayerCycle> {
        let arrows = arrows(self.nodes.len(), self.moves(player));
        let ranks = ranks(&components(&arrows), self.nodes.len());
        let found = self.moves(player).find(|&(from, to)| ranks[from] == ranks[to]);
        found.map_or(Ok(()), |(from, to)| Err(OnePlayerCycle { player, from, to }))
    }
}

type Arrows = DiGraph<(), ()>;

fn arrows(count: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Arrows {
    let mut arrows = Arrows::with_capacity(count, count);
    (0..count).for_each(|_| _ = arrows.add_node(()));
    arrows.extend_with_edges(pairs.map(|(from, to)| (from as u32, to as u32)));
    arrows
}

/// The strongly connected components, each after all that it leads to.
fn components(arrows: &Arrows) -> Vec<Vec<usize>> {
    let indices = |members: Vec<_>| members.into_iter().map(petgraph::graph::NodeIndex::index);
    kosaraju_scc(arrows).into_iter().map(|members| indices(members).collect()).collect()
}

/// For each of `count` members, the index of its component.
fn ranks(components: &[Vec<usize>], count: usize) -> Vec<usize> {
    let mut ranks = alloc::vec![0; count];
    for (rank, members) in components.iter().enumerate() {
        members.iter().for_each(|&member| ranks[member] = rank);
    }
    ranks
}
