//! The stops of a board whose walls are out of reach.

use crate::study::Study;
use crate::{LEAST_EFFORT, SHORT_LABEL, Step};
use api::Stop;
use math::{Error, Interval, Number, Player, Sides};
use theory::Game;

/// Narrows the `bounds` for `effort`. The four ends take turns with a growing allowance, so that a
/// hard one does not starve the others.
pub(crate) fn search(
    study: &mut Study,
    regions: &[Game],
    mut bounds: Sides<Interval>,
    effort: u32,
) -> Result<Sides<Stop>, Error> {
    let mut best = Sides::<Option<Step>>::default();
    study.attempt(effort, |study| {
        let mut allowance = LEAST_EFFORT;
        while allowance <= 2 * effort
            && Player::BOTH.iter().any(|&it| bounds[it].from < bounds[it].to)
        {
            let before = bounds.clone();
            for (player, end) in
                Player::BOTH.into_iter().flat_map(|it| Player::BOTH.map(|end| (it, end)))
            {
                let narrowed = study.store.attempt(allowance, |it| {
                    Ok(it.narrow_sum_stop(regions, player, Some(end))?)
                })?;
                narrowed.into_iter().for_each(|it| bounds[player] = it);
            }
            match bounds == before {
                true => allowance *= 2,
                false => study.stops_watcher.iter().for_each(|watcher| watcher(&bounds)),
            }
        }
        for player in Player::BOTH.into_iter().filter(|&it| bounds[it].from == bounds[it].to) {
            best[player] = study.store.best_move(regions, player)?.map(|played| Step {
                player,
                region: played.region,
                to: study.store.label(played.to, SHORT_LABEL),
                loss: Number::ZERO,
                gives_up_win: false,
                action: None,
            });
        }
        Ok(())
    })?;
    Ok(Sides::new(|player| Stop { bounds: bounds[player].clone(), best: best[player].take() }))
}
