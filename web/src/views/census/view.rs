//! Lays out the Census view.

use super::controls::marked_while_stale;
use super::fields::Fields;
use super::form::Form;
use super::{all_games, answers, form_card, own_plot, requests, scatter, summary, table};
use crate::app::{App, Job};
use crate::ui::{block, button, either, lead, row, stack, text, when};
use api::census::{Census, CensusQuestion};
use leptos::prelude::*;
use present::words;
use thermograph_reactive::Derived;

pub fn view(app: App) -> AnyView {
    let job = Job::<Census>::new(app, move || {
        Some(requests::ask(app, |link| CensusQuestion { pool: link.pool() }))
    });
    let fields = Fields::new(app);
    let results = when(move || job.report.read().is_some(), move || results(app, job, fields));
    let form = Form { app, fields, status: job.status };
    block("view census", [form_card::card(form), results, all_games::card(app)])
}

fn results(app: App, job: Job<Census>, fields: Fields) -> AnyView {
    let has_own_plot =
        Derived::new(move || job.report.get().is_some_and(|census| census.plot.is_some()));
    let plot =
        either(has_own_plot, move || own_plot::card(app, job), move || scatter::card(app, job));
    let content = stack([
        block("headline", [lead(move || Some(words::census::lead(&*job.report.get()?)))]),
        answers::cards(app, job),
        block("halves", [plot, summary::card(app, job)]),
        table::card(app, job),
    ]);
    let is_stale = move || fields.are_edited() || job.status.is_stale();
    marked_while_stale(is_stale, move || why_stale(fields), content)
}

fn why_stale(fields: Fields) -> AnyView {
    if fields.are_edited() {
        let revert = button("link", "Revert the fields", move || fields.revert());
        row([text("Stale: not run yet"), revert])
    } else {
        text("Stale: this shows the last good input")
    }
}
