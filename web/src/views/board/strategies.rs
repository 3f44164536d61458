//! Best play move by move, beside what two rules of thumb get.

use super::played_moves::move_list;
use crate::app::{App, Job, Status};
use crate::ui::{
    block, disclosure, live, maybe, muted, note, raise_budget, row, span, stack, stat, text,
};
use api::{Board, Playout};
use leptos::prelude::*;
use math::Player;
use present::Wording;
use present::words::{self, Sentence};
use theory::Strategy;

pub fn fold(app: App, job: Job<Board>) -> AnyView {
    disclosure("plans", "Best play, and two rules of thumb", move || content(app, job))
}

fn content(app: App, job: Job<Board>) -> AnyView {
    let wording = app.wording();
    let first = app.part(|link| link.first);
    let columns = maybe(move || {
        let board = job.report.get()?;
        let playouts = board.solution.as_ref().ok().and_then(|solution| solution.playouts.as_ref());
        let Some(playouts) = playouts else { return Some(why_no_playouts(&board, job.status)) };
        Some(block("thirds", playouts[first.get()].iter().map(|playout| column(playout, wording))))
    });
    stack([live(move || who_plays_how(first.get(), wording)), columns])
}

fn who_plays_how(first: Player, wording: Wording) -> AnyView {
    let follower = wording.name(first);
    let opponent = wording.name(first.opponent());
    note(format!("{follower} follows each plan, and {opponent} always makes a best move."))
}

fn why_no_playouts(board: &Board, status: Status) -> AnyView {
    if board.solution.is_err() {
        note("Comparing whole games needs the board’s walls, which are missing.")
    } else if !board.over_budget {
        note("The lines of play are past the engine’s limits.")
    } else if status.had_full_effort() {
        row([note("The lines of play are past the work budget."), raise_budget(status.app)])
    } else {
        note("The lines of play are not worked out yet.")
    }
}

fn column(playout: &Playout, wording: Wording) -> AnyView {
    let name = words::names::strategy(playout.strategy);
    let test_id = name.to_ascii_lowercase().replace(' ', "-");
    let result = stat(Sentence::new(name), "", &test_id, &playout.result);
    let plan = muted(words::names::strategy_plan(playout.strategy));
    let verdict = match words::board::first_mistake(playout, wording) {
        Some(mistake) => span("bad", mistake),
        None if playout.strategy == Strategy::Best => text(""),
        None => span("good", "Loses nothing here."),
    };
    let moves = move_list(&playout.moves, &test_id);
    block("side", [result, block("plan", [plan, text(" "), verdict]), moves])
}
