//! One proof. Solving a part compares its options with a value, comparing lists options, and listing
//! solves the smaller parts of each, so the three call one another.

use super::knowledge::{PartId, Prover, SplitOption, UNLISTED};
use super::rules::{ProofRules, Summand};
use super::stops::{StopBounds, Stops, number_short_of};
use alloc::vec::Vec;
use core::hash::Hash;
use core::ops::Range;
use math::{Limit, Player, Sides, cost};
use theory::Game;
use theory::values::{Options, Values};

impl<P: Copy + Eq + Hash> Prover<P> {
    /// `rules` must be the same in every call.
    pub fn value(
        &mut self,
        part: P,
        rules: &mut dyn ProofRules<P>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let id = self.id(part, rules, values.meter);
        Proof { known: self, rules, values, summands: Vec::new(), ranked: Vec::new() }.value(id)
    }
}

struct Proof<'a, 'values, P> {
    known: &'a mut Prover<P>,
    rules: &'a mut dyn ProofRules<P>,
    values: &'a mut Values<'values>,
    /// A stack of the options that are being listed, as the rules give them.
    summands: Vec<Summand<P>>,
    /// A stack of the same options once they are split. The lowest rank is tried first.
    ranked: Vec<(i32, SplitOption)>,
}

// Solving.
impl<P: Copy + Eq + Hash> Proof<'_, '_, P> {
    #[inline]
    fn value(&mut self, part: PartId) -> Result<Game, Limit> {
        let Some(facts) = self.known.facts_of(part) else { return Ok(Game::ZERO) };
        match facts.value {
            Some(value) => Ok(value),
            None => self.solve(part),
        }
    }

    /// Starts from the options whose values are known, and admits others until none is as good as
    /// the value of those admitted.
    fn solve(&mut self, part: PartId) -> Result<Game, Limit> {
        let all = Sides::try_new(|player| self.options(part, player))?;
        let mut admitted = Sides::<Options>::default();
        for player in Player::BOTH {
            for index in all[player].clone() {
                let option = self.known.options[index];
                if self.known.facts_of(option.part).is_none_or(|facts| facts.value.is_some()) {
                    self.admit(option, &mut admitted[player])?;
                }
            }
        }
        let mut value = self.values.simplify_common(&mut admitted.clone())?;
        let mut untried = all.clone();
        let mut player = Player::Left;
        while !(untried.left.is_empty() && untried.right.is_empty()) {
            if let Some(index) = untried[player].next() {
                let option = self.known.options[index];
                if self.as_good(player, option, value)? {
                    self.admit(option, &mut admitted[player])?;
                    value = self.values.simplify_common(&mut admitted.clone())?;
                    // The value has moved in `player`'s favour, so more of the opponent's options may count.
                    untried[player.opponent()] = all[player.opponent()].clone();
                }
            }
            player = player.opponent();
        }
        let facts = &mut self.known.facts[part as usize];
        facts.value = Some(value);
        for player in Player::BOTH {
            if let Some(stops) = Stops::of(value, player, self.values) {
                facts.sure_stops[player] = stops;
            }
        }
        Ok(value)
    }

    fn admit(&mut self, option: SplitOption, admitted: &mut Options) -> Result<(), Limit> {
        let value = self.value(option.part)?;
        let total = self.values.sum(value, option.rest)?;
        if !admitted.contains(&total) {
            admitted.push(total);
        }
        Ok(())
    }
}

// Listing.
impl<P: Copy + Eq + Hash> Proof<'_, '_, P> {
    /// Where `player`'s options in `part` are among all that are known.
    #[inline]
    fn options(&mut self, part: PartId, player: Player) -> Result<Range<usize>, Limit> {
        if self.known.listings[part as usize].options[player] == UNLISTED {
            self.list_options(part, player)?;
        }
        let Range { start, end } = self.known.listings[part as usize].options[player];
        Ok(start as usize..end as usize)
    }

    fn list_options(&mut self, part: PartId, player: Player) -> Result<(), Limit> {
        let first_summand = self.summands.len();
        let first_option = self.ranked.len();
        let spelling = self.known.listings[part as usize].part;
        self.rules.list_options(spelling, player, &mut self.summands, self.values)?;
        self.split_and_rank(first_summand, player)?;

        self.ranked[first_option..].sort_unstable_by_key(|&(rank, _)| rank);
        let count = self.ranked.len() - first_option;
        let options = &mut self.known.options;
        let start = options.len() as u32;
        options.extend(self.ranked.drain(first_option..).map(|(_, option)| option));
        self.known.listings[part as usize].options[player] = start..options.len() as u32;
        self.values.meter.hold(cost::LISTED_OPTION_BYTES.of(count));
        self.values.meter.spend_exactly(cost::LIST_OPTIONS.of(count))
    }

    /// Moves the options from `first_summand` on to `ranked`, with all but the largest part of each solved.
    #[inline]
    fn split_and_rank(&mut self, first_summand: usize, player: Player) -> Result<(), Limit> {
        let mut option = SplitOption::ZERO;
        for index in first_summand..self.summands.len() {
            let value = match self.summands[index] {
                Summand::Solved(value) => value,
                Summand::Part(spelling) => {
                    let mut smaller = self.known.id(spelling, self.rules, self.values.meter);
                    let size = |part| self.known.facts_of(part).map(|facts| facts.size);
                    if size(smaller) > size(option.part) {
                        core::mem::swap(&mut smaller, &mut option.part);
                    }
                    self.value(smaller)?
                }
                Summand::End => {
                    let guess = self.guess(option);
                    self.ranked.push((player.pick(-guess, guess), option));
                    option = SplitOption::ZERO;
                    continue;
                }
            };
            option.rest = self.values.sum(option.rest, value)?;
        }
        self.summands.truncate(first_summand);
        Ok(())
    }

    /// Left's likely lead in `option`.
    #[inline]
    fn guess(&self, option: SplitOption) -> i32 {
        let in_rest = Stops::of(option.rest, Player::Left, self.values).map_or(0, Stops::guess);
        let in_part = self.known.facts_of(option.part).map_or(0, |facts| facts.guess.into());
        in_rest + in_part
    }
}

// Comparing.
impl<P: Copy + Eq + Hash> Proof<'_, '_, P> {
    /// Whether `option` is at least as good as `target` for `player`.
    #[inline]
    fn as_good(
        &mut self,
        player: Player,
        option: SplitOption,
        mut target: Game,
    ) -> Result<bool, Limit> {
        let mut answer = self.as_good_without_play(player, option, target)?;
        if answer.is_none() && option.rest != Game::ZERO {
            target = self.values.difference(target, option.rest)?;
            answer = self.as_good_without_play(player, SplitOption::alone(option.part), target)?;
        }
        match answer {
            Some(answer) => Ok(answer),
            None => self.as_good_by_play(player, option.part, target),
        }
    }

    /// `None` if what is known does not settle it.
    fn as_good_without_play(
        &mut self,
        player: Player,
        SplitOption { part, rest }: SplitOption,
        target: Game,
    ) -> Result<Option<bool>, Limit> {
        let Some(facts) = self.known.facts_of(part) else {
            return self.values.as_good(player, rest, target).map(Some);
        };
        if let Some(added) = Stops::of(rest, player, self.values)
            && let Some(wanted) = Stops::of(target, player, self.values)
        {
            let StopBounds { low, high } = added.added_to(StopBounds {
                low: facts.sure_stops[player],
                high: facts.sure_stops[player.opponent()].for_opponent(),
            });
            let fails = (wanted.starting > high.starting) | (wanted.answering > high.answering);
            if fails | (wanted.starting < low.answering) {
                return Ok(Some(!fails));
            }
            if wanted.is_number() && facts.value.is_none() {
                return Ok(None);
            }
        }
        match facts.value {
            Some(value) => {
                let total = self.values.sum(value, rest)?;
                self.values.as_good(player, total, target).map(Some)
            }
            None if rest != Game::ZERO => Ok(None),
            None => Ok(self.known.verdict(player, part, target)),
        }
    }

    /// Plays the difference of `part` and `target`.
    fn as_good_by_play(
        &mut self,
        player: Player,
        part: PartId,
        target: Game,
    ) -> Result<bool, Limit> {
        let alone = SplitOption::alone(part);
        let target_stops = Stops::of(target, player, self.values);
        // Games against numbers are short, and what they show of the stops serves every later target.
        if let Some(wanted) = target_stops
            && !wanted.is_number()
        {
            for (side, rank) in [(player, wanted.answering), (player.opponent(), wanted.starting)] {
                let number = self.values.number(&number_short_of(rank, player))?;
                if self.as_good(side, alone, number)? != (side == player) {
                    return Ok(false);
                }
            }
            if let Some(answer) = self.as_good_without_play(player, alone, target)? {
                return Ok(answer);
            }
        }
        let is_as_good = !self.wins_starting(player.opponent(), alone, target)?;
        self.known.keep_verdict(player, part, target, target_stops, is_as_good, self.values.meter);
        Ok(is_as_good)
    }

    /// Whether `mover` has a winning first move in a part less `target`.
    #[inline]
    fn wins_starting(
        &mut self,
        mover: Player,
        alone: SplitOption,
        target: Game,
    ) -> Result<bool, Limit> {
        let target_options = self.values.moves(target, mover.opponent())?;
        for &target_option in &target_options {
            if self.as_good_without_play(mover, alone, target_option)? == Some(true) {
                return Ok(true);
            }
        }
        // A move in a number is the last resort. Any other move in the target is the cheapest to try.
        let target_is_number = self.values.height(target) == 0;
        let (tried_first, tried_last) =
            target_options.split_at(if target_is_number { 0 } else { target_options.len() });
        if self.as_good_as_any(mover, alone, tried_first)? {
            return Ok(true);
        }
        let options = self.options(alone.part, mover)?;
        let moves = options.len() + target_options.len();
        self.values.meter.spend_exactly(cost::PLAY_DIFFERENCE.of(moves))?;
        for index in options.clone() {
            if self.as_good_without_play(mover, self.known.options[index], target)? == Some(true) {
                return Ok(true);
            }
        }
        for index in options.clone() {
            if self.as_good(mover, self.known.options[index], target)? {
                // A move that won once is likely to win again.
                self.known.options[options.start..=index].rotate_right(1);
                return Ok(true);
            }
        }
        self.as_good_as_any(mover, alone, tried_last)
    }

    #[inline]
    fn as_good_as_any(
        &mut self,
        player: Player,
        option: SplitOption,
        targets: &[Game],
    ) -> Result<bool, Limit> {
        for &target in targets {
            if self.as_good(player, option, target)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
