//! The thermograph of a sum, by recursion on the multiset of its parts.

use super::parts::{Parts, ShapeId};
use crate::store::Cut;
use crate::{
    Game, Limit, Map, Number, Outcome, Piecewise, Player, Sides, Store, Thermograph, limit,
};
use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;

struct Solved {
    thermograph: Thermograph,
    /// Who moves last tells a number from a position of temperature 0.
    stops: Sides<Cut>,
}

#[derive(Default)]
pub(crate) struct Search {
    pub(super) parts: Parts,
    solved: Map<Box<[ShapeId]>, Rc<Solved>>,
}

impl Store {
    /// The thermograph of the sum of `regions`. It equals that of the sum's canonical form, which
    /// is often far too large to build.
    pub fn sum_thermograph(&mut self, regions: &[Game]) -> Result<Thermograph, Limit> {
        let (solved, offset) = self.solve_regions(regions)?;
        Ok(solved.thermograph.shifted(&offset))
    }

    /// The result of best play on the sum of `regions` when `player` starts.
    pub fn sum_stop(&mut self, regions: &[Game], player: Player) -> Result<Number, Limit> {
        let (solved, offset) = self.solve_regions(regions)?;
        Ok(&solved.stops[player].value + offset)
    }

    pub(crate) fn sum_outcome(&mut self, regions: &[Game]) -> Result<Outcome, Limit> {
        let (solved, offset) = self.solve_regions(regions)?;
        Ok(Outcome::from_stops(&Sides::new(|player| shifted(&solved.stops[player], &offset))))
    }

    fn solve_regions(&mut self, regions: &[Game]) -> Result<(Rc<Solved>, Number), Limit> {
        let (mut shapes, mut offset) = (Vec::new(), Number::ZERO);
        for &region in regions {
            self.spend(30)?;
            let part = self.part(region)?;
            offset = offset + self.search.parts.place(&mut shapes, part);
            if offset.big_bits() > limit::BITS {
                return Err(Limit::Digits);
            }
        }
        let height = |&shape: &ShapeId| u64::from(self.height(self.search.parts.game(shape)));
        if shapes.iter().map(height).sum::<u64>() > limit::DEPTH.into() {
            return Err(Limit::Depth);
        }
        Ok((self.solve(&shapes)?, offset))
    }

    fn solve(&mut self, shapes: &[ShapeId]) -> Result<Rc<Solved>, Limit> {
        if let Some(known) = self.search.solved.get(shapes) {
            return Ok(known.clone());
        }
        if shapes.len() <= 1 {
            let game = shapes.first().map_or(Game::ZERO, |&shape| self.search.parts.game(shape));
            let thermograph = Thermograph::clone(&*self.thermograph(game)?);
            return Ok(self.record(shapes, Solved { thermograph, stops: self.cuts(game).clone() }));
        }
        let mut scaffolds = Sides::<Option<Piecewise>>::default();
        let mut stops = Sides::<Option<Cut>>::default();
        let mut next = Vec::with_capacity(shapes.len());
        for player in Player::BOTH {
            for choice in self.undominated(shapes, player)? {
                let parts = &self.search.parts;
                next.clear();
                next.extend_from_slice(shapes);
                let moved = next.remove(choice.place);
                let offset = parts.place(&mut next, parts.destination(moved, player, choice));
                self.spend_exactly(50 + shapes.len() as u64 / 2)?;
                let option = self.solve(&next)?;
                self.raise(&mut scaffolds[player], player, &option.thermograph, &offset)?;
                let stop = shifted(&option.stops[player.opponent()], &offset);
                stops[player] = player.best(stops[player].take().into_iter().chain([stop]));
            }
        }
        Ok(self.record(shapes, Solved::new(scaffolds, stops)))
    }

    #[inline(never)]
    fn record(&mut self, shapes: &[ShapeId], solved: Solved) -> Rc<Solved> {
        self.hold(solved.thermograph.bytes() + 4 * shapes.len() + 120);
        let solved = Rc::new(solved);
        self.search.solved.insert(shapes.into(), solved.clone());
        solved
    }
}

impl Solved {
    #[inline(never)]
    fn new(scaffolds: Sides<Option<Piecewise>>, stops: Sides<Option<Cut>>) -> Self {
        let stops =
            Sides { left: stops.left.unwrap_or_default(), right: stops.right.unwrap_or_default() };
        // Some incentive is at worst infinitesimally negative, so if a number fits between the
        // cuts it is the stop that they share.
        let thermograph = match scaffolds {
            Sides { left: Some(left), right: Some(right) } if stops.left >= stops.right => {
                Thermograph::from_scaffolds(&Sides { left, right })
            }
            _ => Thermograph::number(&stops.left.value),
        };
        Self { thermograph, stops }
    }
}

fn shifted(cut: &Cut, offset: &Number) -> Cut {
    Cut { value: &cut.value + offset, above: cut.above }
}
