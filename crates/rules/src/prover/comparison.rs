//! Whether an option is as good as a value, by playing their difference.

use super::stops::{Stops, number_short_of};
use super::{Proof, Sum};
use core::hash::Hash;
use math::{Limit, Player, cost};
use theory::Game;

fn verdict_key(player: Player, part: u32, target: Game) -> u64 {
    (u64::from(part) << 32 | u64::from(target.index())) << 1 | player.pick(0, 1)
}

impl<K: Copy + Eq + Hash> Proof<'_, '_, K> {
    /// Whether `option` is at least as good as `target` for `player`.
    #[inline]
    pub(super) fn as_good(
        &mut self,
        player: Player,
        option: Sum,
        mut target: Game,
    ) -> Result<bool, Limit> {
        let mut answer = self.without_play(player, option, target)?;
        if answer.is_none() && option.rest != Game::ZERO {
            target = self.values.difference(target, option.rest)?;
            answer = self.without_play(player, Sum { rest: Game::ZERO, ..option }, target)?;
        }
        answer.map_or_else(|| self.by_play(player, option.part, target), Ok)
    }

    fn without_play(
        &mut self,
        player: Player,
        Sum { part, rest }: Sum,
        target: Game,
    ) -> Result<Option<bool>, Limit> {
        let Some(known) = self.known(part) else {
            return self.values.as_good(player, rest, target).map(Some);
        };
        if let [Some(added), Some(wanted)] =
            [rest, target].map(|it| Stops::of(it, player, self.values))
        {
            let [low, high] =
                added.added_to([known.sure[player], known.sure[player.opponent()].for_opponent()]);
            let fails = (wanted.starting > high.starting) | (wanted.answering > high.answering);
            if fails | (wanted.starting < low.answering) {
                return Ok(Some(!fails));
            }
            if wanted.is_number() && known.value.is_none() {
                return Ok(None);
            }
        }
        match known.value {
            Some(value) => {
                let total = self.values.sum(value, rest)?;
                self.values.as_good(player, total, target).map(Some)
            }
            None if rest != Game::ZERO => Ok(None),
            None => Ok(self.tables.verdicts.get(&verdict_key(player, part, target)).copied()),
        }
    }

    fn by_play(&mut self, player: Player, part: u32, target: Game) -> Result<bool, Limit> {
        let (alone, wanted) =
            (Sum { part, rest: Game::ZERO }, Stops::of(target, player, self.values));
        // Games against numbers are short, and what they show of the stops serves every later target.
        if let Some(wanted) = wanted.filter(|it| !it.is_number()) {
            for (who, rank) in [(player, wanted.answering), (player.opponent(), wanted.starting)] {
                let number = self.values.number(&number_short_of(rank, player))?;
                if self.as_good(who, alone, number)? != (who == player) {
                    return Ok(false);
                }
            }
            if let Some(answer) = self.without_play(player, alone, target)? {
                return Ok(answer);
            }
        }
        let holds = !self.wins_starting(player.opponent(), alone, target)?;
        if let Some(wanted) = wanted {
            let sure = &mut self.tables.known[part as usize].sure;
            if holds {
                let Stops { starting, answering } = &mut sure[player];
                (*starting, *answering) =
                    (wanted.starting.max(*starting), wanted.answering.max(*answering));
            } else {
                let starting = &mut sure[player.opponent()].starting;
                *starting = wanted.for_opponent().answering.max(*starting);
            }
        }
        if !wanted.is_some_and(Stops::is_number) {
            self.tables.verdicts.insert(verdict_key(player, part, target), holds);
            self.values.meter.hold(cost::hash_entry_bytes(size_of::<(u64, bool)>()));
        }
        Ok(holds)
    }

    /// Whether `mover` has a winning first move in a part less `target`.
    #[inline]
    fn wins_starting(&mut self, mover: Player, alone: Sum, target: Game) -> Result<bool, Limit> {
        let in_target = self.values.moves(target, mover.opponent())?;
        for &left_over in &in_target {
            if self.without_play(mover, alone, left_over)? == Some(true) {
                return Ok(true);
            }
        }
        // A move in a number is the last resort. Any other move in the target is the cheapest to try.
        let (first, last) =
            in_target.split_at(if self.values.height(target) == 0 { 0 } else { in_target.len() });
        if self.as_good_as_any(mover, alone, first)? {
            return Ok(true);
        }
        let options = self.options(alone.part, mover)?;
        self.values
            .meter
            .spend_exactly(cost::PLAY_DIFFERENCE.of(options.len() + in_target.len()))?;
        for index in options.clone() {
            if self.without_play(mover, self.tables.options[index], target)? == Some(true) {
                return Ok(true);
            }
        }
        for index in options.clone() {
            if self.as_good(mover, self.tables.options[index], target)? {
                // A move that won once is likely to win again.
                self.tables.options[options.start..=index].rotate_right(1);
                return Ok(true);
            }
        }
        self.as_good_as_any(mover, alone, last)
    }

    #[inline]
    fn as_good_as_any(
        &mut self,
        player: Player,
        option: Sum,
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
