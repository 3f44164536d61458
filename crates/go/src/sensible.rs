//! The graph of sensible moves: enough of them to make every wall in it, for either komaster.

use super::Region;
use super::bounds::turn;
use super::solver::{Place, Solver};
use alloc::vec::Vec;
use math::Meter;
use math::{Map, Number, Piecewise, Player, Sides};
use rules::Cell;
use theory::Thermograph;

/// Positions past this many are left without their moves.
const MOST_POSITIONS: usize = 600;

/// A position that sensible play can reach.
pub struct SensiblePosition {
    pub region: Region,
    /// In its own territory terms.
    pub walls: Sides<Thermograph>,
    /// Each move's point, the index of where it leads, and the prisoners that it adds for Black.
    pub moves: Sides<Vec<(Cell, usize, i32)>>,
}

struct Growth<'a> {
    solver: &'a mut Solver,
    found: Vec<SensiblePosition>,
    places: Vec<Place>,
    indices: Map<Region, usize>,
    /// The positions whose moves are still to be looked for, each as a node that may have a duty.
    queue: Vec<(usize, Place)>,
}

impl Solver {
    /// The root first. What `effort` thousandths of the budget do not solve is left as a band.
    pub fn sensible(&mut self, effort: u32, meter: &Meter) -> Vec<SensiblePosition> {
        let (root, region) = (self.root, self.region.clone());
        let (found, places, indices, queue) = Default::default();
        let mut growth = Growth { solver: self, found, places, indices, queue };
        meter.with_share(effort, || {
            growth.add(region, root);
            let mut next = 0;
            while let Some(&(index, place)) = growth.queue.get(next) {
                next += 1;
                let duty = growth.solver.bounds.node(place.node).duty;
                for komaster in
                    Player::BOTH.into_iter().filter(|&it| duty.is_none_or(|duty| duty.0 == it))
                {
                    // The root has had its own effort, and a duty's moves are known from the capture.
                    if index > 0 && duty.is_none() {
                        let is_done = growth.solver.narrow(
                            (place.node, &Player::BOTH),
                            komaster,
                            meter,
                            &|_| {},
                        );
                        growth.solver.has_run_out |= !is_done;
                    }
                    if growth.found.len() < MOST_POSITIONS {
                        Player::BOTH
                            .into_iter()
                            .for_each(|mover| growth.grow(index, place, mover, komaster));
                    }
                }
            }
        });
        let Growth { mut found, places, .. } = growth;
        found.iter_mut().zip(places).for_each(|(it, place)| it.walls = self.thermographs(place));
        found
    }

    /// The fewest moves that make `mover`'s wall wherever it is not a straight mast.
    fn best_moves(&mut self, place: Place, mover: Player, komaster: Player) -> Vec<usize> {
        let (sure, duty) =
            (*self.bounds.sure(place.node, komaster), self.bounds.node(place.node).duty);
        let [wall, others] = [mover, mover.opponent()]
            .map(|it| self.in_territory(sure[mover].walls[turn(mover, it)], mover, place.base));
        let top = wall.last_corner().max(others.last_corner());
        if duty.is_none() && top.is_zero() {
            return Vec::new();
        }
        let moves = self.moves(place.node, mover, komaster).into_iter();
        let (moves, offers): (Vec<_>, Vec<_>) = moves
            .filter_map(|index| Some((index, self.offer(place, (mover, index), mover, komaster)?)))
            .unzip();
        let makes_wall = |math::Share { from, to, candidate: option }: &math::Share| {
            let overlaps = |math::Contact { from: start, to: end }: &math::Contact| {
                end.iter().chain(to).all(|end| end > start.max(from))
            };
            // A komaster who has taken a ko must move, whether that makes the wall or not.
            duty.is_some_and(|it| it.0 == mover)
                || offers[*option].contacts(&wall).iter().any(overlaps)
        };
        let shares =
            Piecewise::shares(mover, &offers, &Number::ZERO, duty.is_none().then_some(top));
        shares.into_iter().filter(makes_wall).map(|share| moves[share.candidate]).collect()
    }
}

impl Growth<'_> {
    fn add(&mut self, region: Region, place: Place) -> usize {
        *self.indices.entry(region.clone()).or_insert_with(|| {
            self.found.push(SensiblePosition {
                region,
                walls: self.solver.thermographs(place),
                moves: Sides::default(),
            });
            self.places.push(place);
            self.queue.push((self.found.len() - 1, place));
            self.found.len() - 1
        })
    }

    fn link(&mut self, from: usize, mover: Player, made: (Cell, usize, i32)) {
        let moves = &mut self.found[from].moves[mover];
        moves.extend((!moves.contains(&made)).then_some(made));
    }

    fn grow(&mut self, from: usize, place: Place, mover: Player, komaster: Player) {
        for index in self.solver.best_moves(place, mover, komaster) {
            let cell = self.solver.cell(index);
            let Ok((region, taken)) = self.found[from].region.play(mover, cell) else { continue };
            let prisoners = mover.pick(1, -1) * taken.len() as i32;
            let node = self.solver.bounds.follow(place.node, mover, index);
            let bound =
                Place { node, base: self.solver.base_after(place, mover, index) - prisoners };
            let free = Place { node: self.solver.bounds.released(node), ..bound };
            let to = self.add(region, free);
            self.link(from, mover, (cell, to, prisoners));
            if self.solver.bounds.moves[index].komaster.is_some() {
                self.link(to, mover.opponent(), (taken[0], from, -prisoners));
            }
            if !self.queue.contains(&(to, bound)) {
                self.queue.push((to, bound));
            }
        }
    }
}
