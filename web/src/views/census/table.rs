//! The rows. They stay in the worker, which sorts and filters them and sends a page at a time.

use super::controls::marked_while_stale;
use super::downloads;
use super::filters::{self, refine};
use super::opener::opener;
use super::pager::pager;
use super::requests::{POOL_METER, ask};
use crate::app::{App, Change, Job};
use crate::ui::{self, block, button, error_or_progress_with, game, maybe, muted, span, text};
use api::census::{Census, CensusTableQuestion, Finding, Row, Table};
use leptos::prelude::*;
use model::census::remarks::{DASH, number_or_dash};
use model::census::sorting::{self, Heading};
use present::words;
use theory::CrossoverRule;
use thermograph_link::Link;
use thermograph_reactive::Derived;

pub fn card(app: App, census: Job<Census>) -> AnyView {
    let job = Job::<Table>::new(app, move || {
        if !census.status.is_fresh() {
            return None;
        }
        Some(ask(app, |link| CensusTableQuestion { pool: link.pool(), query: link.table.clone() }))
    });
    let table = view! {
        <div class="scroll" tabindex="0" role="group" aria-label="Rows of the census">
            <table class="rows">
                <thead>
                    <tr>{headings(app, census)}</tr>
                </thead>
                <tbody data-testid="census-rows">{rows(app, job)}</tbody>
            </table>
        </div>
    };
    let is_stale = move || job.status.is_stale() && !census.status.is_stale();
    let why_stale = || text("Stale: these are the rows from before");
    let table = marked_while_stale(is_stale, why_stale, table.into_any());
    // Above the rows, the buttons stay put when a page is shorter than the last.
    let actions = block("row spread top", [pager(app, job), downloads::buttons(app, census, job)]);
    let error_or_progress = error_or_progress_with(job.status, POOL_METER, None);
    ui::card("Rows", [filters::controls(app), actions, table, error_or_progress])
}

/// They are those of the last good census, as the rows are.
fn headings(app: App, census: Job<Census>) -> AnyView {
    let wording = app.wording();
    let has_template = app.part(Link::has_template);
    let headings = Derived::new(move || {
        Some(sorting::headings(&*census.report.get()?, has_template.get(), wording))
    });
    maybe(move || {
        let mut cells = Vec::new();
        for heading in headings.get()? {
            cells.push(heading_cell(app, heading));
        }
        Some(cells.into_any())
    })
}

fn heading_cell(app: App, Heading { title, key }: Heading) -> AnyView {
    let direction = move || app.with(|link| sorting::direction(&link.table, key));
    let label = match key {
        Some(key) => button("sort", title, move || {
            refine(app, Change::Discrete, &|query| sorting::sort_by(query, key));
        }),
        None => text(title),
    };
    view! { <th scope="col" aria-sort=direction>{label}</th> }.into_any()
}

fn rows(app: App, job: Job<Table>) -> AnyView {
    maybe(move || {
        let mut rows = Vec::new();
        for row in &job.report.get()?.rows {
            rows.push(table_row(app, row));
        }
        Some(rows.into_any())
    })
}

fn table_row(app: App, row: &Row) -> AnyView {
    let mut cells = Vec::new();
    for content in row_contents(app, row) {
        cells.push(view! { <td>{content}</td> }.into_any());
    }
    view! { <tr>{cells}</tr> }.into_any()
}

/// There is one for each of [`sorting::headings`].
fn row_contents(app: App, row: &Row) -> Vec<AnyView> {
    let wording = app.wording();
    let mut contents = vec![
        opener(app, row),
        game(&row.follow_up),
        text(words::census::class(row.class, wording)),
        text(wording.number(&row.temperature)),
    ];
    for measure in [&row.foot_height, &row.crossover, &row.factor] {
        contents.push(text(number_or_dash(measure.as_ref(), wording)));
    }
    for value in &row.columns {
        contents.push(game(value.as_deref().unwrap_or(DASH)));
    }
    match row.claim {
        Some(Finding::Undefined) => contents.push(muted("undefined")),
        Some(finding) => contents.push(verdict(finding == Finding::Holds)),
        None => {
            for &reading in CrossoverRule::ALL {
                contents.push(row.holds(reading).map_or_else(|| text(DASH), verdict));
            }
        }
    }
    contents
}

fn verdict(holds: bool) -> AnyView {
    if holds { span("good", "holds") } else { span("bad", "fails") }
}
