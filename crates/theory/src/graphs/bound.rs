//! The unknowns of a graph's equations, and one bound on all of them.

use super::graph::{Graph, Node};
use crate::walls::Thermograph;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use math::{Number, Piecewise, Player, cost};

/// The two things that are solved for at a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unknown {
    Walls(usize),
    /// The komaster's scaffold, which a capture needs apart from the walls.
    Scaffold(usize),
}

impl Unknown {
    pub(super) fn count_in(graph: &Graph) -> usize {
        2 * graph.nodes().len()
    }

    /// Its place among all the unknowns.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Walls(node) => 2 * node,
            Self::Scaffold(node) => 2 * node + 1,
        }
    }

    pub(super) fn from_index(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Walls(index / 2) } else { Self::Scaffold(index / 2) }
    }

    pub(super) fn node(self) -> usize {
        match self {
            Self::Walls(node) | Self::Scaffold(node) => node,
        }
    }
}

/// A value for every unknown, all too low or all too high unless they are right.
#[derive(Clone)]
pub(super) struct Bound {
    /// The player in whose favour it errs.
    pub(super) favours: Player,
    pub(super) walls: Vec<Rc<Thermograph>>,
    /// `None` is at infinity against the komaster.
    pub(super) scaffolds: Vec<Option<Rc<Piecewise>>>,
}

impl Bound {
    /// A bound on every solution, before any equation is used.
    pub(super) fn first(graph: &Graph, komaster: Player, favours: Player) -> Self {
        let nodes = graph.nodes();
        let can_get_stuck = nodes.iter().any(lacks_a_move);
        let extreme = extreme_value(nodes, komaster, favours, can_get_stuck);
        let mast = Rc::new(Thermograph::number(&extreme));
        let walls = nodes.iter().map(|node| match node {
            Node::Known(walls) => walls.clone(),
            Node::Open { .. } => mast.clone(),
        });
        // The komaster pays one tax at least, and at most one for each node in a row of captures.
        let scaffold = if favours == komaster {
            Some(scaffold_after_taxes(komaster, extreme, 1))
        } else if can_get_stuck {
            None
        } else {
            Some(scaffold_after_taxes(komaster, extreme, nodes.len()))
        };
        Self { favours, walls: walls.collect(), scaffolds: vec![scaffold; nodes.len()] }
    }

    pub(super) fn agrees_with(&self, other: &Self, unknown: Unknown) -> bool {
        match unknown {
            Unknown::Walls(node) => self.walls[node] == other.walls[node],
            Unknown::Scaffold(node) => self.scaffolds[node] == other.scaffolds[node],
        }
    }

    /// Takes `other`'s value for `unknown`, and shares its memory.
    pub(super) fn copy_from(&mut self, other: &Self, unknown: Unknown) {
        match unknown {
            Unknown::Walls(node) => self.walls[node] = other.walls[node].clone(),
            Unknown::Scaffold(node) => self.scaffolds[node] = other.scaffolds[node].clone(),
        }
    }

    pub(super) fn bytes(&self, unknown: Unknown) -> u64 {
        match unknown {
            Unknown::Walls(node) => self.walls[node].bytes(),
            Unknown::Scaffold(node) => {
                let pieces = self.scaffolds[node].as_deref().map_or(0, Piecewise::piece_count);
                cost::thermograph_bytes(&self.walls[node].mean).of(pieces)
            }
        }
    }
}

fn lacks_a_move(node: &Node) -> bool {
    match node {
        Node::Known(_) => false,
        Node::Open { options, .. } => options.left.is_empty() || options.right.is_empty(),
    }
}

/// A value that no wall passes on `player`'s side. Play ends at a known node, unless somebody gets
/// stuck with no move: a value can then lie one past its options', once for each node.
fn extreme_value(nodes: &[Node], komaster: Player, player: Player, can_get_stuck: bool) -> Number {
    let endings = nodes.iter().filter_map(|node| match node {
        Node::Known(walls) => Some(walls.stop(player)),
        Node::Open { found: Some(walls), .. } => {
            let corners = walls[komaster].edge_for(player).corners(player);
            player.best(corners.into_iter().map(|corner| corner.value))
        }
        Node::Open { origin, .. } => can_get_stuck.then(|| origin.clone()),
    });
    // Where play can never end, nothing is ever scored.
    let best_ending = player.best(endings).unwrap_or(Number::ZERO);
    let margin = if can_get_stuck { nodes.len() as i64 } else { 0 };
    best_ending + player.gain(&margin.into())
}

fn scaffold_after_taxes(komaster: Player, value: Number, taxes: usize) -> Rc<Piecewise> {
    let slope = -komaster.gain(&Number::from(taxes as i64));
    Rc::new(Piecewise::line(Number::ZERO, value, slope))
}
