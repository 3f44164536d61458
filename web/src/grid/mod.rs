//! The view of a grid: paint a grid, and see where to play at each tax.

mod canvas;
mod cells;
mod editor;
mod stroke;

use crate::app::App;
use crate::entry::with_entry;
use crate::job::Job;
use crate::ui::*;
use crate::walls::{Plot, in_full};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph::rules::{Diagram, Rules};
use thermograph::{Position, Store};
use thermograph_link::View;
use thermograph_reactive::Derived;
use thermograph_report::words::{self, number};
use thermograph_report::{GridReport, Question};

/// The ruleset that the view is for.
pub const RULES: Rules = Rules::FIRST;

/// Reading solves nothing, so it is done here: painting must not wait for the worker.
fn diagram_in(text: &str) -> Option<Diagram> {
    let position = Position::read(text, &mut Store::new()).ok()?;
    position.diagram(position.root()).filter(|diagram| diagram.rules == RULES).cloned()
}

pub fn view(app: App) -> AnyView {
    let job = Job::<GridReport>::asking(app, |_| Question::Diagram);
    let position = app.part(|link| link.position.clone());
    let grid = Derived::new(move || diagram_in(&position.read()));
    let walls = Derived::uncompared(move || Some(Arc::new(job.report.get()?.walls.clone())));
    let plot = Plot::new(job.status, Signal::derive(move || walls.get()), None);
    let content = move || {
        let slider = block("side-by-side-only", [plot.slider()]);
        let main = block("card main", [plot.figure(), slider]);
        let more = disclosure("more", "Exact figures, and more", move || in_full(app, plot));
        stack([main, block("card tight", [more])])
    };
    let body = move || {
        let left = stack([editor::card(app, grid, job, plot), regions(app, grid, job)]);
        Figures::current().offer_scene("The grid", move || {
            let moves = job.fresh()?.walls.best_actions(&plot.dial.value.read());
            Some(thermograph_figure::grid(grid.read().as_ref()?, &moves))
        });
        let summary = lead(move || Some(words::summary(&job.current()?.walls)));
        stack([
            block("headline", [summary]),
            block("columns mirrored", [left, results(job, content)]),
        ])
    };
    with_entry(job, |report| &report.walls.summary, body)
}

fn regions(app: App, grid: Derived<Option<Diagram>>, job: Job<GridReport>) -> AnyView {
    let list = maybe(move || {
        let report = job.current()?;
        let line = |(index, region): (usize, &thermograph_report::GridRegion)| {
            let name = toned(cells::TINTS[index % cells::TINTS.len()], format!("{}", index + 1));
            let temperature = format!("{} {}", words::temperature(), number(&region.temperature));
            row([name, toned("title", temperature), game(&region.label)])
        };
        Some(match &report.regions[..] {
            [] if report.grid.is_none() => note("Only a single grid is split into regions here."),
            [] => note("Neither player has a move."),
            regions => block("stack regions", regions.iter().enumerate().map(line)),
        })
    });
    let open = move |label, view| {
        button("", label, move || {
            let parts = grid.get_untracked().map(|grid| grid.parts()).unwrap_or_default();
            let terms: Vec<_> = parts.iter().map(|part| part.trimmed().to_string()).collect();
            app.go(|link| {
                if view == View::Board && terms.len() > 1 {
                    link.split_grid(terms.join(" + "));
                }
                link.view = view;
            });
            window().scroll_to_with_x_and_y(0.0, 0.0);
        })
    };
    let [walls, sente, board] =
        [open("Walls", View::Walls), open("Sente", View::Sente), open("Board", View::Board)];
    card("Regions", [list, row([toned("name", "Open in"), walls, sente, board])])
}

/// A small drawing of the cells in play.
pub fn miniature(diagram: &Diagram) -> AnyView {
    const CELL: usize = 8;
    let square =
        |(row, column): (usize, usize)| format!("M{} {}h7v7h-7z", column * CELL, row * CELL);
    let (width, height) = (diagram.grid.columns() * CELL, diagram.grid.rows() * CELL);
    let path: String = diagram.cells_in_play().map(square).collect();
    let svg = format!(
        "<svg width=\"{width}\" height=\"{height}\" aria-hidden=\"true\"><path d=\"{path}\"/></svg>"
    );
    view! { <span class="miniature" inner_html=svg></span> }.into_any()
}
