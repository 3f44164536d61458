//! The Walls view: what each player gets at each tax, and how the walls are built.

mod details;
mod options;
mod pins;
mod plot;
mod readout;
mod stepper;

pub use pins::Pins;
pub use plot::{Plot, corner_heights};
pub use readout::{at_tax, overview};
pub use stepper::stage_of;

use crate::app::App;
use crate::browser;
use crate::entry::{BUDGET_METER, entry};
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{block, button, checkbox, game, maybe, note, results, toned, trouble};
use leptos::prelude::*;
use thermograph_link::Link;
use thermograph_report::{Question, Walls};

fn job(app: App) -> Job<Walls> {
    Job::new(app, move || app.ask(|link| Question::Walls(link.focus.clone())))
}

pub fn view(app: App) -> AnyView {
    let job = job(app);
    let summary = Derived::new(move |_| Some(job.report.get()?.summary.clone()));
    let content = move || {
        let pins = Pins::new(app);
        let plot = Plot::new(app, Signal::from(job.report), Some(pins));
        let notice = maybe(move || {
            Some(block("banner warning", vec![note(job.report.get()?.notice.clone()?)]))
        });
        let main = vec![
            toolbar(app, job),
            notice,
            stepper::bar(app, plot),
            stepper::figures(plot),
            plot.slider(),
        ];
        let side = vec![
            overview(plot),
            at_tax(app, plot),
            options::card(app, plot),
            details::card(app, pins),
        ];
        block("columns", vec![block("card main", main), block("stack", side)])
    };
    block(
        "view",
        vec![
            entry(app, job.status, summary),
            results(job.status, move || job.report.read().is_some(), content),
        ],
    )
}

/// The figure and its slider alone, for an iframe.
pub fn embedded(app: App) -> AnyView {
    let job = job(app);
    let content = move || {
        let plot = Plot::new(app, Signal::from(job.report), Some(Pins::new(app)));
        let address =
            move || browser::address(&app.with(|link| Link { embed: false, ..link.clone() }));
        let open =
            view! { <a href=address target="_blank" rel="noopener">"Open in Thermograph"</a> };
        let label = maybe(move || Some(game(job.report.get()?.label())));
        block(
            "",
            vec![block("row spread", vec![label, open.into_any()]), plot.figure(), plot.slider()],
        )
    };
    block(
        "",
        vec![
            trouble(app, job.status, BUDGET_METER, None),
            results(job.status, move || job.report.read().is_some(), content),
        ],
    )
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
    let switches = vec![
        checkbox(
            "Construction",
            move || app.with(|link| link.construction),
            move |on| app.go(|link| link.construction = on),
        ),
        checkbox("Below zero", move || app.with(|link| link.focus.below_zero), below_zero),
    ];
    block(
        "row spread toolbar",
        vec![
            maybe(move || Some(breadcrumb(app, &job.report.get()?.trail))),
            block("row", switches),
        ],
    )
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
            false => crumbs.extend([button("link game", label, back), toned("muted", "›")]),
        }
    }
    view! { <nav class="row trail" aria-label="Options opened">{crumbs}</nav> }.into_any()
}
