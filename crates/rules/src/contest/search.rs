//! The search of one thread, depth first, on a stack of its own.

use super::key::PositionKey;
use super::positions::{Candidate, Entry, Mark, Positions};
use super::team::Team;
use alloc::vec::Vec;
use core::cmp::Reverse;
use math::{Limit, Player, limit};
use theory::values::Values;

/// How many positions a thread opens between two looks at what the others have finished.
const STEPS_BETWEEN_LOOKS: u32 = 64;
/// For this many moves, positions are looked up under every symmetry.
const OPENING_MOVES: usize = 5;

/// A position whose options are being tried. Those of the deepest are the last candidates.
struct Unfinished {
    /// Its key as an option, and its key once more of its parts have values.
    keys: [PositionKey; 2],
    mover: Player,
    first_candidate: usize,
    /// The first candidate that is not tried yet.
    next: usize,
    /// The candidates from here on have been put off once, and are not put off again.
    first_put_off: usize,
    mark: Mark,
    spent_before: u64,
    is_claimed: bool,
}

pub(crate) struct Search<'a, 'values> {
    positions: &'a mut Positions,
    team: &'a Team<'a>,
    values: &'a mut Values<'values>,
    /// The search fails with [`Limit::Work`] once the meter has spent this.
    deadline: u64,
    candidates: Vec<Candidate>,
    /// From the root down.
    path: Vec<Unfinished>,
    steps: u32,
}

impl<'a, 'values> Search<'a, 'values> {
    pub fn new(
        positions: &'a mut Positions,
        team: &'a Team<'a>,
        values: &'a mut Values<'values>,
        most_work: u64,
    ) -> Self {
        let deadline = values.meter.spent().saturating_add(most_work);
        positions.go_back_to(Mark::default());
        Self {
            positions,
            team,
            values,
            deadline,
            candidates: Vec::new(),
            path: Vec::new(),
            steps: 0,
        }
    }

    /// The index of the most appealing of `options` that wins for `mover`. What the table holds
    /// plays no part in that order, so it is the same on every run.
    pub fn winning_option(
        &mut self,
        options: &[Entry],
        mover: Player,
    ) -> Result<Option<usize>, Limit> {
        let mut ranked = Vec::new();
        for (index, option) in options.iter().enumerate() {
            ranked.push((index, self.positions.enter(option, mover, self.values)?));
        }
        ranked.sort_unstable_by_key(|(index, candidate)| {
            (!candidate.is_won_by_mover(), Reverse(candidate.appeal), *index)
        });
        for (index, candidate) in ranked {
            if !self.is_won_by_starter(candidate, mover.opponent())? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn is_won_by_starter(&mut self, root: Candidate, starter: Player) -> Result<bool, Limit> {
        // Whether the starter wins the position that was left last, unless one has just been opened.
        let mut answer = self.open(root, starter)?;
        while let Some(deepest) = self.path.last() {
            let mover = deepest.mover;
            answer = if answer == Some(false) {
                self.finish(true)
            } else if let Some(found) = self.catch_up()? {
                Some(found)
            } else if let Some(option) = self.next_option() {
                self.open(option, mover.opponent())?
            } else {
                self.finish(false)
            };
        }
        Ok(answer.expect("the root is finished"))
    }

    /// Whether `starter` wins, if that takes no deeper search. If it does, the position goes on the path.
    #[inline]
    fn open(&mut self, mut candidate: Candidate, starter: Player) -> Result<Option<bool>, Limit> {
        if let Some(known) = self.known(&candidate) {
            return Ok(Some(known));
        }
        if self.path.len() >= limit::DEPTH as usize {
            return Err(Limit::Depth);
        }
        let first_candidate = self.candidates.len();
        let mut unfinished = Unfinished {
            keys: [candidate.key; 2],
            mover: starter,
            first_candidate,
            next: first_candidate,
            first_put_off: first_candidate,
            mark: self.positions.mark(),
            spent_before: self.values.meter.spent(),
            // With a later claim, a thread that is just behind would follow this one step for step.
            is_claimed: self.team.claim(candidate.key),
        };
        let mut answer = None;
        while answer.is_none()
            && let Some(simpler) = self.positions.with_more_values(
                &candidate.position,
                starter.opponent(),
                self.values,
            )?
        {
            answer = self.known(&simpler);
            unfinished.keys[1] = simpler.key;
            candidate = simpler;
        }
        if answer.is_none() {
            answer = self.list_open_options(&candidate, starter)?;
        }
        unfinished.first_put_off = self.candidates.len();
        self.path.push(unfinished);
        Ok(answer.and_then(|starter_wins| self.finish(starter_wins)))
    }

    #[inline]
    fn known(&self, candidate: &Candidate) -> Option<bool> {
        candidate.is_won_by_starter.or_else(|| self.team.table.get(candidate.key))
    }

    /// Lists the options that are not known to lose, the most appealing first. Gives `Some(true)`
    /// instead if one is known to win.
    #[inline]
    fn list_open_options(
        &mut self,
        candidate: &Candidate,
        mover: Player,
    ) -> Result<Option<bool>, Limit> {
        let Self { positions, candidates, values, team, .. } = self;
        let first = candidates.len();
        let is_opening = self.path.len() < OPENING_MOVES;
        if positions.list_options(&candidate.position, mover, is_opening, candidates, values)? {
            return Ok(Some(true));
        }
        for option in &mut candidates[first..] {
            option.is_won_by_starter = option.is_won_by_starter.or(team.table.get(option.key));
        }
        let mut end = first;
        for index in first..candidates.len() {
            match candidates[index].is_won_by_starter {
                Some(false) => return Ok(Some(true)),
                Some(true) => {}
                None => {
                    candidates.swap(end, index);
                    end += 1;
                }
            }
        }
        candidates.truncate(end);
        candidates[first..].sort_unstable_by_key(|option| Reverse(option.appeal));
        Ok(None)
    }

    /// The first option is likely to win, so all threads go into it. They share out the others.
    #[inline]
    fn next_option(&mut self) -> Option<Candidate> {
        let deepest = self.path.last_mut()?;
        loop {
            let index = deepest.next;
            let option = self.candidates.get(index)?.clone();
            deepest.next += 1;
            let may_wait = deepest.first_candidate < index && index < deepest.first_put_off;
            if !(may_wait && self.team.is_busy(option.key)) {
                return Some(option);
            }
            self.candidates.push(option);
        }
    }

    /// Keeps the answer for the deepest position, takes it off the path, and gives that answer.
    #[inline]
    fn finish(&mut self, starter_wins: bool) -> Option<bool> {
        let finished = self.leave()?;
        let work = self.values.meter.spent() - finished.spent_before;
        self.team.table.keep(finished.keys[0], starter_wins, work);
        if finished.keys[1] != finished.keys[0] {
            self.team.table.keep(finished.keys[1], starter_wins, work);
        }
        Some(starter_wins)
    }

    #[inline]
    fn leave(&mut self) -> Option<Unfinished> {
        let left = self.path.pop()?;
        self.candidates.truncate(left.first_candidate);
        self.positions.go_back_to(left.mark);
        if left.is_claimed {
            self.team.release(left.keys[0]);
        }
        Some(left)
    }

    /// Now and then, leaves the first position on the path that another thread has finished, with
    /// all that lies below it, and gives its answer.
    #[inline]
    fn catch_up(&mut self) -> Result<Option<bool>, Limit> {
        self.steps = self.steps.wrapping_add(1);
        if !self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            return Ok(None);
        }
        if self.team.is_dismissed() || self.values.meter.spent() > self.deadline {
            return Err(Limit::Work);
        }
        for depth in 0..self.path.len() {
            if let Some(answer) = self.team.table.get(self.path[depth].keys[0]) {
                while self.path.len() > depth {
                    self.leave();
                }
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }
}
