//! The view of a grid: paint a grid, and see where to play at each tax.

mod cells;
mod editor;

use crate::app::App;
use crate::entry::entry;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{block, button, card, game, maybe, note, results, text, toned};
use crate::walls::{Plot, at_tax, overview};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph::rules::{Diagram, Rules};
use thermograph::{Position, Store};
use thermograph_link::View;
use thermograph_report::words::number;
use thermograph_report::{GridReport, Question};

/// The ruleset that the view is for.
pub const RULES: Rules = Rules::FIRST;

pub fn example() -> String {
    RULES.read(RULES.description().examples[0].1).map(|it| it.to_string()).unwrap_or_default()
}

/// Reading solves nothing, so it is done here: painting must not wait for the worker.
fn diagram_in(text: &str) -> Option<Diagram> {
    let position = Position::read(text, &mut Store::new()).ok()?;
    position.diagram(position.root()).filter(|diagram| diagram.rules == RULES).cloned()
}

pub fn view(app: App) -> AnyView {
    let job = Job::<GridReport>::new(app, move || app.ask(|_| Question::Diagram));
    let summary = Derived::new(move |_| Some(job.report.get()?.walls.summary.clone()));
    let position = app.part(|link| link.position.clone());
    let grid = Derived::new(move |_| diagram_in(&position.read()));
    let walls = Derived::uncompared(move || Some(Arc::new(job.report.get()?.walls.clone())));
    let plot = Plot::new(app, Signal::derive(move || walls.get()), None);
    let content = move || {
        let main = block(
            "card main",
            vec![plot.figure(), block("side-by-side-only", vec![plot.slider()])],
        );
        block("stack", vec![main, overview(plot), at_tax(app, plot)])
    };
    let left = block("stack", vec![editor::card(app, grid, job, plot), regions(app, job)]);
    let right = results(job.status, move || job.report.read().is_some(), content);
    block(
        "view",
        vec![entry(app, job.status, summary), block("columns mirrored", vec![left, right])],
    )
}

fn regions(app: App, job: Job<GridReport>) -> AnyView {
    let list = maybe(move || {
        let report = job.report.get().filter(|_| !job.status.is_stale())?;
        let row = |(index, region): (usize, &thermograph_report::GridRegion)| {
            let name = toned(cells::TINTS[index % cells::TINTS.len()], format!("{}", index + 1));
            block(
                "row",
                vec![
                    name,
                    toned("title", format!("temperature {}", number(&region.temperature))),
                    game(&region.label),
                ],
            )
        };
        let rows: Vec<_> = report.regions.iter().enumerate().map(row).collect();
        Some(if rows.is_empty() {
            note("Neither player has a move.")
        } else {
            block("stack regions", rows)
        })
    });
    let open = move |label, view| {
        button("", label, move || {
            let regions = untrack(|| job.fresh())
                .map(|report| report.regions.iter().map(|it| it.term.clone()).collect::<Vec<_>>());
            let sum = regions
                .filter(|terms| view == View::Board && terms.len() > 1)
                .map(|terms| terms.join(" + "));
            app.open(sum.unwrap_or(app.link().position), view);
        })
    };
    let openers = vec![
        toned("name", "Open in"),
        open("Walls", View::Walls),
        open("Sente", View::Sente),
        open("Board", View::Board),
    ];
    card(text("Regions"), vec![list, block("row", openers)])
}

/// A small drawing of the cells in play.
pub fn miniature(diagram: &Diagram) -> AnyView {
    const CELL: usize = 8;
    let square =
        |(row, column): (usize, usize)| format!("M{} {}h7v7h-7z", column * CELL, row * CELL);
    let (width, height, path) = (
        diagram.grid.columns() * CELL,
        diagram.grid.rows() * CELL,
        diagram.cells_in_play().map(square).collect::<String>(),
    );
    let svg = format!(
        "<svg width=\"{width}\" height=\"{height}\" aria-hidden=\"true\"><path d=\"{path}\"/></svg>"
    );
    view! { <span class="miniature" inner_html=svg></span> }.into_any()
}
