//! The reduced canonical form: the simplest value that differs from a game by an infinitesimal.

use super::{Game, Memo, Options, Values};
use math::{Limit, Player, Sides, cost};

/// By the theorem of Grossman and Siegel, a hot game reduces as it canonicalises, with every
/// comparison blind to infinitesimals.
fn reduced(game: Game, memo: &mut Memo, values: &mut Values) -> Result<Game, Limit> {
    let stop = values.stop(game, Player::Left).clone();
    if stop == *values.stop(game, Player::Right) {
        return values.number(&stop);
    }
    if let Some(&known) = memo.get(&game) {
        return Ok(known);
    }
    let options = values.map_options(game, |values, _, option| reduced(option, memo, values))?;
    let mut kept = Sides::try_new(|player| essential(game, player, &options[player], values))?;
    let reduced = values.simplify(&mut kept)?;
    memo.insert(game, reduced);
    Ok(reduced)
}

/// What is left of `options` when those dominated or reversible up to an infinitesimal go.
fn essential(
    game: Game,
    player: Player,
    options: &[Game],
    values: &mut Values,
) -> Result<Options, Limit> {
    let nearly_as_good = |values: &mut Values, a, b| -> Result<bool, Limit> {
        values.meter.spend(cost::COMPARE_STOPS)?;
        let is_worse = |side| player.compare(values.stop(a, side), values.stop(b, side)).is_lt();
        if Player::BOTH.into_iter().any(is_worse) {
            return Ok(false);
        }
        let difference = values.difference(a, b)?;
        Ok(!player.gain(values.stop(difference, player.opponent())).is_negative())
    };
    let mut pending = Options::from_slice(options);
    let mut kept = Options::new();
    'options: while let Some(option) = pending.pop() {
        for reply in values.unsorted_options(option, player.opponent()) {
            if nearly_as_good(values, game, reply)? {
                pending.extend(values.unsorted_options(reply, player));
                continue 'options;
            }
        }
        let mut survivors = Options::new();
        for &rival in &kept {
            if nearly_as_good(values, rival, option)? {
                continue 'options;
            }
            if !nearly_as_good(values, option, rival)? {
                survivors.push(rival);
            }
        }
        survivors.push(option);
        kept = survivors;
    }
    Ok(kept)
}

impl Values<'_> {
    pub fn reduced(&mut self, game: Game) -> Result<Game, Limit> {
        reduced(game, &mut Memo::default(), self)
    }
}
