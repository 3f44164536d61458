//! The Census view: test a rule on a whole family.

mod form;
mod summary;
mod table;

use crate::app::App;
use crate::job::Job;
use crate::ui::*;
use leptos::prelude::*;
use thermograph_link::{Link, View};
use thermograph_report::census::{Census, Pool, Row};
use thermograph_report::{Question, Request};

const METER: &str = "of the pool done";

/// A request about the census in the link.
fn ask(app: App, question: impl FnOnce(Pool, &Link) -> Question) -> Request {
    let (template, question) = app.with(|link| {
        let mut pool = Pool::default();
        (pool.ranges, pool.orderings) = (link.ranges.clone(), link.orderings.clone());
        pool.mover = Some(link.mover);
        pool.set_cells(link.cells);
        (link.template.clone(), question(pool, link))
    });
    app.request(&template, question)
}

pub fn view(app: App) -> AnyView {
    let job = Job::<Census>::new(app, move || Some(ask(app, |pool, _| Question::Census(pool))));
    let content = move || {
        let top = block("halves", [summary::totals(app, job), summary::scatter(app, job)]);
        stack([top, table::card(app, job)])
    };
    block("view", [form::card(app, job.status), results(job, content)])
}

fn open(app: App, row: &Row) {
    app.open(row.position.clone(), View::Sente);
    app.change(crate::history::Change::Quiet, |link| link.follow_up = row.option);
}

/// The row's position, which opens in the Sente view. A grid is drawn, and not spelled.
fn opener(app: App, row: &Row) -> AnyView {
    let (own, position) = (row.clone(), row.position.clone());
    match &row.diagram {
        Some(diagram) => {
            let drawing = crate::grid::miniature(diagram);
            view! { <button type="button" class="link" aria-label=position on:click=move |_| open(app, &own)>{drawing}</button> }.into_any()
        }
        None => button("link game", position, move || open(app, &own)),
    }
}
