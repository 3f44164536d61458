//! Cooling: a tax on every move.

use super::WallBuilder;
use crate::values::Options;
use crate::{Game, Limit, Map, Number, Player, Sides};

pub(crate) fn cool(
    game: Game,
    tax: &Number,
    memo: &mut Map<Game, Game>,
    walls: &mut WallBuilder,
) -> Result<Game, Limit> {
    if let Some(&known) = memo.get(&game) {
        return Ok(known);
    }
    let (thermograph, meter) = (walls.thermograph(game)?, walls.meter);
    if *tax > thermograph.temperature {
        return walls.values.number(&thermograph.mean, meter);
    }
    let mut options = Sides::<Options>::default();
    for player in Player::BOTH {
        for option in walls.values.unsorted_options(game, player, meter) {
            let cooled = cool(option, tax, memo, walls)?;
            options[player].push(walls.values.translated(cooled, &-player.gain(tax), meter)?);
        }
    }
    let cooled = walls.values.simplify(&mut options, meter)?;
    memo.insert(game, cooled);
    Ok(cooled)
}
