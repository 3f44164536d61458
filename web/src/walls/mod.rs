//! The Walls view: what each player gets at each tax, and how the walls are built.

mod details;
mod options;
mod pins;
mod plot;
mod readout;
mod stepper;

pub use plot::{Plot, corner_heights};
pub use readout::{at_tax, overview};

use crate::app::App;
use crate::browser;
use crate::compare::Comparer;
use crate::entry::with_entry;
use crate::job::Job;
use crate::ui::*;
use leptos::prelude::*;
use pins::Pins;
use thermograph_link::Link;
use thermograph_report::{Question, Walls};

fn job(app: App) -> Job<Walls> {
    Job::asking(app, |link| Question::Walls(link.focus.clone()))
}

pub fn view(app: App) -> AnyView {
    let job = job(app);
    let content = move || {
        let pins = Pins::new(app, job);
        let plot = Plot::new(job.status, Signal::from(job.report), Some(pins));
        let notice = maybe(move || job.report.get()?.notice.as_ref().map(warning));
        let (bar, figures) = (stepper::bar(app, plot), stepper::figures(plot));
        let main = block("card main", [toolbar(app, job), notice, bar, figures, plot.slider()]);
        let side =
            [overview(plot), at_tax(app, plot), options::card(app, plot), details::card(app, pins)];
        block("columns", [main, stack(side)])
    };
    with_entry(job, |report| &report.summary, move || results(job, content))
}

/// The figure and its slider alone, for an iframe.
pub fn embedded(app: App) -> AnyView {
    let comparer = Comparer::new(app);
    live(move || match comparer.is_wanted.get() {
        true => untrack(|| comparer.embedded(app)),
        false => untrack(|| embedded_walls(app)),
    })
}

fn embedded_walls(app: App) -> AnyView {
    let job = job(app);
    let content = move || {
        let plot = Plot::new(job.status, Signal::from(job.report), Some(Pins::new(app, job)));
        // The address is needed only when the link is about to be used, not at every slide of the tax.
        let whole = move || browser::address(&Link { embed: false, ..app.link() });
        let address = RwSignal::new(whole());
        let open = view! {
            <a href=move || address.get() target="_blank" rel="noopener"
                on:pointerenter=move |_| address.set(whole()) on:focus=move |_| address.set(whole())>"Open in Thermograph"</a>
        };
        let label = maybe(move || Some(game(job.report.get()?.label())));
        block("", [spread(label, open.into_any()), plot.figure(), plot.slider()])
    };
    block("", [trouble(job.status), results(job, content)])
}

fn toolbar(app: App, job: Job<Walls>) -> AnyView {
    let below_zero = move |on| {
        app.go(|link| {
            // The options become the canonical form's, so a path through the written ones is lost.
            if !link.focus.canonical {
                link.focus.path.clear();
            }
            link.set_below_zero(on);
        });
    };
    let construction = move |on| app.go(|link| link.construction = on);
    let switches = row([
        checkbox("Construction", move || app.with(|link| link.construction), construction),
        checkbox("Below zero", move || app.with(|link| link.focus.below_zero), below_zero),
    ]);
    let trail = maybe(move || Some(breadcrumb(app, &job.report.get()?.trail)));
    block("row spread toolbar", [trail, switches])
}

fn breadcrumb(app: App, trail: &[String]) -> AnyView {
    let mut crumbs = Vec::new();
    for (depth, label) in trail.iter().enumerate() {
        let back = move || {
            app.go(|link| {
                link.focus.path.truncate(depth);
                link.step = None;
            });
        };
        match depth + 1 == trail.len() {
            true => crumbs.push(toned("game here", label)),
            false => crumbs.extend([button("link game", label, back), muted("›")]),
        }
    }
    view! { <nav class="row trail" aria-label="Options opened">{crumbs}</nav> }.into_any()
}
