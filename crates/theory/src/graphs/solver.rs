//! Solves a graph's equations from below and from above. Only those that depend on themselves are
//! gone through more than once, and a ko of any number of stages has none.

use super::equations::{Bound, Equations, Unknown};
use super::{Arrows, Edge, Graph, arrows, components, ranks};
use crate::Thermograph;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use math::Meter;
use math::{Limit, Map, Piecewise, Player, Sides, cost};
use petgraph::Direction;
use petgraph::visit::{DfsPostOrder, Walker};

/// An unknown that has changed this often is left as it is. Those that close in on a limit without
/// reaching it are by then within about a millionth of it, and their fractions are still quick.
const MOST_CHANGES: u8 = 24;

/// The walls of every node of a graph, for one komaster.
pub struct Solution {
    graph: Rc<Graph>,
    komaster: Player,
    /// For each player, the bound that they are sure of.
    pub(super) sure: Sides<Bound>,
    /// For each unknown, the place of its component in the order of solving.
    ranks: Vec<usize>,
}

/// Which unknown needs which.
struct Dependencies {
    arrows: Arrows,
    components: Vec<Vec<usize>>,
    ranks: Vec<usize>,
}

impl Dependencies {
    fn new(equations: Equations) -> Result<Self, Limit> {
        let count = 2 * equations.graph.nodes.len();
        let mut pairs = Vec::new();
        for index in 0..count {
            let inputs = equations.inputs(Unknown::at(index));
            equations.meter.hold(cost::DEPENDENCY_BYTES.of(inputs.len()));
            equations.meter.spend_exactly(cost::ORDER_EQUATION.of(inputs.len()))?;
            pairs.extend(inputs.into_iter().map(|(input, _)| (index, input.index())));
        }
        let arrows = arrows(count, pairs.into_iter());
        let mut components = components(&arrows);
        // Within a component too, an equation comes after its inputs as far as that can be.
        let (mut places, mut search) = (vec![0; count], DfsPostOrder::empty(&arrows));
        let mut next = 0..;
        for start in arrows.node_indices() {
            search.move_to(start);
            (&mut search).iter(&arrows).zip(&mut next).for_each(|(it, at)| places[it.index()] = at);
        }
        components.iter_mut().for_each(|it| it.sort_unstable_by_key(|&member| places[member]));
        Ok(Self { ranks: ranks(&components, count), arrows, components })
    }

    fn neighbours(&self, index: usize, way: Direction) -> impl Iterator<Item = usize> {
        self.arrows.neighbors_directed((index as u32).into(), way).map(|it| it.index())
    }

    /// Improves the unknowns `members` of one component until they rest, sweeping to and fro.
    fn settle(
        &self,
        equations: Equations,
        bound: &mut Bound,
        members: &[usize],
        progress: &mut [Progress],
    ) -> Result<(), Limit> {
        members.iter().for_each(|&member| progress[member] = Progress::default());
        let (mut order, mut is_moving) = (members.to_vec(), true);
        while core::mem::take(&mut is_moving) {
            equations.meter.spend_exactly(cost::SWEEP.of(order.len()))?;
            for &index in &order {
                let own = &mut progress[index];
                if core::mem::replace(&mut own.is_current, true)
                    || own.changes == MOST_CHANGES
                    || !equations.improve(bound, Unknown::at(index))?
                {
                    continue;
                }
                (own.changes, is_moving) = (own.changes + 1, members.len() > 1);
                for user in self.neighbours(index, Direction::Incoming) {
                    progress[user].is_current = false;
                }
            }
            order.reverse();
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
struct Progress {
    is_current: bool,
    changes: u8,
}

impl Solution {
    pub fn new(graph: Rc<Graph>, komaster: Player, meter: &Meter) -> Result<Self, Limit> {
        let equations = Equations { graph: &graph, komaster, meter };
        let dependencies = Dependencies::new(equations)?;
        let Sides { left: mut low, right: mut high } =
            Sides::new(|player| equations.first_bound(player.opponent()));
        let mut progress = vec![Progress::default(); dependencies.ranks.len()];
        let mut is_band = vec![false; progress.len()];
        for members in &dependencies.components {
            dependencies.settle(equations, &mut low, members, &mut progress)?;
            let mut inputs = dependencies.neighbours(members[0], Direction::Outgoing);
            let is_found = graph.found(Unknown::at(members[0]).node()).is_some();
            let may_differ = is_found || members.len() > 1 || inputs.any(|input| is_band[input]);
            if may_differ {
                dependencies.settle(equations, &mut high, members, &mut progress)?;
            }
            for (&index, unknown) in members.iter().map(|it| (it, Unknown::at(*it))) {
                is_band[index] = may_differ && !high.agrees_with(&low, unknown);
                match is_band[index] {
                    true => meter.hold(high.bytes(unknown)),
                    false => high.copy(&low, unknown),
                }
                meter.hold(low.bytes(unknown));
            }
        }
        let (sure, ranks) = (Sides { left: low, right: high }, dependencies.ranks);
        Ok(Self { graph, komaster, sure, ranks })
    }

    pub(super) fn equations<'a>(&'a self, meter: &'a Meter) -> Equations<'a> {
        Equations { graph: &self.graph, komaster: self.komaster, meter }
    }

    pub(super) fn is_exact(&self, unknown: Unknown) -> bool {
        self.sure.left.agrees_with(&self.sure.right, unknown)
    }

    pub fn thermograph(&self, node: usize) -> Rc<Thermograph> {
        let (low, high) = (&self.sure.left.walls[node], &self.sure.right.walls[node]);
        if low == high { low.clone() } else { Rc::new(low.up_to(high)) }
    }

    /// What `player` is sure to get by each of their moves at `node`.
    pub fn offers(
        &self,
        node: usize,
        player: Player,
        meter: &Meter,
    ) -> Result<Vec<Option<Piecewise>>, Limit> {
        let offer =
            |&edge: &Edge| self.equations(meter).offer(&self.sure[player], (node, player, edge));
        self.graph.options(node, player).iter().map(offer).collect()
    }

    /// The nodes of a cycle that leaves the walls of `node` open, in the order of play. It is found
    /// by going to the open input that was solved first, until one comes round again.
    pub fn open_cycle(&self, node: usize, meter: &Meter) -> Vec<usize> {
        let (mut way, mut seen, mut at) = (Vec::new(), Map::default(), Unknown::Walls(node));
        loop {
            if let Some(start) = seen.insert(at.index(), way.len()) {
                let mut cycle = way.split_off(start);
                cycle.dedup();
                cycle.truncate(cycle.len() - usize::from(cycle.first() == cycle.last()));
                return cycle;
            }
            let inputs = self.equations(meter).inputs(at).into_iter();
            let open = inputs.filter(|(input, _)| !self.is_exact(*input));
            let rank =
                |(it, _): &(Unknown, _)| (self.ranks[it.index()], !seen.contains_key(&it.index()));
            let Some((input, between)) = open.min_by_key(rank) else { return Vec::new() };
            way.extend([at.node()].into_iter().chain(between));
            at = input;
        }
    }
}
