//! Atomic weights: about how many ups an all-small game is worth.
//!
//! By the atomic weight calculus of *Winning Ways*, aw(G) = `{aw(Gᴸ) − 2 | aw(Gᴿ) + 2}` unless that
//! is an integer. In that *eccentric* case, it depends on how G compares with a remote star.

use super::cache::Values;
use super::game::{Game, Memo, Options};
use super::up_star::UpStar;
use core::cmp::Ordering;
use math::{Limit, Number, Player, Sides};

impl Values<'_> {
    /// The atomic weight of `game`, or `None` if it is not all-small.
    pub fn atomic_weight(&mut self, game: Game) -> Result<Option<Game>, Limit> {
        self.atomic_weight_with(game, &mut Memo::default())
    }

    fn atomic_weight_with(&mut self, game: Game, memo: &mut Memo) -> Result<Option<Game>, Limit> {
        if let Some((number, up_star)) = self.as_number_up_star(game) {
            if !number.is_zero() {
                return Ok(None);
            }
            return self.number(&i64::from(up_star.ups).into()).map(Some);
        }
        if let Some(&known) = memo.get(&game) {
            return Ok(Some(known));
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in self.unsorted_options(game, player) {
                let Some(weight) = self.atomic_weight_with(option, memo)? else { return Ok(None) };
                options[player].push(self.translated(weight, &player.gain(&Number::from(-2)))?);
            }
        }
        let mut weight = self.simplify(&mut options.clone())?;
        if self.as_number(weight).is_some_and(Number::is_integer) {
            weight = self.eccentric_weight(game, &options)?;
        }
        memo.insert(game, weight);
        Ok(Some(weight))
    }

    /// Of the integers that fit between the `options`, the greatest if `game` is above a remote
    /// star, and the least if it is below one. If it is confused with one, the weight is 0.
    fn eccentric_weight(&mut self, game: Game, options: &Sides<Options>) -> Result<Game, Limit> {
        let remote_star =
            self.number_up_star(&Number::ZERO, UpStar::star(self.height(game) + 1))?;
        let loser = match self.compare(game, remote_star)? {
            Some(Ordering::Greater) => Player::Right,
            Some(Ordering::Less) => Player::Left,
            Some(Ordering::Equal) | None => return Ok(Game::ZERO),
        };
        let bound = self.best_stop(&options[loser], loser);
        let bound = bound.expect("both players can move in a value that is not a number");
        self.number(&bound.next_integer(loser))
    }
}
