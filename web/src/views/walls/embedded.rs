//! The figure and its slider alone, for an iframe.

use crate::app::{App, Job};
use crate::browser;
use crate::ui::{block, either, error_or_progress, game, maybe, results, spread};
use crate::views::shared::compare::Comparer;
use crate::views::shared::pins::Pins;
use crate::views::shared::plot::Plot;
use leptos::prelude::*;
use model::request::walls_question;
use present::words;
use thermograph_link::Link;

pub fn embedded(app: App) -> AnyView {
    let comparer = Comparer::new(app);
    either(comparer.is_wanted, move || comparer.embedded(), move || embedded_walls(app))
}

fn embedded_walls(app: App) -> AnyView {
    let job = Job::asking(app, walls_question);
    let content = move || {
        let plot = Plot::new(job.status, Signal::from(job.report), Some(Pins::new(app, job)));
        let label = maybe(move || Some(game(words::move_label(job.report.get()?.label()))));
        block("", [spread(label, link_to_whole_page(app)), plot.figure(), plot.slider()])
    };
    block("", [error_or_progress(job.status), results(job, content)])
}

fn link_to_whole_page(app: App) -> AnyView {
    let current_address = move || browser::address(&Link { embed: false, ..app.link() });
    // The address is needed only when the link is about to be used, not at every slide of the tax.
    let address = RwSignal::new(current_address());
    view! {
        <a
            href=move || address.get()
            target="_blank"
            rel="noopener"
            on:pointerenter=move |_| address.set(current_address())
            on:focus=move |_| address.set(current_address())
        >
            "Open in Thermograph"
        </a>
    }
    .into_any()
}
