//! Best play move by move, beside what two rules of thumb get.

use super::region_name;
use crate::app::App;
use crate::job::Job;
use crate::ui::{self, block, game, maybe, note, player_class, players, stat, text, toned};
use leptos::prelude::*;
use thermograph::Strategy;
use thermograph_report::words::number;
use thermograph_report::{Board, Playout, Step};

pub fn card(app: App, job: Job<Board>) -> AnyView {
    let first = app.part(|link| link.first);
    let columns = maybe(move || {
        let board = job.report.get()?;
        Some(match board.solution.as_ref().ok().and_then(|solution| solution.playouts.as_ref()) {
            Some(playouts) => block("thirds", playouts[first.get()].iter().map(column).collect()),
            None => note("The lines of play are missing: they need the exact search."),
        })
    });
    let terms = maybe(move || {
        Some(note(format!(
            "{} follows each plan, and {} always makes a best move.",
            first.get(),
            first.get().opponent()
        )))
    });
    let choose = move |first| app.go(|link| (link.first, link.moves) = (first, Vec::new()));
    let starter = players("First player", "_ first", move || Some(first.get()), choose);
    ui::card(
        text("Best play, and two rules of thumb"),
        vec![block("row spread", vec![terms, starter]), columns],
    )
}

fn column(playout: &Playout) -> AnyView {
    let (name, plan) = playout.strategy.name_and_plan();
    let id = name.to_ascii_lowercase().replace(' ', "-");
    let verdict = match playout.steps.iter().zip(1..).find(|(step, _)| step.loss.is_positive()) {
        Some((step, count)) => {
            toned("bad", format!("First loses {} at move {count}.", number(&step.loss)))
        }
        None if playout.strategy == Strategy::Best => text(""),
        None => toned("good", "Loses nothing here."),
    };
    let result = stat(name.into(), "", &id, &playout.result);
    block(
        "side",
        vec![
            result,
            block("plan", vec![toned("muted", plan), text(" "), verdict]),
            steps(&playout.steps, &id),
        ],
    )
}

pub fn steps(steps: &[Step], id: &str) -> AnyView {
    let item = |step: &Step| {
        let loss = if step.loss.is_positive() {
            format!(" loses {}", number(&step.loss))
        } else {
            String::new()
        };
        let (player, region) =
            (toned(player_class(step.player), step.player.to_string()), region_name(step.region));
        view! { <li>{vec![player, text(format!(" in {region} to ")), game(&step.to), toned("bad", loss)]}</li> }.into_any()
    };
    let items: Vec<_> = steps.iter().map(item).collect();
    view! { <ol class="moves" tabindex=(steps.len() > 10).then_some("0") data-testid=format!("{id}-moves")>{items}</ol> }.into_any()
}
