//! The stops of a board whose walls are out of reach.

use crate::effort::LEAST_EFFORT;
use crate::label_lengths::SHORT_LABEL;
use crate::workspace::Workspace;
use api::{PartialResult, PlayedMove, Progress, Stop};
use diagnostics::Error;
use math::{Interval, Number, Player, Sides};
use theory::Game;
use thermograph::Store;

/// Narrows the `bounds` on each first player's result, as far as `effort` goes.
pub(crate) fn search_stops(
    workspace: &mut Workspace,
    regions: &[Game],
    mut bounds: Sides<Interval>,
    effort: u32,
) -> Result<Sides<Stop>, Error> {
    let mut best_moves = Sides::<Option<PlayedMove>>::default();
    workspace.attempt(effort, |workspace| {
        narrow(workspace, regions, &mut bounds, effort)?;
        for first in Player::BOTH {
            if bounds[first].from == bounds[first].to {
                best_moves[first] = best_move(&mut workspace.store, regions, first)?;
            }
        }
        Ok(())
    })?;
    Ok(Sides::new(|first| Stop { bounds: bounds[first].clone(), best: best_moves[first].take() }))
}

/// The four ends take turns with a growing allowance, so that a hard one does not starve the others.
fn narrow(
    workspace: &mut Workspace,
    regions: &[Game],
    bounds: &mut Sides<Interval>,
    effort: u32,
) -> Result<(), Error> {
    let mut allowance = LEAST_EFFORT;
    // The allowance doubles, so the last one to be tried is the first that passes `effort`.
    while allowance <= 2 * effort && (is_open(&bounds.left) || is_open(&bounds.right)) {
        let before = bounds.clone();
        for first in Player::BOTH {
            // Each player would like one end of the interval to be the result.
            for favoured in Player::BOTH {
                let narrowed = workspace.store.attempt(allowance, |store| {
                    Ok(store.narrow_sum_stop(regions, first, Some(favoured))?)
                })?;
                if let Some(narrowed) = narrowed {
                    bounds[first] = narrowed;
                }
            }
        }
        if *bounds == before {
            allowance *= 2;
        } else if let Some(listener) = &workspace.listener {
            listener(Progress::Partial(PartialResult::Stops(Box::new(bounds.clone()))));
        }
    }
    Ok(())
}

fn is_open(bounds: &Interval) -> bool {
    bounds.from < bounds.to
}

fn best_move(
    store: &mut Store,
    regions: &[Game],
    player: Player,
) -> Result<Option<PlayedMove>, Error> {
    let Some(played) = store.best_move(regions, player)? else { return Ok(None) };
    Ok(Some(PlayedMove {
        player,
        region: played.region,
        to: store.label(played.to, SHORT_LABEL),
        loss: Number::ZERO,
        gives_up_win: false,
        action: None,
    }))
}
