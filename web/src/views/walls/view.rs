//! Arranges the cards of the Walls view.

use super::{details, options, stepper, welcome};
use crate::app::{App, Job};
use crate::ui::{block, button, maybe, muted, results, span, stack, warning};
use crate::views::shared::entry::with_entry;
use crate::views::shared::pins::Pins;
use crate::views::shared::plot::Plot;
use crate::views::shared::readout::summary;
use crate::views::shared::tree;
use api::{MoveLabel, Walls};
use leptos::prelude::*;
use model::request::walls_question;
use present::words;

pub fn view(app: App) -> AnyView {
    let job = Job::asking(app, walls_question);
    with_entry(job, |walls| &walls.summary, move || results(job, move || cards(app, job)))
}

fn cards(app: App, job: Job<Walls>) -> AnyView {
    let pins = Pins::new(app, job);
    let plot = Plot::new(job.status, Signal::from(job.report), Some(pins));
    let main = main_card(app, plot);
    let folds = block("card tight", [options::fold(app, plot), details::fold(app, plot, pins)]);
    let side = stack([stepper::algebra(app, plot), tree::card(app, plot), folds]);
    stack([welcome::banner(app, plot), block("columns walls", [summary(plot), main, side])])
}

fn main_card(app: App, plot: Plot) -> AnyView {
    let parts = [
        maybe(move || Some(breadcrumb(app, &plot.report.get()?.trail))),
        maybe(move || plot.report.get()?.remark.as_ref().map(words::focus_remark).map(warning)),
        stepper::bar(app, plot),
        stepper::figures(app, plot),
        plot.slider(),
    ];
    block("card main", parts)
}

/// The way from the whole position to the option that is open. Each earlier position leads back.
fn breadcrumb(app: App, trail: &[MoveLabel]) -> AnyView {
    let mut crumbs = Vec::new();
    for (depth, label) in trail.iter().enumerate() {
        let label = words::move_label(label);
        if depth + 1 == trail.len() {
            crumbs.push(span("game here", label));
        } else {
            crumbs.push(button("link game", label, move || go_back_to(app, depth)));
            crumbs.push(muted("›"));
        }
    }
    let class = if trail.len() > 1 { "row trail" } else { "row trail alone" };
    view! { <nav class=class aria-label="Options opened">{crumbs}</nav> }.into_any()
}

fn go_back_to(app: App, depth: usize) {
    app.navigate(|link| {
        link.focus.path.truncate(depth);
        link.construction_stage = None;
    });
}
