//! A thermograph, and the one step of the recursion that makes one from its options'.

use crate::values::{Cut, simplest_number};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::Meter;
use math::{Corner, Interval, Limit, Number, Piecewise, Player, Sides, cost};

/// What each player gets by moving first, at every tax.
///
/// The walls are apart in a *hill*, and run together as the *mast* everywhere else. A short game has
/// at most one hill and a vertical mast, but nothing here relies on that.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Thermograph {
    /// The highest corner of either wall. By convention a number has −1.
    pub temperature: Number,
    /// The value of the mast above the temperature.
    pub mean: Number,
    /// The walls, each continued up the mast.
    pub walls: Sides<Piecewise>,
    /// Where a long cycle leaves the walls known only within a band: its upper edge. The other
    /// fields are then its lower edge. Only a position that repeats can have one.
    pub high: Option<Box<Self>>,
}

/// The scaffolds of a position, as far as its options have been taken in.
#[derive(Default)]
pub struct Scaffolding(pub(super) Sides<Option<Piecewise>>);

impl Scaffolding {
    /// Takes in `player`'s move to `option` plus `offset`.
    #[inline(never)]
    pub fn raise(
        &mut self,
        player: Player,
        option: &Thermograph,
        offset: &Number,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let scaffold = &mut self.0[player];
        let pieces = scaffold.as_ref().map_or(0, Piecewise::piece_count);
        meter.spend_exactly(
            cost::RAISE_SCAFFOLD.of(option.weight() + pieces * option.mean.cost() as usize),
        )?;
        let (wall, tax) = (&option.walls[player.opponent()], player.gain(&Number::MINUS_ONE));
        if scaffold.as_ref().is_some_and(|best| best.covers(player, wall, offset, &tax)) {
            return Ok(());
        }
        let line = option.contribution(player, offset);
        *scaffold = Some(match scaffold {
            Some(best) => best.best(player, &line),
            None => line,
        });
        Ok(())
    }

    /// Takes in a move that gives `player` the result `line`.
    pub fn offer(&mut self, player: Player, line: Piecewise, meter: &Meter) -> Result<(), Limit> {
        let pieces = line.piece_count() + self.0[player].as_ref().map_or(0, Piecewise::piece_count);
        let weight = line.at(line.last_corner()).cost() as usize;
        meter.spend_exactly(cost::RAISE_SCAFFOLD.of(pieces * weight))?;
        self.0[player] = Some(match &self.0[player] {
            Some(best) => best.best(player, &line),
            None => line,
        });
        Ok(())
    }

    pub fn into_scaffold(mut self, player: Player) -> Option<Piecewise> {
        self.0[player].take()
    }

    /// The walls of a position that has no value to go by. A gap at the foot of its scaffolds is
    /// filled by `origin` plus the simplest number, and a missing scaffold never pushes the mast.
    pub fn thermograph_near(
        mut self,
        origin: &Number,
        meter: &Meter,
    ) -> Result<Thermograph, Limit> {
        let cuts = Sides::new(|player| {
            let value = self.0[player].as_ref()?.at(&Number::ZERO) - origin;
            Some(Cut { value, above: player == Player::Left })
        });
        let foot = match (&cuts.left, &cuts.right) {
            (Some(left), Some(right)) if left.value >= right.value => origin + &left.value,
            _ => origin + simplest_number(&cuts, meter)?,
        };
        for player in Player::BOTH {
            if self.0[player].is_none() {
                let other = self.0[player.opponent()].iter();
                let corners = other.flat_map(|it| it.bends().map(|tax| it.at(tax)));
                let clear = player.opponent().best(corners.chain([foot.clone()]));
                let clear = clear.unwrap_or_default() - player.gain(&Number::ONE);
                self.0[player] = Some(Piecewise::line(Number::ZERO, clear, Number::ZERO));
            }
        }
        let thermograph = self.thermograph(&foot);
        meter.spend_exactly(cost::JOIN_SCAFFOLDS.of(thermograph.weight()))?;
        Ok(thermograph)
    }

    /// If the scaffolds leave a gap at their foot, the mast starts as near to `settled` as it can.
    /// If a player has no move, the position is the number `settled`.
    pub fn thermograph(&self, settled: &Number) -> Thermograph {
        let Sides { left: Some(left), right: Some(right) } = &self.0 else {
            return Thermograph::number(settled);
        };
        Thermograph::of_walls(Piecewise::walls_between(Sides { left, right }, settled))
    }
}

impl Thermograph {
    pub fn of_walls(walls: Sides<Piecewise>) -> Self {
        let temperature = walls.left.last_corner().max(walls.right.last_corner()).clone();
        Self { mean: walls.left.at(&temperature), temperature, walls, high: None }
    }

    pub(super) fn bare_mast(floor: &Number, mean: &Number, temperature: Number) -> Self {
        let walls = Sides::new(|_| Piecewise::line(floor.clone(), mean.clone(), Number::ZERO));
        Self { temperature, mean: mean.clone(), walls, high: None }
    }

    pub fn number(value: &Number) -> Self {
        Self::bare_mast(&Number::ZERO, value, Number::MINUS_ONE)
    }

    /// What `mover` gets by moving to this position plus `offset`: the opponent's wall, less the tax.
    pub fn contribution(&self, mover: Player, offset: &Number) -> Piecewise {
        self.walls[mover.opponent()].plus_line(offset, &mover.gain(&Number::MINUS_ONE))
    }

    pub fn shifted(&self, offset: &Number) -> Self {
        Self {
            temperature: self.temperature.clone(),
            mean: &self.mean + offset,
            walls: Sides::new(|player| self.walls[player].plus_line(offset, &Number::ZERO)),
            high: self.high.as_ref().map(|high| Box::new(high.shifted(offset))),
        }
    }

    /// The band from this to `high`.
    pub fn up_to(&self, high: &Self) -> Self {
        Self { high: Some(Box::new(high.clone())), ..self.clone() }
    }

    /// Whether the walls are known exactly, and not only within a band.
    pub fn is_exact(&self) -> bool {
        self.high.is_none()
    }

    /// The lower edge of the band and the upper. Both are this, if it is exact.
    pub fn edges(&self) -> [&Self; 2] {
        [self, self.high.as_deref().unwrap_or(self)]
    }

    /// The linear pieces of the walls, each counted for as much as its arithmetic costs.
    pub fn weight(&self) -> usize {
        self.piece_count() * self.mean.cost().max(self.temperature.cost()) as usize
    }

    pub fn bytes(&self) -> u64 {
        cost::thermograph_bytes(&self.mean).of(self.piece_count())
    }

    fn piece_count(&self) -> usize {
        self.walls.left.piece_count() + self.walls.right.piece_count()
    }

    /// Whether the position is a number.
    pub fn is_number(&self) -> bool {
        self.temperature.is_negative()
    }

    /// The tax that the walls start at.
    pub fn floor(&self) -> &Number {
        self.walls.left.start()
    }

    /// What `player` gets by moving first with no tax.
    pub fn stop(&self, player: Player) -> Number {
        self.walls[player].at(&Number::ZERO)
    }

    /// The corners of a wall from its foot to the temperature, none redundant.
    pub fn corners(&self, player: Player) -> Vec<Corner> {
        self.walls[player].corners_to(&self.temperature)
    }

    /// For a number: the tax up to which `mover` loses nothing by moving to `option`, as in miai.
    pub fn free_until(&self, mover: Player, option: &Self) -> Option<Number> {
        let (offer, wall) = (option.contribution(mover, &Number::ZERO), &self.walls[mover]);
        let is_free = offer.at(self.floor()) == wall.at(self.floor());
        offer.holds_until(mover, wall).filter(|top| is_free && top.is_positive())
    }

    /// The taxes between which the walls are apart, rising. Outside them, either wall is the mast.
    pub fn hills(&self) -> Vec<Interval> {
        let mut parted = Some(self.floor().clone());
        let hill = |math::Contact { from: to, to: until }| {
            let from = core::mem::replace(&mut parted, until)?;
            (from < to).then_some(Interval { from, to })
        };
        self.walls.left.contacts(&self.walls.right).into_iter().filter_map(hill).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A zigzag with integer slopes, which ends by leaning towards `player`'s opponent.
    fn scaffold(rng: &mut fastrand::Rng, player: Player) -> Piecewise {
        let line = |rng: &mut fastrand::Rng| {
            Piecewise::line(Number::ZERO, rng.i64(-6..=6).into(), rng.i64(-2..=2).into())
        };
        let zigzag =
            (0..4).fold(line(rng), |all, turn| all.best(Player::BOTH[turn % 2], &line(rng)));
        let last =
            Piecewise::line(Number::ZERO, player.gain(&20.into()), player.gain(&(-3).into()));
        zigzag.best(player.opponent(), &last)
    }

    #[test]
    fn walls_follow_hills_and_a_pushed_mast() {
        let mut rng = fastrand::Rng::with_seed(3);
        // Slopes differ by at most 6, so the scaffolds bend and cross only on this grid.
        let step = Number::ONE.checked_div(&60.into()).unwrap();
        let (mut most_hills, mut has_leant) = (0, false);
        for _ in 0..300 {
            let Sides { left, right } = Sides::new(|player| scaffold(&mut rng, player));
            let found = Scaffolding(Sides { left: Some(left.clone()), right: Some(right.clone()) })
                .thermograph(&Number::ZERO);
            let hills = found.hills();
            let mut mast = Number::ZERO;
            let mut was_cave = false;
            for tax in (0..1800).map(|count| &step * Number::from(count)) {
                let (high, low) = (left.at(&tax), right.at(&tax));
                let is_hill = high > low;
                let expected = if is_hill {
                    (high, low)
                } else {
                    let pushed = mast.clone().clamp(high, low);
                    has_leant |= was_cave && pushed != mast;
                    mast = pushed;
                    (mast.clone(), mast.clone())
                };
                was_cave = !is_hill;
                assert_eq!((found.walls.left.at(&tax), found.walls.right.at(&tax)), expected);
                let is_listed = hills
                    .iter()
                    .any(|hill| (hill.from < tax || (tax.is_zero() && is_hill)) && tax < hill.to);
                assert_eq!(is_listed, is_hill);
            }
            assert_eq!(found.mean, mast);
            most_hills = most_hills.max(hills.len());
        }
        assert!(most_hills > 1 && has_leant);
    }
}
