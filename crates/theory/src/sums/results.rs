//! What best play on a board gets, by whichever search suits the board.

use super::SumSolver;
use super::packed::{Board, Packing};
use super::parts::FightId;
use super::stops::Stops;
use crate::values::Cut;
use crate::{Game, Outcome};
use math::{Interval, Limit, Number, Player, limit};

/// With fewer fights than this, the walls come about as quickly as a stop, and serve later questions too.
const FEWEST_PACKED: usize = 12;

/// A board that the search for stops can take, and the number that is carried outside it.
struct Packed<'a> {
    stops: &'a mut Stops,
    board: Board,
    offset: Number,
}

impl Packed<'_> {
    fn scores(&self, player: Player, ranks: [i32; 2]) -> Interval {
        let [least, most] = ranks.map(|it| {
            &self.offset
                + player.gain(&(Number::from(i64::from(it >> 1)) * &self.stops.packing.step))
        });
        let (from, to) = player.pick((&least, &most), (&most, &least));
        Interval { from: from.clone(), to: to.clone() }
    }

    /// The least rank that is above `score` for `player`, or else just that with the last move.
    fn rank_for(&self, player: Player, score: &Number, counts_last_move: bool) -> i32 {
        let steps = player
            .gain(&(score - &self.offset))
            .checked_div(&self.stops.packing.step)
            .unwrap_or_default();
        let rank = steps.floor() * Number::from(2)
            + Number::from(if steps.is_integer() && counts_last_move { 1 } else { 2 });
        rank.clamp(i64::from(i32::MIN).into(), i64::from(i32::MAX).into()).to_i64().unwrap_or(0)
            as i32
    }
}

impl SumSolver<'_> {
    /// Keeps the last packing for as long as boards fit it.
    fn pack(&mut self, fights: &[FightId]) -> Result<Option<Board>, Limit> {
        let packed = |search: &Self| search.cache.stops.as_ref()?.packing.pack(fights);
        if packed(self).is_none()
            && fights.len() >= FEWEST_PACKED
            && !self.cache.has_refused_packing
        {
            let packing = Packing::new(fights, self)?;
            self.cache.has_refused_packing = packing.is_none();
            let old =
                core::mem::replace(&mut self.cache.stops, packing.map(|it| Stops::new(it).into()));
            self.walls.values.meter.release(old.map_or(0, |it| it.bytes()));
        }
        Ok(packed(self))
    }

    /// `None` if the walls of `regions` are known, or are the better way to their stops.
    fn packed(&mut self, regions: &[Game]) -> Result<Option<Packed<'_>>, Limit> {
        let (fights, offset) = self.fights(regions)?;
        let board = if self.is_solved(&fights) || self.longest_game(&fights) > limit::DEPTH.into() {
            None
        } else {
            self.pack(&fights)?
        };
        Ok(board.zip(self.cache.stops.as_deref_mut()).map(|(board, stops)| Packed {
            stops,
            board,
            offset,
        }))
    }

    /// Refuses a board whose walls will not fit in memory, ten times as soon as trying would. Those
    /// solved so far are the smallest, so the rest take at least as much each.
    pub(super) fn check_room_for_walls(&mut self, fights: &[FightId]) -> Result<(), Limit> {
        let meter = self.walls.values.meter;
        if let Some(board) = self.pack(fights)?
            && let Some(stops) = &mut self.cache.stops
        {
            let (solved, bytes) = (self.cache.solved.len() as u64, self.cache.solved_bytes);
            let most = solved + meter.room() * solved / bytes.max(1);
            if solved > 0 && stops.leads_to_more_than(&board, most as usize, meter)? {
                return Err(Limit::Memory);
            }
        }
        Ok(())
    }

    pub fn narrow_sum_stop(
        &mut self,
        regions: &[Game],
        player: Player,
        end: Option<Player>,
    ) -> Result<Interval, Limit> {
        let meter = self.walls.values.meter;
        let Some(packed) = self.packed(regions)? else {
            let stop = self.cut_by_walls(regions, player)?.value;
            return Ok(Interval { from: stop.clone(), to: stop });
        };
        let mut ranks = packed.stops.range(&packed.board, player);
        let [least, most] = ranks.map(|it| it >> 1);
        if let Some(end) = end.filter(|_| least < most) {
            // The further a question is from the answer, the sooner it is settled.
            let inset = (most - least) / 4;
            let wanted = if end == player { most - inset } else { least + 1 + inset };
            ranks = packed.stops.settle(&packed.board, player, 2 * wanted, meter)?;
        }
        Ok(packed.scores(player, ranks))
    }

    pub fn sum_stop(&mut self, regions: &[Game], player: Player) -> Result<Number, Limit> {
        let mut end = player;
        loop {
            let Interval { from, to } = self.narrow_sum_stop(regions, player, Some(end))?;
            if from == to {
                return Ok(from);
            }
            end = end.opponent();
        }
    }

    /// Whether `player`, moving first, gets more than `score`, or else just that with the last move.
    fn gets(
        &mut self,
        regions: &[Game],
        player: Player,
        score: &Number,
        counts_last_move: bool,
    ) -> Result<bool, Limit> {
        let meter = self.walls.values.meter;
        let Some(packed) = self.packed(regions)? else {
            let Cut { value, above } = self.cut_by_walls(regions, player)?;
            let order = player.compare(&value, score);
            return Ok(order.is_gt()
                || (order.is_eq() && counts_last_move && above == (player == Player::Left)));
        };
        let wanted = packed.rank_for(player, score, counts_last_move);
        Ok(packed.stops.settle(&packed.board, player, wanted, meter)?[0] >= wanted)
    }

    pub(super) fn wins(&mut self, regions: &[Game], starter: Player) -> Result<bool, Limit> {
        self.gets(regions, starter, &Number::ZERO, true)
    }

    pub(super) fn beats(
        &mut self,
        regions: &[Game],
        starter: Player,
        score: &Number,
    ) -> Result<bool, Limit> {
        self.gets(regions, starter, score, false)
    }

    pub fn sum_outcome(&mut self, regions: &[Game]) -> Result<Outcome, Limit> {
        Ok(match (self.wins(regions, Player::Left)?, self.wins(regions, Player::Right)?) {
            (true, true) => Outcome::First,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::Second,
        })
    }
}
