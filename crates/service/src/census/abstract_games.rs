//! Pools of games that no template spells: all that are born by a day, and random ones.

use math::{Limit, Player, Sides};
use std::collections::HashSet;
use theory::Game;
use thermograph::Store;

/// Each game born by `day`, with its birthday, the oldest first.
pub(super) fn born_by(day: usize, store: &mut Store) -> Result<Vec<(Game, usize)>, Limit> {
    let (mut born, mut seen) = (vec![(Game::ZERO, 0)], HashSet::from([Game::ZERO]));
    for today in 1..=day {
        // Dominated options change nothing, so only antichains are tried.
        let mut antichains = vec![Vec::new()];
        for &(game, _) in &born {
            for index in 0..antichains.len() {
                let mut orders = antichains[index].iter().map(|&it| store.compare(it, game));
                if orders.try_fold(true, |all, it| Ok::<_, Limit>(all && it?.is_none()))? {
                    antichains.push([&antichains[index][..], &[game]].concat());
                }
            }
        }
        for (left, right) in
            antichains.iter().flat_map(|left| antichains.iter().map(move |it| (left, it)))
        {
            let game = store.game(left, right)?;
            born.extend(seen.insert(game).then_some((game, today)));
        }
    }
    Ok(born)
}

/// Links hold seeds, so the games that one gives must never change, as a library's generator may.
pub(super) struct Dice(pub(super) u64);

impl Dice {
    fn below(&mut self, bound: u64) -> i64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound) >> 32) as i64
    }

    /// One or two options a side. A move changes the score by −1 to 6 in the mover's favour, and
    /// one in four ends the play early.
    pub(super) fn game(
        &mut self,
        depth: usize,
        score: i64,
        store: &mut Store,
    ) -> Result<Game, Limit> {
        if depth == 0 {
            return store.number(&score.into());
        }
        let options: Sides<Vec<_>> = Sides::try_new(|player: Player| {
            let count = 1 + self.below(2);
            let option = |_| {
                let score = score + player.pick(1, -1) * (self.below(8) - 1);
                let depth = if self.below(4) == 0 { 0 } else { depth - 1 };
                self.game(depth, score, store)
            };
            (0..count).map(option).collect::<Result<_, _>>()
        })?;
        store.game(&options.left, &options.right)
    }
}
