//! The one step of the recursion that makes a thermograph from its options'.
//!
//! At each tax t, Left's scaffold is the greatest Right wall of her options, less t. Right's is the
//! least Left wall of his options, plus t. The walls are the scaffolds until those cross.

use super::thermograph::Thermograph;
use crate::values::{Cut, simplest_number};
use math::{Limit, Meter, Number, Piecewise, Player, Sides, cost};

/// The scaffolds of a position, as far as its options have been taken in.
#[derive(Default)]
pub(crate) struct Scaffolding {
    /// `None` for a player who has no move so far.
    scaffolds: Sides<Option<Piecewise>>,
}

impl Scaffolding {
    /// Takes in `player`'s move to `option` plus `offset`.
    #[inline(never)]
    pub(crate) fn raise(
        &mut self,
        player: Player,
        option: &Thermograph,
        offset: &Number,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let own_weight = self.piece_count(player) * option.mean.cost() as usize;
        meter.spend_exactly(cost::RAISE_SCAFFOLD.of(option.weight() + own_weight))?;
        let wall = &option.walls[player.opponent()];
        let tax_slope = player.gain(&Number::MINUS_ONE);
        let is_covered = self
            .scaffold(player)
            .is_some_and(|scaffold| scaffold.covers(player, wall, offset, &tax_slope));
        if !is_covered {
            self.take_in(player, option.contribution(player, offset));
        }
        Ok(())
    }

    /// Takes in a move that gives `player` the result `line`.
    pub(crate) fn offer(
        &mut self,
        player: Player,
        line: Piecewise,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let pieces = line.piece_count() + self.piece_count(player);
        let weight = line.at(line.last_corner()).cost() as usize;
        meter.spend_exactly(cost::RAISE_SCAFFOLD.of(pieces * weight))?;
        self.take_in(player, line);
        Ok(())
    }

    #[inline]
    fn take_in(&mut self, player: Player, line: Piecewise) {
        self.scaffolds[player] = Some(match self.scaffold(player) {
            Some(scaffold) => scaffold.best(player, &line),
            None => line,
        });
    }

    #[inline]
    fn piece_count(&self, player: Player) -> usize {
        self.scaffold(player).map_or(0, Piecewise::piece_count)
    }

    #[inline]
    pub(super) fn scaffold(&self, player: Player) -> Option<&Piecewise> {
        self.scaffolds[player].as_ref()
    }

    pub(crate) fn into_scaffold(mut self, player: Player) -> Option<Piecewise> {
        self.scaffolds[player].take()
    }

    /// If the scaffolds leave a gap at their foot, the mast starts as near to `settled` as it can.
    /// If a player has no move, the position is the number `settled`.
    pub(crate) fn thermograph(&self, settled: &Number) -> Thermograph {
        let Sides { left: Some(left), right: Some(right) } = &self.scaffolds else {
            return Thermograph::number(settled);
        };
        Thermograph::of_walls(Piecewise::walls_between(Sides { left, right }, settled))
    }

    /// The walls of a position that has no value to go by. A gap at the foot of its scaffolds is
    /// filled by `origin` plus the simplest number, and a missing scaffold never pushes the mast.
    pub(crate) fn thermograph_near(
        mut self,
        origin: &Number,
        meter: &Meter,
    ) -> Result<Thermograph, Limit> {
        let foot = self.foot_near(origin, meter)?;
        for player in Player::BOTH {
            if self.scaffolds[player].is_none() {
                self.scaffolds[player] = Some(self.scaffold_clear_of_mast(player, &foot));
            }
        }
        let thermograph = self.thermograph(&foot);
        meter.spend_exactly(cost::JOIN_SCAFFOLDS.of(thermograph.weight()))?;
        Ok(thermograph)
    }

    fn foot_near(&self, origin: &Number, meter: &Meter) -> Result<Number, Limit> {
        let cuts = Sides::new(|player| {
            let value = self.scaffold(player)?.at(&Number::ZERO) - origin;
            Some(Cut { value, above: player == Player::Left })
        });
        match (&cuts.left, &cuts.right) {
            (Some(left), Some(right)) if left.value >= right.value => Ok(origin + &left.value),
            _ => Ok(origin + simplest_number(&cuts, meter)?),
        }
    }

    /// A vertical scaffold for a `player` who has no move. It is worse for them than any value that
    /// the opponent's scaffold can push the mast to.
    fn scaffold_clear_of_mast(&self, player: Player, foot: &Number) -> Piecewise {
        let mut worst = foot.clone();
        if let Some(scaffold) = self.scaffold(player.opponent()) {
            for value in scaffold.bends().map(|tax| scaffold.at(tax)) {
                if player.compare(&value, &worst).is_lt() {
                    worst = value;
                }
            }
        }
        Piecewise::line(Number::ZERO, worst - player.gain(&Number::ONE), Number::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::Scaffolding;
    use fastrand::Rng;
    use math::{Interval, Number, Piecewise, Player, Sides};

    fn random_line(rng: &mut Rng) -> Piecewise {
        Piecewise::line(Number::ZERO, rng.i64(-6..=6).into(), rng.i64(-2..=2).into())
    }

    /// A zigzag with integer slopes, which ends by leaning towards `player`'s opponent.
    fn random_scaffold(rng: &mut Rng, player: Player) -> Piecewise {
        let mut zigzag = random_line(rng);
        for chooser in [Player::Left, Player::Right, Player::Left, Player::Right] {
            zigzag = zigzag.best(chooser, &random_line(rng));
        }
        let last =
            Piecewise::line(Number::ZERO, player.gain(&20.into()), player.gain(&(-3).into()));
        zigzag.best(player.opponent(), &last)
    }

    #[test]
    fn walls_follow_hills_and_a_pushed_mast() {
        let mut rng = Rng::with_seed(3);
        // Slopes differ by at most 6, so the scaffolds bend and cross only on this grid.
        let spacing = Number::ONE.checked_div(&60.into()).unwrap();
        let mut most_hills = 0;
        let mut has_leant = false;
        for _ in 0..300 {
            let scaffolds = Sides::new(|player| random_scaffold(&mut rng, player));
            let scaffolding =
                Scaffolding { scaffolds: Sides::new(|player| Some(scaffolds[player].clone())) };
            let found = scaffolding.thermograph(&Number::ZERO);
            let hills = found.hills();
            let mut mast = Number::ZERO;
            let mut was_cave = false;
            for tax in (0..1800).map(|count| &spacing * Number::from(count)) {
                let mut expected = Sides::new(|player| scaffolds[player].at(&tax));
                let is_hill = expected.left > expected.right;
                if !is_hill {
                    let pushed = mast.clone().clamp(expected.left, expected.right);
                    has_leant |= was_cave && pushed != mast;
                    mast = pushed;
                    expected = Sides::new(|_| mast.clone());
                }
                was_cave = !is_hill;
                assert_eq!(Sides::new(|player| found.walls[player].at(&tax)), expected);
                let holds_tax = |hill: &Interval| {
                    (hill.from < tax || (tax.is_zero() && is_hill)) && tax < hill.to
                };
                assert_eq!(hills.iter().any(holds_tax), is_hill);
            }
            assert_eq!(found.mean, mast);
            most_hills = most_hills.max(hills.len());
        }
        assert!(most_hills > 1 && has_leant);
    }
}
