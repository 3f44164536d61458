//! Solves a graph's equations from below and from above. Where the two bounds meet the walls are
//! exact, and elsewhere they are a band.

use super::bound::{Bound, Unknown};
use super::dependencies::{Dependencies, Progress};
use super::equations::Equations;
use super::graph::Graph;
use crate::walls::Thermograph;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use math::{Limit, Map, Meter, Piecewise, Player, Sides};

/// The walls of every node of a graph, for one komaster.
pub struct Solution {
    graph: Rc<Graph>,
    komaster: Player,
    /// For each player, the bound that they are sure of: the lower for Left, the upper for Right.
    pub(super) sure: Sides<Bound>,
    /// For each unknown, the place of its component in the order of solving.
    solving_order: Vec<usize>,
}

impl Solution {
    pub fn new(graph: Rc<Graph>, komaster: Player, meter: &Meter) -> Result<Self, Limit> {
        let equations = Equations { graph: &graph, komaster, meter };
        let dependencies = Dependencies::new(equations)?;
        let mut low = Bound::first(&graph, komaster, Player::Right);
        let mut high = Bound::first(&graph, komaster, Player::Left);
        let mut progress = vec![Progress::default(); Unknown::count_in(&graph)];
        let mut is_band = vec![false; Unknown::count_in(&graph)];
        for members in &dependencies.components.members {
            dependencies.settle(equations, &mut low, members, &mut progress)?;
            // An unknown that follows from exact inputs alone need not be worked out twice.
            let may_differ = members.len() > 1
                || graph.is_found(Unknown::from_index(members[0]).node())
                || dependencies.inputs(members[0]).any(|input| is_band[input]);
            if may_differ {
                dependencies.settle(equations, &mut high, members, &mut progress)?;
            }
            for &member in members {
                let unknown = Unknown::from_index(member);
                is_band[member] = may_differ && !high.agrees_with(&low, unknown);
                if is_band[member] {
                    meter.hold(high.bytes(unknown));
                } else {
                    high.copy_from(&low, unknown);
                }
                meter.hold(low.bytes(unknown));
            }
        }
        let sure = Sides { left: low, right: high };
        Ok(Self { graph, komaster, sure, solving_order: dependencies.components.of_vertex })
    }

    pub(super) fn equations<'a>(&'a self, meter: &'a Meter) -> Equations<'a> {
        Equations { graph: &self.graph, komaster: self.komaster, meter }
    }

    pub(super) fn is_exact(&self, unknown: Unknown) -> bool {
        self.sure.left.agrees_with(&self.sure.right, unknown)
    }

    /// The walls of `node`, as a band if they are not exact.
    pub fn thermograph(&self, node: usize) -> Rc<Thermograph> {
        let low = &self.sure.left.walls[node];
        let high = &self.sure.right.walls[node];
        if low == high { low.clone() } else { Rc::new(low.up_to(high)) }
    }

    /// What `player` is sure to get by each of their moves at `node`. It is `None` for a ko that the
    /// komaster takes and has no way to finish.
    pub fn offers(
        &self,
        node: usize,
        player: Player,
        meter: &Meter,
    ) -> Result<Vec<Option<Piecewise>>, Limit> {
        let equations = self.equations(meter);
        let options = self.graph.options(node, player);
        options
            .iter()
            .map(|&edge| equations.offer(&self.sure[player], node, player, edge))
            .collect()
    }

    /// The nodes of a cycle that leaves the walls of `node` open, in the order of play. It is found
    /// by going to the open input that was solved first, until one comes round again. It is empty
    /// if no cycle is to blame.
    pub fn open_cycle(&self, node: usize, meter: &Meter) -> Vec<usize> {
        let mut path = Vec::new();
        let mut places_on_path = Map::default();
        let mut current = Unknown::Walls(node);
        loop {
            if let Some(start) = places_on_path.insert(current.index(), path.len()) {
                return without_repeats(path.split_off(start));
            }
            let inputs = self.equations(meter).inputs(current).into_iter();
            let next = inputs.filter(|input| !self.is_exact(input.unknown)).min_by_key(|input| {
                let index = input.unknown.index();
                (self.solving_order[index], !places_on_path.contains_key(&index))
            });
            let Some(next) = next else { return Vec::new() };
            path.push(current.node());
            if let Some(via) = next.via {
                path.push(via);
            }
            current = next.unknown;
        }
    }
}

/// A node stands twice in a row where a cycle goes through both of its unknowns.
fn without_repeats(mut cycle: Vec<usize>) -> Vec<usize> {
    cycle.dedup();
    if cycle.first() == cycle.last() {
        cycle.pop();
    }
    cycle
}
