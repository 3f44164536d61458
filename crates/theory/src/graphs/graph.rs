//! Positions and the moves between them, which may run in cycles.
//!
//! No player can go round a cycle alone, and each move that can be taken straight back is marked
//! as a ko. A node is named by its index.

use super::components::{Components, arrows};
use crate::walls::Thermograph;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Map, Number, Player, Sides};
use smallvec::SmallVec;

/// A position of a [`Graph`].
pub enum Node {
    /// Its walls are known, and the solver does not look at its moves.
    Known(Rc<Thermograph>),
    Open {
        options: Sides<SmallVec<[Edge; 1]>>,
        /// Where its scaffolds leave a gap at tax 0, simplicity is measured from this.
        origin: Number,
        /// Its walls for each komaster, if a search has found them. Its options are then only the
        /// sensible ones.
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
    /// Each edge must lead to one of `nodes`.
    pub fn new(nodes: Vec<Node>) -> Result<Self, OnePlayerCycle> {
        let mut graph = Self { nodes };
        for player in Player::BOTH {
            graph.refuse_cycles_of(player)?;
            graph.mark_kos_of(player);
        }
        Ok(graph)
    }

    /// A known node has none.
    pub fn options(&self, node: usize, player: Player) -> &[Edge] {
        match &self.nodes[node] {
            Node::Known(_) => &[],
            Node::Open { options, .. } => &options[player],
        }
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether a search has found the walls of `node`.
    pub(super) fn is_found(&self, node: usize) -> bool {
        matches!(self.nodes[node], Node::Open { found: Some(_), .. })
    }

    /// Each of `player`'s moves, as the node that it leaves and the node that it leads to.
    fn moves(&self, player: Player) -> impl Iterator<Item = (usize, usize)> {
        (0..self.nodes.len()).flat_map(move |from| {
            self.options(from, player).iter().map(move |edge| (from, edge.to))
        })
    }

    fn refuse_cycles_of(&self, player: Player) -> Result<(), OnePlayerCycle> {
        let components = Components::new(&arrows(self.nodes.len(), self.moves(player)));
        for (from, to) in self.moves(player) {
            if components.of_vertex[from] == components.of_vertex[to] {
                return Err(OnePlayerCycle { player, from, to });
            }
        }
        Ok(())
    }

    fn mark_kos_of(&mut self, player: Player) {
        let replies: Map<_, ()> = self.moves(player.opponent()).map(|reply| (reply, ())).collect();
        for (from, node) in self.nodes.iter_mut().enumerate() {
            let Node::Open { options, .. } = node else { continue };
            for edge in &mut options[player] {
                edge.is_ko = replies.contains_key(&(edge.to, from));
            }
        }
    }
}
