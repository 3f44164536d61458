//! The order in which a graph's equations are solved: one strongly connected component at a time,
//! each after those that it needs. Only equations that depend on themselves are gone through more
//! than once, and a ko of any number of stages has none.
//!
//! An unknown is named here by its [`Unknown::index`].

use super::bound::{Bound, Unknown};
use super::components::{Arrows, Components, arrows};
use super::equations::Equations;
use alloc::vec;
use alloc::vec::Vec;
use math::{Limit, cost};
use petgraph::Direction;
use petgraph::graph::NodeIndex;
use petgraph::visit::DfsPostOrder;

/// An unknown that has changed this often is left as it is. Those that close in on a limit without
/// reaching it are by then within about a millionth of it, and their fractions are still quick.
const MOST_CHANGES: u8 = 24;

/// Which unknown needs which.
pub(super) struct Dependencies {
    /// From each unknown to each of its inputs.
    arrows: Arrows,
    pub(super) components: Components,
}

/// How far one unknown is towards settling.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// Whether none of its inputs has changed since it was last worked out.
    is_current: bool,
    changes: u8,
}

impl Dependencies {
    pub(super) fn new(equations: Equations) -> Result<Self, Limit> {
        let count = Unknown::count_in(equations.graph);
        let mut pairs = Vec::new();
        for index in 0..count {
            let inputs = equations.inputs(Unknown::from_index(index));
            equations.meter.hold(cost::DEPENDENCY_BYTES.of(inputs.len()));
            equations.meter.spend_exactly(cost::ORDER_EQUATION.of(inputs.len()))?;
            pairs.extend(inputs.iter().map(|input| (index, input.unknown.index())));
        }
        let arrows = arrows(count, pairs.into_iter());
        let mut components = Components::new(&arrows);
        // Within a component too, an equation comes after its inputs as far as that can be.
        let places = places_in_post_order(&arrows);
        for members in &mut components.members {
            math::sort::by_key(members, |&member| places[member]);
        }
        Ok(Self { arrows, components })
    }

    /// The unknowns that `unknown` needs.
    pub(super) fn inputs(&self, unknown: usize) -> impl Iterator<Item = usize> {
        self.neighbours(unknown, Direction::Outgoing)
    }

    /// The unknowns that need `unknown`.
    fn users(&self, unknown: usize) -> impl Iterator<Item = usize> {
        self.neighbours(unknown, Direction::Incoming)
    }

    fn neighbours(&self, unknown: usize, direction: Direction) -> impl Iterator<Item = usize> {
        self.arrows.neighbors_directed(NodeIndex::new(unknown), direction).map(NodeIndex::index)
    }

    /// Improves the `members` of one component until they rest, sweeping to and fro. `progress` is
    /// scratch space, with a place for every unknown.
    pub(super) fn settle(
        &self,
        equations: Equations,
        bound: &mut Bound,
        members: &[usize],
        progress: &mut [Progress],
    ) -> Result<(), Limit> {
        for &member in members {
            progress[member] = Progress::default();
        }
        let mut order = members.to_vec();
        loop {
            let has_changed = self.sweep(equations, bound, &order, progress)?;
            if !has_changed || members.len() == 1 {
                return Ok(());
            }
            order.reverse();
        }
    }

    /// Improves each unknown of `order` that is not current, and tells whether any changed.
    fn sweep(
        &self,
        equations: Equations,
        bound: &mut Bound,
        order: &[usize],
        progress: &mut [Progress],
    ) -> Result<bool, Limit> {
        equations.meter.spend_exactly(cost::SWEEP.of(order.len()))?;
        let mut has_changed = false;
        for &member in order {
            let Progress { is_current, changes } = progress[member];
            if is_current || changes == MOST_CHANGES {
                continue;
            }
            progress[member].is_current = true;
            if equations.improve(bound, Unknown::from_index(member))? {
                has_changed = true;
                progress[member].changes += 1;
                for user in self.users(member) {
                    progress[user].is_current = false;
                }
            }
        }
        Ok(has_changed)
    }
}

/// For each vertex, how many others a depth-first search finishes with before it.
fn places_in_post_order(arrows: &Arrows) -> Vec<usize> {
    let mut places = vec![0; arrows.node_count()];
    let mut finished = 0;
    let mut search = DfsPostOrder::empty(arrows);
    for start in arrows.node_indices() {
        search.move_to(start);
        while let Some(vertex) = search.next(arrows) {
            places[vertex.index()] = finished;
            finished += 1;
        }
    }
    places
}
