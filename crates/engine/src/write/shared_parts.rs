//! Large values, with a name for each part that occurs more than once: `G1 = …; G2 = …; …`.

use super::symbols;
use super::writer::{MOST_DEPTH, NoRoom, Writer, Written};
use math::{Map, Player};
use theory::Game;

/// How many times each part of a value is an option of another.
type UseCounts = Map<Game, u32>;

impl Writer<'_> {
    pub(super) fn game_with_shared_parts(&mut self, game: Game) -> Written {
        let mut uses = UseCounts::default();
        self.count_uses(game, &mut uses);
        self.define_parts(game, &mut uses)?;
        self.game(game)
    }

    /// Numbers, stars and plain switches are as short as a name.
    fn is_short(&self, game: Game) -> bool {
        self.store.values.as_number_up_star(game).is_some() || self.store.values.height(game) == 1
    }

    fn count_uses(&mut self, game: Game, uses: &mut UseCounts) {
        let count = uses.entry(game).or_insert(0);
        *count += 1;
        if *count > 1 || self.is_short(game) {
            return;
        }
        for player in Player::BOTH {
            for option in self.store.values().unsorted_options(game, player) {
                self.count_uses(option, uses);
            }
        }
    }

    /// Writes the definitions that `game` needs, and gives how deep its own braces will nest. A part
    /// gets a name if it is shared, or if it would nest too deep. Each is taken out of `uses`, so
    /// that it is defined only once.
    fn define_parts(&mut self, game: Game, uses: &mut UseCounts) -> Result<usize, NoRoom> {
        let Some(use_count) = uses.remove(&game) else { return Ok(1) };
        if self.is_short(game) {
            return Ok(1);
        }
        let mut depth = 1;
        for player in Player::BOTH {
            for option in self.store.options(game, player) {
                depth = depth.max(1 + self.define_parts(option, uses)?);
            }
        }
        if use_count == 1 && depth < MOST_DEPTH - 1 {
            return Ok(depth);
        }
        let number = self.part_numbers.len() + 1;
        self.part_name(number)?;
        self.symbol(&symbols::DEFINE_PART)?;
        self.game_in_full(game)?;
        self.put("; ")?;
        self.part_numbers.insert(game, number);
        Ok(1)
    }
}
