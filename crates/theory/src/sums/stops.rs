//! The stops of a large board. A stop needs less than a wall does: each search asks only whether the
//! mover gets at least some score, and the mean and the top temperature settle most boards unopened.
//!
//! A *rank* is twice a score in steps, for the mover, plus 1 if the mover also gets the last move.

use super::packed::{Board, Counts, FINE_BITS, Packing};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use math::Meter;
use math::{Limit, Map, Player, cost};

const RANGE_BYTES: u64 = cost::hash_entry_bytes(size_of::<(Counts, [i32; 2])>());

/// A move that may get the mover what is asked.
#[derive(Clone, Copy)]
struct Candidate {
    after: Board,
    /// The mover's rank is this less the opponent's.
    base: i32,
    promise: i64,
}

#[derive(Clone)]
pub(super) struct Stops {
    pub(super) packing: Packing,
    /// The least and the most that the rank can be.
    ranges: Map<Counts, [i32; 2]>,
    candidates: Vec<Candidate>,
    /// How many boards its walls are known to need.
    counted: Option<(Counts, usize)>,
}

impl Stops {
    pub(super) fn new(packing: Packing) -> Self {
        Self { packing, ranges: Map::default(), candidates: Vec::new(), counted: None }
    }

    pub(super) fn bytes(&self) -> u64 {
        RANGE_BYTES * self.ranges.len() as u64
    }

    /// Best play gets the mover between the mean, and the mean plus the top temperature.
    #[inline]
    fn bounds(&self, board: &Board, player: Player) -> [i32; 2] {
        let Some(top) = self.packing.top_temperature(board) else { return [0, 0] };
        let mean = player.pick(board.mean, -board.mean);
        [-2 * (-mean >> FINE_BITS) as i32, 2 * ((mean + top) >> FINE_BITS) as i32 + 1]
    }

    #[inline]
    pub(super) fn range(&self, board: &Board, player: Player) -> [i32; 2] {
        let known = self.ranges.get(&board.counts.with_mover(player));
        known.copied().unwrap_or_else(|| self.bounds(board, player))
    }

    /// A range for the rank that tells whether it is at least `wanted`.
    pub(super) fn settle(
        &mut self,
        board: &Board,
        player: Player,
        wanted: i32,
        meter: &Meter,
    ) -> Result<[i32; 2], Limit> {
        self.candidates.clear();
        self.search(board, player, wanted, meter)
    }

    fn search(
        &mut self,
        board: &Board,
        player: Player,
        wanted: i32,
        meter: &Meter,
    ) -> Result<[i32; 2], Limit> {
        let [mut least, most] = self.range(board, player);
        if wanted <= least || wanted > most {
            return Ok([least, most]);
        }
        let (start, opponent) = (self.candidates.len(), player.opponent());
        let mut best_case = self.list_candidates(board, player, wanted, &mut least, meter)?;
        while least < wanted
            && let Some(Candidate { after, base, .. }) = self.most_promising(start)
        {
            let [low, high] = self.search(&after, opponent, base - wanted + 1, meter)?;
            (least, best_case) = (least.max(base - high), best_case.max(base - low));
        }
        self.candidates.truncate(start);
        let range = [least, if least < wanted { most.min(best_case) } else { most }];
        if self.ranges.insert(board.counts.with_mover(player), range).is_none() {
            meter.hold(RANGE_BYTES);
        }
        Ok(range)
    }

    /// Raises `least` by what is known of the moves, and gives the best case of those not listed.
    #[inline(never)]
    fn list_candidates(
        &mut self,
        board: &Board,
        player: Player,
        wanted: i32,
        least: &mut i32,
        meter: &Meter,
    ) -> Result<i32, Limit> {
        let (mut candidates, mut best_case, mut moves) =
            (core::mem::take(&mut self.candidates), i32::MIN, 0);
        self.packing.each_move(board, player, |after, gain| {
            let (base, opponent) = (1 + 2 * player.pick(gain, -gain), player.opponent());
            let is_open = |[low, high]: [i32; 2]| (base - high + 1..=base - low).contains(&wanted);
            let mut range = self.bounds(&after, opponent);
            if is_open(range) && *least < wanted {
                range = self.range(&after, opponent);
                moves += 1;
            }
            *least = (*least).max(base - range[1]);
            if !is_open(range) {
                best_case = best_case.max(base - range[0]);
            } else if *least < wanted {
                let mean = after.mean + (i64::from(gain) << FINE_BITS);
                candidates.push(Candidate {
                    after,
                    base,
                    promise: player.pick(mean, -mean) - self.packing.lead(&after),
                });
            }
        });
        self.candidates = candidates;
        meter.spend_exactly(cost::OPEN_BOARD.of(moves)).map(|()| best_case)
    }

    fn most_promising(&mut self, start: usize) -> Option<Candidate> {
        let best = (start..self.candidates.len()).max_by_key(|&it| self.candidates[it].promise)?;
        Some(self.candidates.swap_remove(best))
    }

    /// Whether the search for the walls of `board` would go through more than `most` others.
    pub(super) fn leads_to_more_than(
        &mut self,
        board: &Board,
        most: usize,
        meter: &Meter,
    ) -> Result<bool, Limit> {
        if self.counted.is_some_and(|it| it.0 == board.counts && it.1 > most) {
            return Ok(true);
        }
        // Near the start of play, most moves lead to a board that is new.
        let (mut seen, mut pending) = (Map::default(), VecDeque::from([*board]));
        while seen.len() <= most
            && let Some(next) = pending.pop_front()
        {
            for player in Player::BOTH {
                let mut moves = 0;
                self.packing.each_move(&next, player, |after, _| {
                    moves += 1;
                    pending.extend(seen.insert(after.counts, ()).is_none().then_some(after));
                });
                meter.spend_exactly(cost::COUNT_BOARD.of(moves))?;
            }
        }
        self.counted = Some((board.counts, seen.len()));
        Ok(seen.len() > most)
    }
}
