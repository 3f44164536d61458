//! Atomic weights: about how many ups an all-small game is worth.

use super::{Game, Options, Small, Store};
use crate::{Limit, Map, Number, Player, Sides};
use core::cmp::Ordering;

impl Store {
    /// The atomic weight of `game`, or `None` if it is not all-small.
    pub fn atomic_weight(&mut self, game: Game) -> Result<Option<Game>, Limit> {
        self.weigh(game, &mut Map::default())
    }

    fn weigh(&mut self, game: Game, memo: &mut Map<Game, Game>) -> Result<Option<Game>, Limit> {
        if let Some((number, small)) = self.as_number_up_star(game) {
            let weight = number.is_zero().then(|| Number::from(i64::from(small.ups)));
            return weight.map(|weight| self.number(&weight)).transpose();
        }
        if let Some(&known) = memo.get(&game) {
            return Ok(Some(known));
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in self.unsorted_options(game, player) {
                let Some(weight) = self.weigh(option, memo)? else { return Ok(None) };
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

    /// When several integers fit between the options, the comparison with a remote star decides.
    fn eccentric_weight(&mut self, game: Game, options: &Sides<Options>) -> Result<Game, Limit> {
        let remote_star = self.number_up_star(&Number::ZERO, Small::star(self.height(game) + 1))?;
        let loser = match self.compare(game, remote_star)? {
            Some(Ordering::Greater) => Player::Right,
            Some(Ordering::Less) => Player::Left,
            _ => return Ok(Game::ZERO),
        };
        let extreme = self.best_stop(&options[loser], loser).map(|cut| cut.next_integer(loser));
        self.number(&extreme.unwrap_or_default())
    }
}
