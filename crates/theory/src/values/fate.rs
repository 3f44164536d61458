//! What becomes of each option of a form when it is simplified.

use super::{Game, Values};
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

fn fates(
    game: Game,
    player: Player,
    options: &[Game],
    values: &mut Values,
) -> Result<Vec<Fate>, Limit> {
    let canonical = values.unsorted_options(game, player);
    let fate = |(index, &option): (usize, &Game)| {
        values.meter.spend(cost::FIND_FATE.of(options.len()))?;
        if let Some(first) = options[..index].iter().position(|&other| other == option) {
            return Ok(Fate::Repeats(first));
        }
        if canonical.contains(&option) {
            return Ok(Fate::Kept);
        }
        let mut best = index;
        for (other, &rival) in options.iter().enumerate() {
            if rival != options[best] && values.as_good(player, rival, options[best])? {
                best = other;
            }
        }
        if best != index {
            return Ok(Fate::Dominated(best));
        }
        for reply in values.options(option, player.opponent()) {
            if values.as_good(player, game, reply)? {
                return Ok(Fate::Reverses(reply));
            }
        }
        Ok(Fate::Superseded)
    };
    options.iter().enumerate().map(fate).collect()
}

impl Values<'_> {
    pub fn fates(
        &mut self,
        game: Game,
        player: Player,
        options: &[Game],
    ) -> Result<Vec<Fate>, Limit> {
        fates(game, player, options, self)
    }
}
