//! The canonical forms of n·↑ + *m, both ways: from the value to its options, and back.
//!
//! With a number x added to every part of them, they are
//!
//! - `*m = {0, *, …, *(m−1) | 0, *, …, *(m−1)}`,
//! - `↑* = {0, * | 0}`,
//! - `n·↑ + *m = {0 | (n−1)·↑ + *(m xor 1)}` for every other n ≥ 1,
//!
//! and the negatives of these.

use super::cache::{ValueCache, Values};
use super::game::{Game, Options};
use super::up_star::UpStar;
use math::{Number, Player, Sides};
use smallvec::smallvec;

impl Values<'_> {
    /// Stores the options of `game`, which is a number plus ups and a nimber.
    #[cold]
    pub(super) fn expand_up_star(&mut self, game: Game) {
        let (number, up_star) =
            self.as_number_up_star(game).expect("every other value is stored with its options");
        let number = number.clone();
        let options = Sides::new(|player| self.up_star_options(&number, up_star, player));
        self.link(game, &options);
    }

    fn up_star_options(&mut self, number: &Number, up_star: UpStar, player: Player) -> Options {
        let mut number_plus = |infinitesimal| self.intern_up_star(number, infinitesimal);
        match (up_star.ups_for(player), up_star.nimber) {
            (0, nimber) => (0..nimber).map(|lower| number_plus(UpStar::star(lower))).collect(),
            (1, 1) => smallvec![number_plus(UpStar::ZERO), number_plus(UpStar::star(1))],
            (1.., _) => smallvec![number_plus(UpStar::ZERO)],
            (..0, nimber) => {
                let ups = up_star.ups - up_star.ups.signum();
                smallvec![number_plus(UpStar { ups, nimber: nimber ^ 1 })]
            }
        }
    }
}

impl ValueCache {
    /// The ups and the nimber that a canonical form adds to `number`, which is both its stops, if
    /// it has that shape.
    pub(super) fn recognise_up_star(
        &self,
        number: &Number,
        options: &Sides<Options>,
    ) -> Option<UpStar> {
        let nimbers = Sides::new(|player| self.count_first_nimbers(number, &options[player]));
        if nimbers.left == nimbers.right {
            return nimbers.left.map(UpStar::star);
        }
        // `player` is the one whom the ups favour.
        Player::BOTH.into_iter().find_map(|player| {
            let &[reply] = &options[player.opponent()][..] else { return None };
            let reply = self.up_star_beyond(number, reply)?;
            let fits = match nimbers[player]? {
                1 => reply.ups_for(player) >= 0,
                2 => reply == UpStar::ZERO,
                _ => false,
            };
            fits.then_some(reply.plus(UpStar { ups: player.pick(1, -1), nimber: 1 }))
        })
    }

    /// The m for which `options` are `number` plus each of 0, *, …, *(m−1), if there is one.
    fn count_first_nimbers(&self, number: &Number, options: &[Game]) -> Option<u32> {
        // Options are distinct, so m nimbers below *m are all of those below it.
        let count = options.len() as u32;
        let is_lower_nimber = |&option: &Game| {
            self.up_star_beyond(number, option)
                .is_some_and(|up_star| up_star.ups == 0 && up_star.nimber < count)
        };
        options.iter().all(is_lower_nimber).then_some(count)
    }

    /// `game` − `number`, if that is ups and a nimber.
    fn up_star_beyond(&self, number: &Number, game: Game) -> Option<UpStar> {
        let (own_number, up_star) = self.as_number_up_star(game)?;
        (own_number == number).then_some(up_star)
    }
}
