//! Functions of one game, each read off its canonical form.

use super::Value;
use super::function::Measure;
use crate::Store;
use alloc::vec::Vec;
use math::{Limit, Map, Player, Sides, cost};
use theory::{Construction, Game, Scaffold, Thermograph, Verdict};

impl Measure {
    /// `None` if `game` has no such measure.
    pub(super) fn of(self, game: Game, store: &mut Store) -> Result<Option<Value>, Limit> {
        let count = |count: usize| Value::Number((count as i64).into());
        let mut verdict = || Ok(construction(game, store)?.and_then(|it| it.verdict));
        Ok(Some(match self {
            Self::IsNumber => Value::Truth(store.as_number(game).is_some()),
            Self::IsHot => {
                Value::Truth(store.stop(game, Player::Left) > store.stop(game, Player::Right))
            }
            Self::IsSente(player) => Value::Truth(
                matches!(verdict()?, Some(Verdict::Sente(own)) if player.is_none_or(|it| it == own)),
            ),
            Self::IsGote => Value::Truth(verdict()? == Some(Verdict::Gote)),
            Self::IsAmbiguous => Value::Truth(matches!(verdict()?, Some(Verdict::Ambiguous(_)))),
            Self::Depth => count(depth(game, store)?),
            Self::Bends(player) => count(over_walls(game, player, store, |it| it.bends.len())?),
            Self::Handovers => count(over_walls(game, None, store, |wall| {
                wall.bends.iter().filter(|it| it.is_handover()).count()
            })?),
            Self::BestOption(player) => {
                let options = store.options(game, player).into_iter().rev();
                let stop = |option| store.stop(option, player.opponent());
                return Ok(options
                    .max_by(|&a, &b| player.compare(stop(a), stop(b)))
                    .map(Value::Game));
            }
        }))
    }
}

fn construction(game: Game, store: &mut Store) -> Result<Option<Construction>, Limit> {
    let options: Sides<Vec<Thermograph>> = Sides::try_new(|player| {
        let options = store.options(game, player).into_iter();
        options.map(|it| Ok((*store.thermograph(it)?).clone())).collect::<Result<_, Limit>>()
    })?;
    store.meter.spend(cost::WEIGH_MOVE.of(options.left.len() + options.right.len()))?;
    Ok(Construction::new(&*store.thermograph(game)?, Sides::new(|it| &options[it][..])))
}

fn over_walls(
    game: Game,
    player: Option<Player>,
    store: &mut Store,
    count: fn(&Scaffold) -> usize,
) -> Result<usize, Limit> {
    let Some(built) = construction(game, store)? else { return Ok(0) };
    let players = Player::BOTH.into_iter().filter(|&own| player.is_none_or(|it| it == own));
    Ok(players.map(|it| count(&built.scaffolds[it])).sum())
}

/// The most moves that can be made before a number is reached.
fn depth(game: Game, store: &mut Store) -> Result<usize, Limit> {
    let (mut level, mut depth) = (Map::from_iter([(game, ())]), 0);
    loop {
        let mut next = Map::default();
        for (game, player) in
            level.into_keys().flat_map(|it| Player::BOTH.map(|player| (it, player)))
        {
            let options = store.values().unsorted_options(game, player);
            store.meter.spend(cost::NEGATE.of(options.len()))?;
            next.extend(options.into_iter().map(|it| (it, ())));
        }
        if next.is_empty() {
            return Ok(depth);
        }
        (level, depth) = (next, depth + 1);
    }
}
