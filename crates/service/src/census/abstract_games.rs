//! Pools of games that no template spells: all that are born by a day, and random ones.

use math::{Limit, Player, Sides};
use std::collections::HashSet;
use theory::Game;
use thermograph::Store;

/// Each game born by `day`, with its birthday, the oldest first.
pub(super) fn born_by(day: usize, store: &mut Store) -> Result<Vec<(Game, usize)>, Limit> {
    let mut born = vec![(Game::ZERO, 0)];
    let mut seen = HashSet::from([Game::ZERO]);
    for today in 1..=day {
        // Dominated options change nothing, so only antichains are tried.
        let antichains = antichains(&born, store)?;
        for left in &antichains {
            for right in &antichains {
                let game = store.game(left, right)?;
                if seen.insert(game) {
                    born.push((game, today));
                }
            }
        }
    }
    Ok(born)
}

/// Every set of these games in which each is confused with each other.
fn antichains(born: &[(Game, usize)], store: &mut Store) -> Result<Vec<Vec<Game>>, Limit> {
    let mut antichains = vec![Vec::new()];
    for &(game, _) in born {
        for index in 0..antichains.len() {
            let mut is_confused_with_all = true;
            for &member in &antichains[index] {
                is_confused_with_all &= store.compare(member, game)?.is_none();
            }
            if is_confused_with_all {
                let mut larger = antichains[index].clone();
                larger.push(game);
                antichains.push(larger);
            }
        }
    }
    Ok(antichains)
}

/// Links hold seeds, so the games that one gives must never change, as a library's generator may.
/// This is a linear congruential generator.
pub(super) struct GameGenerator {
    state: u64,
}

impl GameGenerator {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    const INCREMENT: u64 = 1_442_695_040_888_963_407;

    pub(super) fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    fn number_below(&mut self, bound: u64) -> i64 {
        self.state = self.state.wrapping_mul(Self::MULTIPLIER).wrapping_add(Self::INCREMENT);
        (((self.state >> 32) * bound) >> 32) as i64
    }

    /// A game of at most `depth` moves, which starts from this `score`.
    pub(super) fn game(
        &mut self,
        depth: usize,
        score: i64,
        store: &mut Store,
    ) -> Result<Game, Limit> {
        if depth == 0 {
            return store.number(&score.into());
        }
        let options = Sides::try_new(|player| self.options(player, depth, score, store))?;
        store.game(&options.left, &options.right)
    }

    /// One or two options. A move changes the score by −1 to 6 in the mover's favour, and one in
    /// four ends the play early.
    fn options(
        &mut self,
        player: Player,
        depth: usize,
        score: i64,
        store: &mut Store,
    ) -> Result<Vec<Game>, Limit> {
        let count = 1 + self.number_below(2);
        let mut options = Vec::new();
        for _ in 0..count {
            let gain = self.number_below(8) - 1;
            let depth_left = if self.number_below(4) == 0 { 0 } else { depth - 1 };
            options.push(self.game(depth_left, score + player.pick(gain, -gain), store)?);
        }
        Ok(options)
    }
}
