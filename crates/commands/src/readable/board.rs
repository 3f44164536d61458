//! The regions of a sum, and how it is played.

use super::facts::{Facts, joined};
use super::numbers;
use api::{Board, Playout, Region};
use math::Player;
use present::Wording;
use present::words::{self, names};

pub(crate) fn board(board: &Board) -> Facts {
    let mut facts = Facts::default();
    for (number, region) in (1..).zip(&board.regions) {
        facts.add(format!("Region {number}"), describe_region(region));
    }
    if let Some(komaster) = board.komaster() {
        facts.add("Komaster", komaster);
    }
    facts.add("Mean", numbers::range(board.accounts().map(|account| &account.mean)));
    match &board.solution {
        Ok(solution) => {
            facts.add("Temperature", numbers::temperature(&solution.thermograph.temperature))
        }
        Err(obstacle) => facts.add("No walls", words::no_solution(obstacle)),
    }
    for first in Player::BOTH {
        add_first_player(&mut facts, board, first);
    }
    facts
}

fn describe_region(region: &Region) -> String {
    let thermograph = &region.thermograph;
    let mean = numbers::range(thermograph.edges().map(|edge| &edge.mean));
    let temperature = if thermograph.is_exact() {
        numbers::temperature(&thermograph.temperature)
    } else {
        "not known".into()
    };
    let figures = format!("{}: mean {mean}, temperature {temperature}", region.label);
    match region.verdict {
        Some(verdict) => format!("{figures}, {}", names::verdict(verdict, Wording::TEXTBOOK)),
        None => figures,
    }
}

fn add_first_player(facts: &mut Facts, board: &Board, first: Player) {
    let exact = board.stop(first).map(|stop| format!("exactly {stop}"));
    facts.add(format!("{first} first"), exact.as_deref().unwrap_or("no exact result"));
    if !board.summary.needs_komaster {
        let bounds = board.bounds(first);
        facts.add("  Bounds", format!("{} to {}", bounds.from, bounds.to));
    }
    if board.high_account.is_none() {
        facts.add("  Estimate", &board.account.estimate[first]);
    }
    let Ok(solution) = &board.solution else {
        if let Some(best) = board.best_move(first) {
            facts.add("  Best move", format!("in region {}, to {}", best.region + 1, best.to));
        }
        return;
    };
    if let Some(playouts) = &solution.playouts {
        for playout in &playouts[first] {
            facts
                .add(format!("  {}", names::strategy(playout.strategy)), describe_playout(playout));
        }
    }
}

fn describe_playout(playout: &Playout) -> String {
    let result = &playout.result;
    let mut numbered_moves = (1..).zip(&playout.moves);
    let first_mistake =
        numbered_moves.find(|(_, played)| played.loss.is_positive() || played.gives_up_win);
    match first_mistake {
        Some((number, played)) if played.loss.is_zero() => {
            format!("{result}, but losing the game at move {number}")
        }
        Some((number, played)) => {
            format!("{result}, first losing {} at move {number}", played.loss)
        }
        None if playout.moves.is_empty() => result.to_string(),
        None => {
            let regions = playout.moves.iter().map(|played| (played.region + 1).to_string());
            format!("{result}, by moves in regions {}", joined(regions, " "))
        }
    }
}
