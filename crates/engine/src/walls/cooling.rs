//! Cooling: a tax on every move.

use super::WallBuilder;
use crate::values::{Memo, Options};
use crate::{Game, Limit, Number, Player, Sides};

pub(crate) fn cool(
    game: Game,
    tax: &Number,
    memo: &mut Memo,
    walls: &mut WallBuilder,
) -> Result<Game, Limit> {
    if let Some(&known) = memo.get(&game) {
        return Ok(known);
    }
    let thermograph = walls.thermograph(game)?;
    if *tax > thermograph.temperature {
        return walls.values.number(&thermograph.mean);
    }
    let mut options = Sides::<Options>::default();
    for player in Player::BOTH {
        for option in walls.values.unsorted_options(game, player) {
            let cooled = cool(option, tax, memo, walls)?;
            options[player].push(walls.values.translated(cooled, &-player.gain(tax))?);
        }
    }
    let cooled = walls.values.simplify(&mut options)?;
    memo.insert(game, cooled);
    Ok(cooled)
}
