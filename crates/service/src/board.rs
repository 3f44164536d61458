//! A sum of regions: the account, the exact result, and how rules of thumb fare.

use crate::focus::listed_moves;
use crate::study::Study;
use crate::{BRIEF_EFFORT, LEAST_EFFORT, SHORT_LABEL, WHOLE_BUDGET, stops, walls};
use api::{Board, Copies, Playout, Region, Solution, Step};
use math::{Error, ErrorKind, Limit, Number, Player, Sides};
use theory::{Account, Game, Strategy, Turn};
use thermograph::Store;

const MOST_COPIES: usize = 64;

const NO_SEARCH_WITH_GO: &str =
    "Go regions are solved one at a time, so their sum has no exact result.";

const NO_SEARCH_WITH_KO: &str =
    "With a ko, the exact result depends on the ko threats, which the board does not show.";

pub(crate) fn report(study: &mut Study, insist: bool) -> Result<Board, Error> {
    let values = (!study.has_ko()).then(|| study.regions_in_reach()).transpose()?;
    let mut regions = Vec::new();
    for (form, text) in study.position.terms()? {
        let (moves, _) = listed_moves(study, form)?;
        regions.push(Region {
            text,
            label: study.label(form),
            thermograph: study.thermograph(form)?,
            verdict: walls::construction(study, form, &moves)?.and_then(|it| it.verdict),
            ko: crate::ko::of(study, form)?,
            diagram: study.position.diagram(form).cloned(),
        });
    }
    let value = study.value_within(study.position.root(), LEAST_EFFORT)?;
    let edges = |edge: usize| regions.iter().map(move |region| region.thermograph.edges()[edge]);
    let (account, mut stops) = (Account::new(edges(0)), None);
    let (solution, over_budget) = match values {
        Some(None) => {
            let thermograph = study.thermograph(study.position.root())?;
            (Ok(Solution { thermograph, playouts: None }), false)
        }
        Some(Some(values)) => {
            let has_walls = study
                .store
                .attempt(2 * BRIEF_EFFORT, |it| Ok(it.sum_thermograph(&values)?))?
                .is_some();
            let effort = if insist { WHOLE_BUDGET * 9 / 10 } else { 3 * BRIEF_EFFORT };
            stops = (!has_walls)
                .then(|| stops::search(study, &values, account.bounds.clone(), effort))
                .transpose()?;
            solve(study, &values, insist)?
        }
        None if study.position.has_go() => (Err(NO_SEARCH_WITH_GO.into()), false),
        None => (Err(NO_SEARCH_WITH_KO.into()), false),
    };
    let has_band = regions.iter().any(|region| !region.thermograph.is_exact());
    Ok(Board {
        summary: crate::summary::new(study, value)?,
        definitions: study.position.definitions(),
        account,
        stops: stops.filter(|_| solution.is_err()),
        high_account: has_band.then(|| Account::new(edges(1))),
        regions,
        solution,
        over_budget,
    })
}

/// The solution or why there is none, and whether a larger budget might give what it lacks.
fn solve(
    study: &mut Study,
    values: &[Game],
    insist: bool,
) -> Result<(Result<Solution, String>, bool), Error> {
    let effort = if insist { WHOLE_BUDGET } else { 2 * BRIEF_EFFORT };
    let mut obstacle = Limit::Work;
    let thermograph = study.store.attempt(effort, |store| {
        Ok(store.sum_thermograph(values).inspect_err(|&limit| obstacle = limit)?)
    })?;
    let solution = match thermograph {
        Some(thermograph) => {
            let play = |store: &mut Store| {
                Sides::try_new(|first| playouts(values, first, store)).inspect_err(|error| {
                    if let ErrorKind::Limit(limit) = error.kind() {
                        obstacle = limit;
                    }
                })
            };
            Ok(Solution { thermograph, playouts: study.store.attempt(effort, play)? })
        }
        None => Err(obstacle.to_string()),
    };
    let is_whole = solution.as_ref().is_ok_and(|solution| solution.playouts.is_some());
    Ok((solution, !is_whole && obstacle.is_budget()))
}

fn playouts(regions: &[Game], first: Player, store: &mut Store) -> Result<Vec<Playout>, Error> {
    let best = store.sum_stop(regions, first)?;
    let playout = |strategy| {
        let turns = store.play_out(regions, first, strategy)?;
        let lost: Number = turns.iter().map(|turn| turn.player.gain(&turn.loss)).sum();
        let step = |Turn { player, played, loss, gives_up_win, .. }: Turn| Step {
            player,
            region: played.region,
            to: store.label(played.to, SHORT_LABEL),
            loss,
            gives_up_win,
            action: None,
        };
        Ok(Playout { strategy, steps: turns.into_iter().map(step).collect(), result: &best - lost })
    };
    Strategy::ALL.iter().copied().map(playout).collect()
}

pub(crate) fn copies(study: &mut Study, region: usize) -> Result<Copies, Error> {
    let terms = study.position.terms()?;
    let form = terms.get(region).or(terms.last()).map_or(study.position.root(), |term| term.0);
    let game = study.value(form)?;
    let one = study.store.thermograph(game)?;
    let mut excess = Vec::new();
    let finished = study.store.attempt(WHOLE_BUDGET / 4, |store| {
        for count in 1..=MOST_COPIES {
            let sum = store.sum_thermograph(&vec![game; count])?;
            excess.push(Sides::new(|player| sum.stop(player) - &sum.mean));
        }
        Ok(())
    })?;
    let label = study.label(form);
    Ok(Copies { label, temperature: one.temperature.clone(), excess, complete: finished.is_some() })
}
