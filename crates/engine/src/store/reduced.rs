//! The reduced canonical form: the simplest value that differs from a game by an infinitesimal.

use super::{Game, Options, Store};
use crate::{Limit, Map, Player, Sides};

impl Store {
    /// The reduced canonical form of `game`.
    pub fn reduced(&mut self, game: Game) -> Result<Game, Limit> {
        self.reduce(game, &mut Map::default())
    }

    /// By the theorem of Grossman and Siegel, a hot game reduces as it canonicalises, with every
    /// comparison blind to infinitesimals.
    fn reduce(&mut self, game: Game, memo: &mut Map<Game, Game>) -> Result<Game, Limit> {
        let stop = self.stop(game, Player::Left).clone();
        if stop == *self.stop(game, Player::Right) {
            return self.number(&stop);
        }
        if let Some(&known) = memo.get(&game) {
            return Ok(known);
        }
        let options = self.map_options(game, |store, _, option| store.reduce(option, memo))?;
        let mut kept = Sides::try_new(|player| self.essential(game, player, &options[player]))?;
        let reduced = self.simplify(&mut kept)?;
        memo.insert(game, reduced);
        Ok(reduced)
    }

    /// What is left of `options` when those dominated or reversible up to an infinitesimal go.
    fn essential(
        &mut self,
        game: Game,
        player: Player,
        options: &[Game],
    ) -> Result<Options, Limit> {
        let mut pending = Options::from_slice(options);
        let mut kept = Options::new();
        'options: while let Some(option) = pending.pop() {
            for reply in self.unsorted_options(option, player.opponent()) {
                if self.nearly_as_good(player, game, reply)? {
                    pending.extend(self.unsorted_options(reply, player));
                    continue 'options;
                }
            }
            let mut survivors = Options::new();
            for &rival in &kept {
                if self.nearly_as_good(player, rival, option)? {
                    continue 'options;
                }
                if !self.nearly_as_good(player, option, rival)? {
                    survivors.push(rival);
                }
            }
            survivors.push(option);
            kept = survivors;
        }
        Ok(kept)
    }

    fn nearly_as_good(&mut self, player: Player, a: Game, b: Game) -> Result<bool, Limit> {
        self.spend(8)?;
        let is_worse = |side| player.compare(self.stop(a, side), self.stop(b, side)).is_lt();
        if Player::BOTH.into_iter().any(is_worse) {
            return Ok(false);
        }
        let difference = self.difference(a, b)?;
        Ok(!player.gain(self.stop(difference, player.opponent())).is_negative())
    }
}
