//! The thermograph of a sum, by recursion on the multiset of its parts.

use super::parts::{Choices, FightId, Part, Parts};
use super::stops::Stops;
use crate::values::Cut;
use crate::walls::{Scaffolding, WallBuilder};
use crate::{Game, Thermograph};
use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::descent::{Continuation, descend};
use math::{Limit, Map, Number, Piecewise, Player, Sides, cost, limit};

/// In thousandths of the budget.
const COPIES_EFFORT: u32 = 30;
const SAMPLE_EFFORT: u32 = 10;
/// With fewer fights, counting the boards that the walls need saves too little to pay.
const FEWEST_COUNTED: usize = 22;

pub(super) struct Solved {
    pub(super) thermograph: Thermograph,
    /// Who moves last tells a number from a position of temperature 0.
    stops: Sides<Cut>,
}

/// A sum whose moves are being tried, Left's first.
struct Unfinished {
    fights: Box<[FightId]>,
    player: Player,
    choices: Choices,
    tried: usize,
    /// The number that the move being tried carries outside.
    offset: Number,
    scaffolding: Scaffolding,
    stops: Sides<Option<Cut>>,
}

#[derive(Clone, Default)]
pub struct SumCache {
    pub(super) parts: Parts,
    pub(super) with_switch: Map<(Box<[FightId]>, Player), Piecewise>,
    pub(super) stops: Option<Box<Stops>>,
    /// Later boards are most often parts of the one that could not be packed.
    pub(super) has_refused_packing: bool,
    pub(super) solved_bytes: u64,
    pub(super) solved: Map<Box<[FightId]>, Rc<Solved>>,
}

pub struct SumSolver<'a> {
    pub cache: &'a mut SumCache,
    pub walls: WallBuilder<'a>,
}

impl SumSolver<'_> {
    pub fn sum_thermograph(&mut self, regions: &[Game]) -> Result<Thermograph, Limit> {
        let (solved, offset) = self.solve_regions(regions)?;
        Ok(solved.thermograph.shifted(&offset))
    }

    pub(super) fn cut_by_walls(&mut self, regions: &[Game], player: Player) -> Result<Cut, Limit> {
        let (solved, offset) = self.solve_regions(regions)?;
        Ok(shifted(&solved.stops[player], &offset))
    }

    pub(super) fn is_solved(&self, fights: &[FightId]) -> bool {
        fights.len() < 2 || self.cache.solved.contains_key(fights)
    }

    pub(super) fn part(&mut self, region: Game) -> Result<Part, Limit> {
        self.walls.values.meter.spend(cost::PLACE_REGION)?;
        self.cache.parts.part(region, &mut self.walls.values)
    }

    pub(super) fn undominated(
        &mut self,
        fights: &[FightId],
        player: Player,
    ) -> Result<Choices, Limit> {
        self.cache.parts.undominated(fights, player, &mut self.walls.values)
    }

    fn solve_regions(&mut self, regions: &[Game]) -> Result<(Rc<Solved>, Number), Limit> {
        let (fights, offset) = self.fights(regions)?;
        if self.longest_game(&fights) <= limit::DEPTH.into() {
            return Ok((self.solve(fights)?, offset));
        }
        if fights.len() <= limit::TRACED_TERMS {
            return Err(Limit::Depth);
        }
        // Only many copies of a few fights can be this deep and yet have a short search.
        let solved = self.within(COPIES_EFFORT, |search| search.solve(fights));
        Ok((solved.map_err(|_| Limit::Depth)?, offset))
    }

    /// The fights of a board, in order, and the number that is carried outside them.
    pub(super) fn fights(&mut self, regions: &[Game]) -> Result<(Vec<FightId>, Number), Limit> {
        let (mut fights, mut offset) = (Vec::new(), Number::ZERO);
        for &region in regions {
            let part = self.part(region)?;
            offset = offset + self.cache.parts.place(&mut fights, part);
            if offset.is_too_long() {
                return Err(Limit::Digits);
            }
        }
        Ok((fights, offset))
    }

    pub(super) fn longest_game(&self, fights: &[FightId]) -> u64 {
        fights
            .iter()
            .map(|&it| u64::from(self.walls.values.height(self.cache.parts.game(it))))
            .sum()
    }

    pub(super) fn solve(&mut self, next: Vec<FightId>) -> Result<Rc<Solved>, Limit> {
        if let Some(solved) = self.without_search(&next)? {
            return Ok(solved);
        }
        if next.len() >= FEWEST_COUNTED {
            match self.within(SAMPLE_EFFORT, |search| search.search(next.clone())) {
                Err(Limit::Work) => self.check_room_for_walls(&next)?,
                finished => return finished,
            }
        }
        self.search(next)
    }

    fn search(&mut self, mut next: Vec<FightId>) -> Result<Rc<Solved>, Limit> {
        descend(self.begin(&next)?, |sum, finished| self.resume(sum, finished, &mut next))
    }

    fn within<T>(&mut self, thousandths: u32, job: impl FnOnce(&mut Self) -> T) -> T {
        self.walls.values.meter.with_share(thousandths, || job(self))
    }

    /// Out of line, because a browser optimises a function only between its calls. `next` is scratch.
    #[inline(never)]
    fn resume(
        &mut self,
        sum: &mut Unfinished,
        mut finished: Option<Rc<Solved>>,
        next: &mut Vec<FightId>,
    ) -> Result<Continuation<Unfinished, Rc<Solved>>, Limit> {
        let meter = self.walls.values.meter;
        loop {
            if let Some(option) = finished.take() {
                let (player, stop) = (sum.player, &option.stops[sum.player.opponent()]);
                let stops =
                    sum.stops[player].take().into_iter().chain([shifted(stop, &sum.offset)]);
                sum.stops[player] = player.best(stops);
                sum.scaffolding.raise(player, &option.thermograph, &sum.offset, meter)?;
            }
            if let Some(&choice) = sum.choices.get(sum.tried) {
                meter.spend_exactly(cost::MOVE_IN_SUM.of(sum.fights.len() / 2))?;
                next.clear();
                next.extend_from_slice(&sum.fights);
                let (moved, parts) = (next.remove(choice.place as usize), &self.cache.parts);
                sum.offset = parts.place(next, parts.destination(moved, sum.player, choice));
                sum.tried += 1;
                finished = self.without_search(next)?;
                if finished.is_none() {
                    return Ok(Continuation::Call(self.begin(next)?));
                }
            } else if sum.player == Player::Left {
                (sum.player, sum.tried) = (Player::Right, 0);
                sum.choices = self.undominated(&sum.fights, sum.player)?;
            } else {
                let solved = sum.solved();
                return Ok(Continuation::Return(
                    self.record(core::mem::take(&mut sum.fights), solved),
                ));
            }
        }
    }

    fn begin(&mut self, fights: &[FightId]) -> Result<Unfinished, Limit> {
        let (player, choices) = (Player::Left, self.undominated(fights, Player::Left)?);
        let (tried, offset, scaffolding, stops) = Default::default();
        Ok(Unfinished { fights: fights.into(), player, choices, tried, offset, scaffolding, stops })
    }

    fn without_search(&mut self, fights: &[FightId]) -> Result<Option<Rc<Solved>>, Limit> {
        let known = self.cache.solved.get(fights).cloned();
        if known.is_some() || fights.len() > 1 {
            return Ok(known);
        }
        let game = fights.first().map_or(Game::ZERO, |&fight| self.cache.parts.game(fight));
        let thermograph = Thermograph::clone(&*self.walls.thermograph(game)?);
        let stops = self.walls.values.cuts(game).clone();
        Ok(Some(self.record(fights.into(), Solved { thermograph, stops })))
    }

    fn record(&mut self, fights: Box<[FightId]>, solved: Solved) -> Rc<Solved> {
        let bytes = solved.thermograph.bytes() + cost::SOLVED_SUM_BYTES.of(fights.len());
        self.walls.values.meter.hold(bytes);
        self.cache.solved_bytes += bytes;
        let solved = Rc::new(solved);
        self.cache.solved.insert(fights, solved.clone());
        solved
    }
}

impl Unfinished {
    fn solved(&mut self) -> Solved {
        let stops = Sides::new(|player| self.stops[player].take().unwrap_or_default());
        // Some incentive is at worst infinitesimally negative, so if a number fits between the
        // cuts it is the stop that they share.
        let thermograph = match stops.left >= stops.right {
            true => self.scaffolding.thermograph(&stops.left.value),
            false => Thermograph::number(&stops.left.value),
        };
        Solved { thermograph, stops }
    }
}

fn shifted(cut: &Cut, offset: &Number) -> Cut {
    Cut { value: &cut.value + offset, above: cut.above }
}
