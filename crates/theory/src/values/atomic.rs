//! Atomic weights: about how many ups an all-small game is worth.

use super::{Game, Memo, Options, UpStar, Values};
use core::cmp::Ordering;
use math::{Limit, Number, Player, Sides};

/// `None` if `game` is not all-small.
fn atomic_weight(game: Game, memo: &mut Memo, values: &mut Values) -> Result<Option<Game>, Limit> {
    if let Some((number, small)) = values.as_number_up_star(game) {
        let weight = number.is_zero().then(|| Number::from(i64::from(small.ups)));
        return weight.map(|weight| values.number(&weight)).transpose();
    }
    if let Some(&known) = memo.get(&game) {
        return Ok(Some(known));
    }
    let mut options = Sides::<Options>::default();
    for player in Player::BOTH {
        for option in values.unsorted_options(game, player) {
            let Some(weight) = atomic_weight(option, memo, values)? else { return Ok(None) };
            options[player].push(values.translated(weight, &player.gain(&(-2).into()))?);
        }
    }
    let mut weight = values.simplify(&mut options.clone())?;
    if values.as_number(weight).is_some_and(Number::is_integer) {
        weight = eccentric_weight(game, &options, values)?;
    }
    memo.insert(game, weight);
    Ok(Some(weight))
}

/// When several integers fit between the options, the comparison with a remote star decides.
fn eccentric_weight(
    game: Game,
    options: &Sides<Options>,
    values: &mut Values,
) -> Result<Game, Limit> {
    let remote_star =
        values.number_up_star(&Number::ZERO, UpStar::star(values.height(game) + 1))?;
    let loser = match values.compare(game, remote_star)? {
        Some(Ordering::Greater) => Player::Right,
        Some(Ordering::Less) => Player::Left,
        Some(Ordering::Equal) | None => return Ok(Game::ZERO),
    };
    let extreme = values.best_stop(&options[loser], loser).map(|cut| cut.next_integer(loser));
    values.number(&extreme.unwrap_or_default())
}

impl Values<'_> {
    pub fn atomic_weight(&mut self, game: Game) -> Result<Option<Game>, Limit> {
        atomic_weight(game, &mut Memo::default(), self)
    }
}
