//! Large values, with a name for each part that occurs more than once.

use super::{DEEPEST, Writer, Written};
use alloc::format;
use math::{Map, Player};
use theory::Game;

impl Writer<'_> {
    pub(super) fn named(&mut self, game: Game) -> Written {
        let mut uses = Map::default();
        self.count_uses(game, &mut uses);
        self.define_parts(game, &mut uses)?;
        self.game(game)
    }

    /// Numbers, stars and plain switches are as short as a name.
    fn is_short(&self, game: Game) -> bool {
        self.store.values.as_number_up_star(game).is_some() || self.store.values.height(game) == 1
    }

    fn count_uses(&mut self, game: Game, uses: &mut Map<Game, u32>) {
        let count = uses.entry(game).or_insert(0);
        *count += 1;
        if *count == 1 && !self.is_short(game) {
            for player in Player::BOTH {
                for option in self.store.values().unsorted_options(game, player) {
                    self.count_uses(option, uses);
                }
            }
        }
    }

    /// Writes the definitions that `game` needs, and gives how deep its own braces will nest.
    fn define_parts(
        &mut self,
        game: Game,
        uses: &mut Map<Game, u32>,
    ) -> Result<usize, super::Full> {
        let Some(count) = uses.remove(&game).filter(|_| !self.is_short(game)) else { return Ok(1) };
        let mut depth = 1;
        for player in Player::BOTH {
            for option in self.store.options(game, player) {
                depth = depth.max(1 + self.define_parts(option, uses)?);
            }
        }
        if count == 1 && depth < DEEPEST - 1 {
            return Ok(depth);
        }
        let index = self.names.len() + 1;
        self.put(&format!("G{index}"))?;
        self.spell([" = ", " = ", " = ", " := "])?;
        self.options(game)?;
        self.put("; ")?;
        self.names.insert(game, index);
        Ok(1)
    }
}
