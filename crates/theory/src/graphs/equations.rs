//! The equations of a graph for one komaster.
//!
//! They are the usual recursion for walls, but for one kind of move. When the komaster takes a ko,
//! which is called a *capture* here, the opponent may not take it back. The opponent then chooses:
//! to make some other move there, or to have the komaster move there again.

use super::bound::{Bound, Unknown};
use super::graph::{Edge, Graph, Node};
use crate::walls::{Scaffolding, Thermograph};
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Limit, Meter, Number, Piecewise, Player, cost};

#[derive(Clone, Copy)]
pub(super) struct Equations<'a> {
    pub(super) graph: &'a Graph,
    pub(super) komaster: Player,
    pub(super) meter: &'a Meter,
}

/// An unknown that stands in the equation of another.
pub(super) struct Input {
    pub(super) unknown: Unknown,
    /// The node that play goes through on the way to it, if it is two moves away.
    pub(super) via: Option<usize>,
}

impl Input {
    fn direct(unknown: Unknown) -> Self {
        Self { unknown, via: None }
    }
}

impl<'a> Equations<'a> {
    pub(super) fn is_capture(self, player: Player, edge: Edge) -> bool {
        edge.is_ko && player == self.komaster
    }

    /// What the opponent may do after the capture from `from` to `to`, each with its index among
    /// their options.
    pub(super) fn replies(
        self,
        from: usize,
        to: usize,
    ) -> impl Iterator<Item = (usize, Edge)> + 'a {
        let options = self.graph.options(to, self.komaster.opponent());
        options.iter().copied().enumerate().filter(move |(_, reply)| reply.to != from)
    }

    /// The unknowns in the equation of `unknown`.
    pub(super) fn inputs(self, unknown: Unknown) -> Vec<Input> {
        let mut inputs = Vec::new();
        match unknown {
            Unknown::Walls(node) if self.graph.is_found(node) => {}
            Unknown::Walls(node) => {
                inputs.push(Input::direct(Unknown::Scaffold(node)));
                for edge in self.graph.options(node, self.komaster.opponent()) {
                    inputs.push(Input::direct(Unknown::Walls(edge.to)));
                }
            }
            Unknown::Scaffold(node) => {
                for edge in self.graph.options(node, self.komaster) {
                    if !edge.is_ko {
                        inputs.push(Input::direct(Unknown::Walls(edge.to)));
                        continue;
                    }
                    inputs.push(Input::direct(Unknown::Scaffold(edge.to)));
                    for (_, reply) in self.replies(node, edge.to) {
                        inputs
                            .push(Input { unknown: Unknown::Walls(reply.to), via: Some(edge.to) });
                    }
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
        node: usize,
        player: Player,
        edge: Edge,
    ) -> Result<Option<Piecewise>, Limit> {
        if !self.is_capture(player, edge) {
            let option = &bound.walls[edge.to];
            self.meter.spend_exactly(cost::WEIGH_MOVE.of(option.weight()))?;
            return Ok(Some(option.contribution(player, &Number::ZERO)));
        }
        let Some(moving_again) = bound.scaffolds[edge.to].as_deref() else { return Ok(None) };
        let opponent = player.opponent();
        let mut choices = Scaffolding::default();
        choices.offer(opponent, moving_again.clone(), self.meter)?;
        for (_, reply) in self.replies(node, edge.to) {
            choices.raise(opponent, &bound.walls[reply.to], &Number::ZERO, self.meter)?;
        }
        let tax_slope = player.gain(&Number::MINUS_ONE);
        Ok(choices
            .into_scaffold(opponent)
            .map(|chosen| chosen.plus_line(&Number::ZERO, &tax_slope)))
    }

    /// Works `unknown` out anew from its inputs, and tells whether it changed.
    pub(super) fn improve(self, bound: &mut Bound, unknown: Unknown) -> Result<bool, Limit> {
        let Node::Open { origin, found, .. } = &self.graph.nodes()[unknown.node()] else {
            return Ok(false);
        };
        match unknown {
            Unknown::Scaffold(node) => {
                let scaffold = self.komasters_scaffold(bound, node)?;
                Ok(update(&mut bound.scaffolds[node], scaffold.map(Rc::new)))
            }
            Unknown::Walls(node) => {
                let thermograph = match found {
                    Some(found) => Thermograph::of_walls(
                        found[self.komaster].edge_for(bound.favours).walls.clone(),
                    ),
                    None => self.thermograph(bound, node, origin)?,
                };
                Ok(update(&mut bound.walls[node], Rc::new(thermograph)))
            }
        }
    }

    fn komasters_scaffold(self, bound: &Bound, node: usize) -> Result<Option<Piecewise>, Limit> {
        let mut scaffolding = Scaffolding::default();
        for &edge in self.graph.options(node, self.komaster) {
            if let Some(offer) = self.offer(bound, node, self.komaster, edge)? {
                scaffolding.offer(self.komaster, offer, self.meter)?;
            }
        }
        Ok(scaffolding.into_scaffold(self.komaster))
    }

    fn thermograph(
        self,
        bound: &Bound,
        node: usize,
        origin: &Number,
    ) -> Result<Thermograph, Limit> {
        let mut scaffolding = Scaffolding::default();
        if let Some(scaffold) = bound.scaffolds[node].as_deref() {
            scaffolding.offer(self.komaster, scaffold.clone(), self.meter)?;
        }
        let opponent = self.komaster.opponent();
        for edge in self.graph.options(node, opponent) {
            scaffolding.raise(opponent, &bound.walls[edge.to], &Number::ZERO, self.meter)?;
        }
        scaffolding.thermograph_near(origin, self.meter)
    }
}

/// Puts `new` in `place`, and tells whether that is a change.
fn update<T: PartialEq>(place: &mut T, new: T) -> bool {
    let is_change = *place != new;
    *place = new;
    is_change
}
