//! The reduced canonical form: the simplest value that differs from a game by an infinitesimal.
//!
//! By the theorem of Grossman and Siegel, a hot game reduces as it canonicalises, with every
//! comparison blind to infinitesimals. Any other game reduces to its stop.

use super::cache::Values;
use super::game::{Game, Memo, Options};
use math::{Limit, Player, Sides, cost};

impl Values<'_> {
    /// The reduced canonical form of `game`.
    pub fn reduced(&mut self, game: Game) -> Result<Game, Limit> {
        self.reduced_with(game, &mut Memo::default())
    }

    fn reduced_with(&mut self, game: Game, memo: &mut Memo) -> Result<Game, Limit> {
        let stop = self.stop(game, Player::Left).clone();
        if stop == *self.stop(game, Player::Right) {
            return self.number(&stop);
        }
        if let Some(&known) = memo.get(&game) {
            return Ok(known);
        }
        let options = self.map_options(game, |values, option| values.reduced_with(option, memo))?;
        let mut kept =
            Sides::try_new(|player| self.essential_options(game, player, &options[player]))?;
        let reduced = self.simplify(&mut kept)?;
        memo.insert(game, reduced);
        Ok(reduced)
    }

    /// What is left of `options` when those dominated or reversible up to an infinitesimal go.
    fn essential_options(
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

    /// Whether `game` is as good as `other` for `player`, but for an infinitesimal. It is when the
    /// opponent gains nothing by starting in their difference.
    fn nearly_as_good(&mut self, player: Player, game: Game, other: Game) -> Result<bool, Limit> {
        self.meter.spend(cost::COMPARE_STOPS)?;
        for starter in Player::BOTH {
            if player.compare(self.stop(game, starter), self.stop(other, starter)).is_lt() {
                return Ok(false);
            }
        }
        let difference = self.difference(game, other)?;
        Ok(!player.gain(self.stop(difference, player.opponent())).is_negative())
    }
}
