//! The stops of a large board. A stop needs less than a wall does: each search asks only whether the
//! mover gets at least some score, and the mean and the temperatures settle most boards unopened.
//!
//! A *rank* is twice a score in units, for the mover, plus 1 if the mover also gets the last move.
//! So the mover's rank by a move that gains them g units is 2g + 1 less the opponent's rank after it.

use super::packed_board::{Counts, FINE_BITS, PackedBoard, Packing};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use math::{Limit, Map, Meter, Player, cost};

const RANGE_BYTES: u64 = cost::hash_entry_bytes(size_of::<(Counts, RankRange)>());

/// The least and the most that a rank can be.
#[derive(Clone, Copy)]
pub(super) struct RankRange {
    pub(super) least: i32,
    pub(super) most: i32,
}

impl RankRange {
    /// Whether it does not tell if the rank is at least `wanted`.
    #[inline]
    fn leaves_open(self, wanted: i32) -> bool {
        self.least < wanted && wanted <= self.most
    }

    /// The range of `base` less this rank.
    #[inline]
    fn subtracted_from(self, base: i32) -> Self {
        Self { least: base - self.most, most: base - self.least }
    }
}

/// A move that may get the mover what is asked.
#[derive(Clone, Copy)]
struct Candidate {
    after: PackedBoard,
    /// The mover's rank is this less the opponent's.
    base: i32,
    /// A guess at the mover's score. The candidates are tried in its order.
    promise: i64,
}

/// A board whose walls need at least so many other boards.
#[derive(Clone, Copy)]
struct CountedBoard {
    counts: Counts,
    boards_needed: usize,
}

#[derive(Clone)]
pub(super) struct StopSearch {
    pub(super) packing: Packing,
    /// What is known of each board that has been opened, with its mover.
    ranges: Map<Counts, RankRange>,
    /// A stack of the untried moves of all the boards that are open.
    candidates: Vec<Candidate>,
    last_counted: Option<CountedBoard>,
}

impl StopSearch {
    pub(super) fn new(packing: Packing) -> Self {
        Self { packing, ranges: Map::default(), candidates: Vec::new(), last_counted: None }
    }

    /// The memory that it has been charged for.
    pub(super) fn bytes(&self) -> u64 {
        RANGE_BYTES * self.ranges.len() as u64
    }

    #[inline]
    fn range_by_temperature(&self, board: &PackedBoard, player: Player) -> RankRange {
        if self.packing.top_temperature(board).is_none() {
            return RankRange { least: 0, most: 0 };
        }
        let mean = player.pick(board.mean, -board.mean);
        let gain = self.packing.gain_of_starting(board);
        // A score is a whole number of units, so both bounds are rounded inwards.
        let least_score = -(-(mean + gain.start()) >> FINE_BITS);
        let most_score = (mean + gain.end()) >> FINE_BITS;
        RankRange { least: 2 * least_score as i32, most: 2 * most_score as i32 + 1 }
    }

    /// What is known, with no more search, of `player`'s rank by starting on `board`.
    #[inline]
    pub(super) fn range(&self, board: &PackedBoard, player: Player) -> RankRange {
        match self.ranges.get(&board.counts.with_mover(player)) {
            Some(&known) => known,
            None => self.range_by_temperature(board, player),
        }
    }

    /// A range for the rank that tells whether it is at least `wanted`.
    pub(super) fn settle(
        &mut self,
        board: &PackedBoard,
        player: Player,
        wanted: i32,
        meter: &Meter,
    ) -> Result<RankRange, Limit> {
        // A search that met a limit has left its candidates behind.
        self.candidates.clear();
        self.search(board, player, wanted, meter)
    }

    fn search(
        &mut self,
        board: &PackedBoard,
        player: Player,
        wanted: i32,
        meter: &Meter,
    ) -> Result<RankRange, Limit> {
        let known = self.range(board, player);
        if !known.leaves_open(wanted) {
            return Ok(known);
        }
        let first_candidate = self.candidates.len();
        let RankRange { mut least, most: mut best_case } =
            self.list_candidates(board, player, wanted, known.least, meter)?;
        while least < wanted
            && let Some(Candidate { after, base, .. }) = self.take_most_promising(first_candidate)
        {
            let for_opponent = self.search(&after, player.opponent(), base - wanted + 1, meter)?;
            let by_move = for_opponent.subtracted_from(base);
            least = least.max(by_move.least);
            best_case = best_case.max(by_move.most);
        }
        self.candidates.truncate(first_candidate);
        // Only a search that fails has seen every move.
        let most = if least < wanted { known.most.min(best_case) } else { known.most };
        let range = RankRange { least, most };
        if self.ranges.insert(board.counts.with_mover(player), range).is_none() {
            meter.hold(RANGE_BYTES);
        }
        Ok(range)
    }

    /// Stacks the moves that may or may not reach `wanted`. Gives `least` as raised by what is known
    /// of all the moves, and the best case of those that are settled.
    #[inline(never)]
    fn list_candidates(
        &mut self,
        board: &PackedBoard,
        player: Player,
        wanted: i32,
        mut least: i32,
        meter: &Meter,
    ) -> Result<RankRange, Limit> {
        let mut candidates = core::mem::take(&mut self.candidates);
        let mut best_case = i32::MIN;
        let mut look_ups = 0;
        self.packing.each_move(board, player, |after, gain| {
            let base = 1 + 2 * player.pick(gain, -gain);
            let mut by_move =
                self.range_by_temperature(&after, player.opponent()).subtracted_from(base);
            if by_move.leaves_open(wanted) && least < wanted {
                by_move = self.range(&after, player.opponent()).subtracted_from(base);
                look_ups += 1;
            }
            least = least.max(by_move.least);
            if !by_move.leaves_open(wanted) {
                best_case = best_case.max(by_move.most);
            } else if least < wanted {
                candidates.push(Candidate {
                    after,
                    base,
                    promise: self.promise(&after, gain, player),
                });
            }
        });
        self.candidates = candidates;
        meter.spend_exactly(cost::OPEN_BOARD.of(look_ups))?;
        Ok(RankRange { least, most: best_case })
    }

    /// What `mover` gets by a move to `after`, if the next move is worth half the top temperature.
    /// Taking the temperatures in turn is a worse guide, since each follow-up changes the turn.
    #[inline]
    fn promise(&self, after: &PackedBoard, gain: i32, mover: Player) -> i64 {
        let mean = after.mean + (i64::from(gain) << FINE_BITS);
        mover.pick(mean, -mean) - self.packing.top_temperature(after).unwrap_or(0) / 2
    }

    fn take_most_promising(&mut self, first_candidate: usize) -> Option<Candidate> {
        let untried = first_candidate..self.candidates.len();
        let best = untried.max_by_key(|&index| self.candidates[index].promise)?;
        Some(self.candidates.swap_remove(best))
    }

    /// Whether the search for the walls of `board` would go through more than `most` others.
    pub(super) fn leads_to_more_than(
        &mut self,
        board: &PackedBoard,
        most: usize,
        meter: &Meter,
    ) -> Result<bool, Limit> {
        if let Some(counted) = self.last_counted
            && counted.counts == board.counts
            && counted.boards_needed > most
        {
            return Ok(true);
        }
        // This goes breadth first, since near the start of play most moves lead to a new board.
        let mut seen = Map::default();
        let mut pending = VecDeque::from([*board]);
        while seen.len() <= most
            && let Some(next) = pending.pop_front()
        {
            for player in Player::BOTH {
                let mut moves = 0;
                self.packing.each_move(&next, player, |after, _| {
                    moves += 1;
                    if seen.insert(after.counts, ()).is_none() {
                        pending.push_back(after);
                    }
                });
                meter.spend_exactly(cost::COUNT_BOARD.of(moves))?;
            }
        }
        self.last_counted = Some(CountedBoard { counts: board.counts, boards_needed: seen.len() });
        Ok(seen.len() > most)
    }
}
