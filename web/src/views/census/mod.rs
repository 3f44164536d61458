//! The Census view: test a rule on a whole family.

mod claim;
mod downloads;
mod fields;
mod form;
mod games;
mod scatter;
mod summary;
mod table;

use crate::app::{App, Change, Job};
use crate::ui::{Reader, block, button, lead, live, miniature, row, stack, text, when};
use api::Request;
use api::census::{Census, CensusQuestion, Pool, Row, TableQuery};
use fields::Fields;
use leptos::prelude::*;
use present::words;
use thermograph_link::{Link, View};
use thermograph_reactive::Derived;

const METER: &str = "of the pool done";

/// A request about the census in the link.
fn ask<Q>(app: App, question: impl FnOnce(Pool, &Link) -> Q) -> Request<Q> {
    let (template, question) =
        app.with(|link| (link.template.clone(), question(link.pool(), link)));
    app.request(&template, question)
}

/// Changes which rows are listed, and goes back to the first page of them.
fn refine(app: App, change: Change, edit: impl FnOnce(&mut TableQuery)) {
    app.change(change, |link| {
        let before = link.table.clone();
        edit(&mut link.table);
        if link.table != before {
            link.table.page = 0;
        }
    });
}

/// `query` with its order, and none of its filters.
fn unfiltered(query: &TableQuery) -> TableQuery {
    let mut plain = TableQuery::default();
    (plain.sort, plain.column) = (query.sort, query.column);
    (plain.descending, plain.page) = (query.descending, query.page);
    plain
}

pub fn view(app: App) -> AnyView {
    let job = Job::<Census>::new(app, move || Some(ask(app, |pool, _| CensusQuestion { pool })));
    let fields = Fields::new(app);
    let content = move || {
        let has_plot = Derived::new(move || job.report.get().is_some_and(|it| it.plot.is_some()));
        let plot = live(move || match has_plot.get() {
            true => untrack(|| claim::plot_card(job)),
            false => untrack(|| scatter::card(app, job)),
        });
        let top = block("halves", [plot, summary::totals(app, job)]);
        let is_edited = move || fields.are_edited();
        let why = move || match is_edited() {
            true => row([
                text("Stale: not run yet"),
                button("link", "Revert the fields", move || fields.revert()),
            ]),
            false => text("Stale: this shows the last good input"),
        };
        let is_stale = move || is_edited() || job.status.is_stale();
        let sentence = lead(move || Some(words::census::lead(&*job.report.get()?)));
        marked(
            is_stale,
            why,
            stack([
                block("headline", [sentence]),
                claim::answers(app, job),
                top,
                table::card(app, job),
            ]),
        )
    };
    let results = when(move || job.report.read().is_some(), content);
    block("view census", [form::card(app, fields, job.status), results, games::card(app)])
}

/// `content`, under a badge that says `why` and stays in sight, for as long as it is stale.
fn marked(
    is_stale: impl Reader<bool>,
    why: impl Reader<AnyView> + Copy,
    content: AnyView,
) -> AnyView {
    let is_stale = Derived::new(is_stale);
    let badge = when(move || is_stale.get(), move || block("stale-badge", [live(why)]));
    let class = move || if is_stale.get() { "results stale" } else { "results" }.to_string();
    view! { <div class=class><div class="badge-rail" role="status">{badge}</div>{content}</div> }
        .into_any()
}

/// A button that is sometimes of no use. It keeps its place and its focus meanwhile.
fn button_while(
    is_usable: impl Reader<bool>,
    label: AnyView,
    click: impl Fn() + 'static,
) -> AnyView {
    let is_usable = Derived::new(is_usable);
    let click = move |_| _ = is_usable.get_untracked().then(&click);
    view! { <button type="button" aria-disabled=move || (!is_usable.get()).to_string() on:click=click>{label}</button> }.into_any()
}

/// What formulas call G.
fn game_of(row: &Row) -> &str {
    row.game.as_ref().unwrap_or(&row.position)
}

/// The row's position, which opens in the Sente view. A grid is drawn, and not spelled.
fn opener(app: App, row: &Row) -> AnyView {
    // A row is drawn as it arrives. By the time of a click, the link may have another mover.
    let (mover, option, position) = (app.link().mover, row.option, row.position.clone());
    let open = move || {
        app.open(position.clone(), View::Sente);
        app.change(Change::Quiet, |link| {
            (link.mover, link.follow_up, link.ambient) = (mover, option, None)
        });
    };
    let position = row.position.clone();
    match &row.diagram {
        Some(diagram) => {
            let drawing = miniature(diagram);
            view! { <button type="button" class="link" aria-label=position on:click=move |_| open()>{drawing}</button> }.into_any()
        }
        None => button("link game", game_of(row), open),
    }
}
