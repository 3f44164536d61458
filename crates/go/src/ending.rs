//! The block and the connection that follow a hane. They change no score, so best play stops before
//! them, but a Go player reads them as a part of the move.

use super::{Region, Solver};
use math::Meter;
use math::{Number, Player, Sides};
use rules::{Cell, Grid};
use theory::Thermograph;

/// The thousandths of the budget for each position that is looked at.
const EFFORT: u32 = 10;

/// A solid atari and the solid connection that answers it, which leave a settled count as it was.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Ending {
    /// The two moves.
    pub moves: [(Player, Cell); 2],
    /// The tax up to which they lose nothing.
    pub until: Number,
}

impl Region {
    /// The ending that `player` can start, if the region is settled and has one.
    pub fn ending(&self, player: Player, meter: &Meter) -> Option<Ending> {
        let other = player.opponent();
        let exchange = |[stone, block, link]: [Cell; 3]| {
            let blocked = self.solid(player, block)?;
            let (_, threatened) = blocked.play(player, link).ok()?;
            let after = blocked.solid(other, link).filter(|_| threatened.contains(&stone))?;
            let count = self
                .settled_count(meter)
                .filter(|it| Some(it) == after.settled_count(meter).as_ref())?;
            let threat = blocked.walls(meter)?;
            let until = threat.left.temperature.clone().min(threat.right.temperature.clone());
            let is_answered = |walls: &Thermograph| {
                [&Number::ZERO, &until]
                    .iter()
                    .all(|tax| walls.walls[other].at(tax) == &count - other.gain(tax))
            };
            let moves = [(player, block), (other, link)];
            (is_answered(&threat.left) && is_answered(&threat.right))
                .then_some(Ending { moves, until })
        };
        let choices = |stone| {
            let beside = Grid::neighbours(stone);
            beside.into_iter().flat_map(move |block| beside.map(|link| [stone, block, link]))
        };
        let loose = self.with_safe_chains();
        loose
            .in_play()
            .filter(|&it| loose.stone(it) == Some(other))
            .flat_map(choices)
            .find_map(exchange)
    }

    /// The region after a move that captures nothing and is safe at once.
    fn solid(&self, player: Player, cell: Cell) -> Option<Self> {
        let (after, taken) = self.play(player, cell).ok()?;
        (taken.is_empty() && after.with_safe_chains().safe_stone(cell).is_some()).then_some(after)
    }

    fn walls(&self, meter: &Meter) -> Option<Sides<Thermograph>> {
        let walls = Solver::new(self).ok()?.solve(EFFORT, meter, None);
        (walls.left.is_exact() && walls.right.is_exact()).then_some(walls)
    }

    fn settled_count(&self, meter: &Meter) -> Option<Number> {
        let Sides { left, right } = self.walls(meter)?;
        (left == right && left.temperature.is_zero()).then_some(left.mean)
    }
}
