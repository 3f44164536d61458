//! The Walls view: what each player gets at each tax, and how the walls are built.

mod details;
mod options;
mod stepper;
mod welcome;

use crate::app::{App, Job};
use crate::browser;
use crate::ui::{
    block, button, either, error_or_progress, game, maybe, muted, results, span, spread, stack,
    warning,
};
use crate::views::shared::compare::Comparer;
use crate::views::shared::entry::with_entry;
use crate::views::shared::pins::Pins;
use crate::views::shared::plot::Plot;
use crate::views::shared::readout::summary;
use crate::views::shared::tree;
use api::{MoveLabel, Walls, WallsQuestion};
use leptos::prelude::*;
use present::words::move_label;
use thermograph_link::Link;

pub fn view(app: App) -> AnyView {
    let job = Job::<Walls>::asking(app, |link| {
        WallsQuestion::with_tree(link.focus.clone(), link.unfolded.clone())
    });
    let content = move || {
        let pins = Pins::new(app, job);
        let plot = Plot::new(job.status, Signal::from(job.report), Some(pins));
        let notice = maybe(move || {
            job.report.get()?.remark.as_ref().map(present::words::focus_remark).map(warning)
        });
        let (bar, figures) = (stepper::bar(app, plot), stepper::figures(plot));
        let trail = maybe(move || Some(breadcrumb(app, &job.report.get()?.trail)));
        let main = block("card main", [trail, notice, bar, figures, plot.slider()]);
        let folds = block("card tight", [options::fold(app, plot), details::fold(app, plot, pins)]);
        let side = stack([stepper::working(plot), tree::card(app, plot), folds]);
        stack([welcome::banner(app, plot), block("columns walls", [summary(plot), main, side])])
    };
    with_entry(job, |report| &report.summary, move || results(job, content))
}

/// The figure and its slider alone, for an iframe.
pub fn embedded(app: App) -> AnyView {
    let comparer = Comparer::new(app);
    either(comparer.is_wanted, move || comparer.embedded(app), move || embedded_walls(app))
}

fn embedded_walls(app: App) -> AnyView {
    let job = Job::<Walls>::asking(app, |link| WallsQuestion::without_tree(link.focus.clone()));
    let content = move || {
        let plot = Plot::new(job.status, Signal::from(job.report), Some(Pins::new(app, job)));
        // The address is needed only when the link is about to be used, not at every slide of the tax.
        let whole = move || browser::address(&Link { embed: false, ..app.link() });
        let address = RwSignal::new(whole());
        let open = view! {
            <a href=move || address.get() target="_blank" rel="noopener"
                on:pointerenter=move |_| address.set(whole()) on:focus=move |_| address.set(whole())>"Open in Thermograph"</a>
        };
        let label = maybe(move || Some(game(move_label(job.report.get()?.label()))));
        block("", [spread(label, open.into_any()), plot.figure(), plot.slider()])
    };
    block("", [error_or_progress(job.status), results(job, content)])
}

fn breadcrumb(app: App, trail: &[MoveLabel]) -> AnyView {
    let mut crumbs = Vec::new();
    for (depth, label) in trail.iter().map(move_label).enumerate() {
        let back = move || {
            app.navigate(|link| {
                link.focus.path.truncate(depth);
                link.construction_stage = None;
            });
        };
        match depth + 1 == trail.len() {
            true => crumbs.push(span("game here", label)),
            false => crumbs.extend([button("link game", label, back), muted("›")]),
        }
    }
    let class = if trail.len() > 1 { "row trail" } else { "row trail alone" };
    view! { <nav class=class aria-label="Options opened">{crumbs}</nav> }.into_any()
}
