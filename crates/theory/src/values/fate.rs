//! What becomes of each option of a form when it is simplified.

use super::cache::Values;
use super::game::Game;
use alloc::vec::Vec;
use math::{Limit, Player, cost};

/// What simplifying to canonical form does to an option. Other options are given by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It stays.
    Kept,
    /// An earlier option has the same value.
    Repeats(usize),
    /// Another option is better.
    Dominated(usize),
    /// It reverses out through this reply.
    Reverses(Game),
    /// An option that comes in when another reverses out is better.
    Superseded,
}

impl Values<'_> {
    /// The fate of each of `player`'s `options`, in a form whose value is `game`.
    pub fn fates(
        &mut self,
        game: Game,
        player: Player,
        options: &[Game],
    ) -> Result<Vec<Fate>, Limit> {
        let canonical = self.unsorted_options(game, player);
        let mut fates = Vec::with_capacity(options.len());
        for (index, &option) in options.iter().enumerate() {
            self.meter.spend(cost::FIND_FATE.of(options.len()))?;
            let earlier = options[..index].iter().position(|&other| other == option);
            fates.push(if let Some(first) = earlier {
                Fate::Repeats(first)
            } else if canonical.contains(&option) {
                Fate::Kept
            } else if let Some(best) = self.dominating_option(player, options, index)? {
                Fate::Dominated(best)
            } else {
                self.fate_of_undominated(game, player, option)?
            });
        }
        Ok(fates)
    }

    /// An option that is better than the one at `index`, and that no later one is better than.
    fn dominating_option(
        &mut self,
        player: Player,
        options: &[Game],
        index: usize,
    ) -> Result<Option<usize>, Limit> {
        let mut best = index;
        for (rival_index, &rival) in options.iter().enumerate() {
            if rival != options[best] && self.as_good(player, rival, options[best])? {
                best = rival_index;
            }
        }
        Ok((best != index).then_some(best))
    }

    /// Why an `option` that no other dominates is still not a canonical option of `game`.
    fn fate_of_undominated(
        &mut self,
        game: Game,
        player: Player,
        option: Game,
    ) -> Result<Fate, Limit> {
        for reply in self.options(option, player.opponent()) {
            if self.as_good(player, game, reply)? {
                return Ok(Fate::Reverses(reply));
            }
        }
        Ok(Fate::Superseded)
    }
}
