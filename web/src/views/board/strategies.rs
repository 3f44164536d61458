//! Best play move by move, beside what two rules of thumb get.

use super::region_name;
use crate::app::{App, Job};
use crate::ui::{
    block, disclosure, game, live, maybe, muted, note, player_name, raise_budget, row, span, stack,
    stat, text,
};
use api::{Board, PlayedMove, Playout};
use leptos::prelude::*;
use present::words;
use present::words::Sentence;
use theory::Strategy;

pub fn fold(app: App, job: Job<Board>) -> AnyView {
    disclosure("plans", "Best play, and two rules of thumb", move || content(app, job))
}

fn content(app: App, job: Job<Board>) -> AnyView {
    let wording = app.wording();
    let first = app.part(|link| link.first);
    let columns = maybe(move || {
        let board = job.report.get()?;
        Some(match board.solution.as_ref().ok().and_then(|solution| solution.playouts.as_ref()) {
            Some(playouts) => block("thirds", playouts[first.get()].iter().map(column)),
            None if board.solution.is_err() => {
                note("Comparing whole games needs the board’s walls, which are missing.")
            }
            None if !board.over_budget => note("The lines of play are past the engine’s limits."),
            None if job.status.had_full_effort() => {
                row([note("The lines of play are past the work budget."), raise_budget(app)])
            }
            None => note("The lines of play are not worked out yet."),
        })
    });
    let terms = live(move || {
        let (first, second) = (first.get(), first.get().opponent());
        note(format!(
            "{first} follows each plan, and {second} always makes a best move.",
            first = wording.name(first),
            second = wording.name(second)
        ))
    });
    stack([terms, columns])
}

fn column(playout: &Playout) -> AnyView {
    let wording = App::current().wording();
    let name = words::names::strategy(playout.strategy);
    let plan = words::names::strategy_plan(playout.strategy);
    let id = name.to_ascii_lowercase().replace(' ', "-");
    let verdict = match words::board::first_mistake(playout, wording) {
        Some(mistake) => span("bad", mistake),
        None if playout.strategy == Strategy::Best => text(""),
        None => span("good", "Loses nothing here."),
    };
    let plan = block("plan", [muted(plan), text(" "), verdict]);
    block(
        "side",
        [stat(Sentence::new(name), "", &id, &playout.result), plan, steps(&playout.moves, &id)],
    )
}

pub fn step(step: &PlayedMove) -> AnyView {
    let wording = App::current().wording();
    let loss = words::board::loss(step, wording).map(|loss| format!(" {loss}"));
    let (player, region) = (player_name(step.player), region_name(step.region));
    let action = step.action.map(|it| format!(" by {it}")).unwrap_or_default();
    vec![
        player,
        text(format!(" in {region} to ")),
        game(&step.to),
        text(action),
        span("bad", loss.unwrap_or_default()),
    ]
    .into_any()
}

pub fn steps(steps: &[PlayedMove], id: &str) -> AnyView {
    let items = Vec::from_iter(steps.iter().map(|it| view! { <li>{step(it)}</li> }.into_any()));
    view! { <div class="moves" tabindex=(steps.len() > 10).then_some("0")><ol data-testid=format!("{id}-moves")>{items}</ol></div> }.into_any()
}
