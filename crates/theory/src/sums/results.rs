//! What best play on a board gets, by whichever search suits the board.

use super::packed_board::PackedBoard;
use super::solver::{SplitBoard, SumSolver};
use super::stop_search::{RankRange, StopSearch};
use crate::values::{Game, Outcome};
use math::{Interval, Limit, Meter, Number, Player, Sides, limit};

/// What a player who moves first is asked to get.
#[derive(Clone, Copy)]
enum Goal<'a> {
    /// More than 0, or just 0 with the last move.
    Win,
    /// More than this score.
    Beat(&'a Number),
}

impl Goal<'_> {
    fn score(&self) -> &Number {
        match self {
            Self::Win => &Number::ZERO,
            Self::Beat(score) => score,
        }
    }

    /// Whether just the score will do, along with the last move.
    fn counts_last_move(self) -> bool {
        matches!(self, Self::Win)
    }
}

/// A board that the search for stops can take. It turns scores into ranks, and back.
struct RankedBoard<'a> {
    search: &'a mut StopSearch,
    board: PackedBoard,
    /// The number that is carried outside the board.
    offset: Number,
}

impl RankedBoard<'_> {
    /// The scores that `player`'s `ranks` stand for.
    fn scores(&self, player: Player, ranks: RankRange) -> Interval {
        let worst = self.score(player, ranks.least);
        let best = self.score(player, ranks.most);
        match player {
            Player::Left => Interval { from: worst, to: best },
            Player::Right => Interval { from: best, to: worst },
        }
    }

    fn score(&self, player: Player, rank: i32) -> Number {
        let units = Number::from(i64::from(rank >> 1));
        &self.offset + player.gain(&(units * &self.search.packing.unit))
    }

    /// The least rank with which `player` reaches `goal`.
    fn rank_for(&self, player: Player, goal: Goal) -> i32 {
        let gain = player.gain(&(goal.score() - &self.offset));
        let units = gain.checked_div(&self.search.packing.unit).expect("the unit is above 0");
        let excess = if units.is_integer() && goal.counts_last_move() { 1 } else { 2 };
        let rank = units.floor() * Number::from(2) + Number::from(excess);
        // No board has a rank near the ends of an `i32`, so those stand for all that are past them.
        match rank.to_i64().map(i32::try_from) {
            Some(Ok(rank)) => rank,
            _ if rank.is_negative() => i32::MIN,
            _ => i32::MAX,
        }
    }

    /// `player`'s ranks, after one search that tries to bring in the bound that `end` would like.
    fn narrow(&mut self, player: Player, end: Player, meter: &Meter) -> Result<RankRange, Limit> {
        let known = self.search.range(&self.board, player);
        let least_units = known.least >> 1;
        let most_units = known.most >> 1;
        if least_units >= most_units {
            return Ok(known);
        }
        // The further a question is from the answer, the sooner it is settled.
        let inset = (most_units - least_units) / 4;
        let wanted_units = if end == player { most_units - inset } else { least_units + 1 + inset };
        self.search.settle(&self.board, player, 2 * wanted_units, meter)
    }
}

impl SumSolver<'_> {
    /// The result of best play on the sum of `regions` when `player` starts.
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

    /// Bounds on [`SumSolver::sum_stop`]. With an `end`, one search first tries to bring in the
    /// bound that that player would like. What is found is kept, even if a later search fails.
    pub fn narrow_sum_stop(
        &mut self,
        regions: &[Game],
        player: Player,
        end: Option<Player>,
    ) -> Result<Interval, Limit> {
        let meter = self.meter();
        let Some(mut ranked) = self.ranked_board(regions)? else {
            let stop = self.cut_by_walls(regions, player)?.value;
            return Ok(Interval { from: stop.clone(), to: stop });
        };
        let ranks = match end {
            Some(end) => ranked.narrow(player, end, meter)?,
            None => ranked.search.range(&ranked.board, player),
        };
        Ok(ranked.scores(player, ranks))
    }

    /// Who wins the sum of `regions`.
    pub fn sum_outcome(&mut self, regions: &[Game]) -> Result<Outcome, Limit> {
        Sides::try_new(|starter| self.wins(regions, starter)).map(Outcome::from_wins)
    }

    /// Whether `starter` wins the sum of `regions` by moving first.
    pub fn wins(&mut self, regions: &[Game], starter: Player) -> Result<bool, Limit> {
        self.reaches(regions, starter, Goal::Win)
    }

    /// Whether `starter` does better than `score`.
    pub(super) fn beats(
        &mut self,
        regions: &[Game],
        starter: Player,
        score: &Number,
    ) -> Result<bool, Limit> {
        self.reaches(regions, starter, Goal::Beat(score))
    }

    fn reaches(&mut self, regions: &[Game], starter: Player, goal: Goal) -> Result<bool, Limit> {
        let meter = self.meter();
        let Some(ranked) = self.ranked_board(regions)? else {
            let cut = self.cut_by_walls(regions, starter)?;
            let order = starter.compare(&cut.value, goal.score());
            let wins_tie = goal.counts_last_move() && cut.leans_to(starter);
            return Ok(order.is_gt() || (order.is_eq() && wins_tie));
        };
        let wanted = ranked.rank_for(starter, goal);
        Ok(ranked.search.settle(&ranked.board, starter, wanted, meter)?.least >= wanted)
    }

    /// `None` if the walls of `regions` are known, or are the better way to their stops.
    fn ranked_board(&mut self, regions: &[Game]) -> Result<Option<RankedBoard<'_>>, Limit> {
        let SplitBoard { fights, offset } = self.split_board(regions)?;
        if self.is_solved(&fights) || self.longest_game(&fights) > limit::DEPTH.into() {
            return Ok(None);
        }
        Ok(self.pack(&fights)?.map(|(board, search)| RankedBoard { search, board, offset }))
    }
}
