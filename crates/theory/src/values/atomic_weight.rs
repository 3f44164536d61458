//! Atomic weights: about how many ups an infinitesimal is worth.
//!
//! G has the weight W if G and W·↑ play alike in every sum that has a remote star. By the calculus of
//! *Winning Ways*, an all-small G has aw(G) = `{aw(Gᴸ) − 2 | aw(Gᴿ) + 2}` unless that is an integer.
//! In that *eccentric* case, it depends on how G compares with a remote star.
//!
//! Beside an all-small game, a number other than 0 inside G decides who wins just as N ups or downs
//! would, for any large N. So G has a weight exactly when the calculus, with ±N as the weight of each
//! such number, gives a result that does not depend on N.

use super::cache::Values;
use super::game::{Game, Memo, Options};
use super::up_star::UpStar;
use core::cmp::Ordering;
use math::{Limit, Map, Number, Player, Sides, cost};

/// A move changes a weight by at most 3. With N this many times the height, the weights near N, 0
/// and −N stay apart, so the calculus takes the same steps for every greater N.
const UPS_PER_MOVE: i64 = 8;

/// One run of the calculus.
struct Weighing {
    /// The N that stands for the weight of a number above 0.
    weight_of_number: Number,
    has_met_number: bool,
    known: Memo,
}

impl Weighing {
    fn new(weight_of_number: i64) -> Self {
        let weight_of_number = weight_of_number.into();
        Self { weight_of_number, has_met_number: false, known: Memo::default() }
    }
}

/// The atomic weights that have been asked for, and those of their options.
#[derive(Default)]
pub struct AllSmallWeights {
    /// `None` for a value that is not all small.
    known: Map<Game, Option<Game>>,
}

/// A taller value is not weighed, since its weight would take a deep recursion.
const TALLEST_WEIGHED: u32 = 128;

impl Values<'_> {
    /// The atomic weight of `game`, if it is all small and not very tall.
    pub fn all_small_weight(
        &mut self,
        game: Game,
        weights: &mut AllSmallWeights,
    ) -> Result<Option<Game>, Limit> {
        if !self.is_infinitesimal(game) {
            return Ok(None);
        }
        if let Some((_, up_star)) = self.as_number_up_star(game) {
            return self.number(&i64::from(up_star.ups).into()).map(Some);
        }
        if self.height(game) > TALLEST_WEIGHED {
            return Ok(None);
        }
        if let Some(&known) = weights.known.get(&game) {
            return Ok(known);
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in self.unsorted_options(game, player) {
                let Some(weight) = self.all_small_weight(option, weights)? else {
                    weights.known.insert(game, None);
                    return Ok(None);
                };
                options[player].push(weight);
            }
        }
        let weight = self.weight_from_options(game, options)?;
        self.meter.hold(cost::ENTRY_BYTES);
        weights.known.insert(game, Some(weight));
        Ok(Some(weight))
    }

    /// The atomic weight of `game`, or `None` if it has none.
    pub fn atomic_weight(&mut self, game: Game) -> Result<Option<Game>, Limit> {
        if !self.is_infinitesimal(game) {
            return Ok(None);
        }
        let many_ups = UPS_PER_MOVE * (i64::from(self.height(game)) + 1);
        let mut weighing = Weighing::new(many_ups);
        let weight = self.weigh(game, &mut weighing)?;
        if weighing.has_met_number
            && weight != self.weigh(game, &mut Weighing::new(2 * many_ups))?
        {
            return Ok(None);
        }
        Ok(Some(weight))
    }

    /// Whether both stops are 0.
    pub fn is_infinitesimal(&self, game: Game) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop(game, player).is_zero())
    }

    fn weigh(&mut self, game: Game, weighing: &mut Weighing) -> Result<Game, Limit> {
        if let Some((number, up_star)) = self.as_number_up_star(game) {
            let mut weight = Number::from(i64::from(up_star.ups));
            if !number.is_zero() {
                weighing.has_met_number = true;
                let leader = if number.is_positive() { Player::Left } else { Player::Right };
                weight = weight + leader.gain(&weighing.weight_of_number);
            }
            return self.number(&weight);
        }
        if let Some(&known) = weighing.known.get(&game) {
            return Ok(known);
        }
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for option in self.unsorted_options(game, player) {
                options[player].push(self.weigh(option, weighing)?);
            }
        }
        let weight = self.weight_from_options(game, options)?;
        weighing.known.insert(game, weight);
        Ok(weight)
    }

    /// One step of the calculus, given the `weights` of the options of `game`.
    fn weight_from_options(
        &mut self,
        game: Game,
        mut weights: Sides<Options>,
    ) -> Result<Game, Limit> {
        for player in Player::BOTH {
            for weight in &mut weights[player] {
                *weight = self.translated(*weight, &player.gain(&Number::from(-2)))?;
            }
        }
        let weight = self.simplify(&mut weights.clone())?;
        if self.as_number(weight).is_some_and(Number::is_integer) {
            return self.eccentric_weight(game, &weights);
        }
        Ok(weight)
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
