//! The block and the connection that follow a hane. They change no score, so best play stops before
//! them, but a Go player reads them as a part of the move.

use super::answers::Ending;
use super::cache::SolverCache;
use super::tuning::ENDING_EFFORT;
use crate::regions::Region;
use math::{Meter, Number, Player, Sides};
use rules::{Cell, Grid};
use theory::Thermograph;

/// A loose stone of the opponent's, and two of the points beside it.
struct Exchange {
    stone: Cell,
    block: Cell,
    connection: Cell,
}

/// Looks for the ending that `blocker` can start in `region`.
pub(super) struct EndingFinder<'a> {
    pub(super) region: &'a Region,
    pub(super) blocker: Player,
    pub(super) cache: &'a mut SolverCache,
    pub(super) meter: &'a Meter,
}

impl EndingFinder<'_> {
    /// There is none unless the region is settled.
    pub(super) fn find(mut self) -> Option<Ending> {
        let region = self.region.with_safe_chains();
        let connector = self.blocker.opponent();
        for stone in region.in_play().filter(|&cell| region.stone(cell) == Some(connector)) {
            for block in Grid::neighbours(stone) {
                for connection in Grid::neighbours(stone) {
                    if let Some(ending) = self.ending_of(Exchange { stone, block, connection }) {
                        return Some(ending);
                    }
                }
            }
        }
        None
    }

    fn ending_of(&mut self, Exchange { stone, block, connection }: Exchange) -> Option<Ending> {
        let connector = self.blocker.opponent();
        let blocked = after_solid_move(self.region, self.blocker, block)?;
        let (_, threatened) = blocked.play(self.blocker, connection).ok()?;
        if !threatened.contains(&stone) {
            return None;
        }
        let connected = after_solid_move(&blocked, connector, connection)?;
        let count = self.settled_count(self.region)?;
        if self.settled_count(&connected)? != count {
            return None;
        }
        let threat = self.exact_walls(&blocked)?;
        let until = Ord::min(&threat.left.temperature, &threat.right.temperature).clone();
        let connecting_is_best = |thermograph: &Thermograph| {
            [&Number::ZERO, &until]
                .into_iter()
                .all(|tax| thermograph.walls[connector].at(tax) == &count - connector.gain(tax))
        };
        if !connecting_is_best(&threat.left) || !connecting_is_best(&threat.right) {
            return None;
        }
        Some(Ending { moves: [(self.blocker, block), (connector, connection)], until })
    }

    /// For each komaster.
    fn exact_walls(&mut self, region: &Region) -> Option<Sides<Thermograph>> {
        let solver = self.cache.solved(region, ENDING_EFFORT, self.meter, None).ok()?;
        let walls = solver.thermographs(solver.root);
        (walls.left.is_exact() && walls.right.is_exact()).then_some(walls)
    }

    fn settled_count(&mut self, region: &Region) -> Option<Number> {
        let Sides { left, right } = self.exact_walls(region)?;
        (left == right && left.temperature.is_zero()).then_some(left.mean)
    }
}

/// The region after a move, if that captures nothing and is safe at once.
fn after_solid_move(region: &Region, player: Player, cell: Cell) -> Option<Region> {
    let (after, captured) = region.play(player, cell).ok()?;
    (captured.is_empty() && after.with_safe_chains().safe_stone(cell).is_some()).then_some(after)
}
