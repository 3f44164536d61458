//! The thermograph of a sum, by recursion on the multiset of its parts.

use super::parts::{Choice, Parts, ShapeId};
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

/// What the moves tried so far achieve.
#[derive(Default)]
struct Best {
    scaffolds: Sides<Option<Piecewise>>,
    stops: Sides<Option<Cut>>,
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

    /// Its steps are out of line, so that a thousand of its frames fit a browser's stack.
    fn solve(&mut self, shapes: &[ShapeId]) -> Result<Rc<Solved>, Limit> {
        if let Some(solved) = self.without_search(shapes)? {
            return Ok(solved);
        }
        let mut best = Best::default();
        let mut next = Vec::with_capacity(shapes.len());
        for player in Player::BOTH {
            for &choice in &self.undominated(shapes, player)? {
                let offset = self.make_move(shapes, player, choice, &mut next)?;
                let option = self.solve(&next)?;
                self.consider(&mut best, player, option, offset)?;
            }
        }
        Ok(self.record(shapes, Solved::new(best)))
    }

    #[inline(never)]
    fn without_search(&mut self, shapes: &[ShapeId]) -> Result<Option<Rc<Solved>>, Limit> {
        let known = self.search.solved.get(shapes).cloned();
        if known.is_some() || shapes.len() > 1 {
            return Ok(known);
        }
        let game = shapes.first().map_or(Game::ZERO, |&shape| self.search.parts.game(shape));
        let thermograph = Thermograph::clone(&*self.thermograph(game)?);
        Ok(Some(self.record(shapes, Solved { thermograph, stops: self.cuts(game).clone() })))
    }

    /// Leaves the board after `choice` in `next`, and gives the number that is carried outside.
    #[inline(never)]
    fn make_move(
        &mut self,
        shapes: &[ShapeId],
        player: Player,
        choice: Choice,
        next: &mut Vec<ShapeId>,
    ) -> Result<Number, Limit> {
        self.spend_exactly(50 + shapes.len() as u64 / 2)?;
        next.clear();
        next.extend_from_slice(shapes);
        let (moved, parts) = (next.remove(choice.place), &self.search.parts);
        Ok(parts.place(next, parts.destination(moved, player, choice)))
    }

    #[inline(never)]
    fn consider(
        &mut self,
        best: &mut Best,
        player: Player,
        option: Rc<Solved>,
        offset: Number,
    ) -> Result<(), Limit> {
        let stop = shifted(&option.stops[player.opponent()], &offset);
        best.stops[player] = player.best(best.stops[player].take().into_iter().chain([stop]));
        self.raise(&mut best.scaffolds[player], player, &option.thermograph, &offset)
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
    fn new(Best { scaffolds, stops }: Best) -> Self {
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
