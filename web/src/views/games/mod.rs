//! The Games view: choose a ruleset, draw a position, see where to play, and play it.

mod best_moves;
mod canvas;
mod editor;
mod opponent;
mod paste;
mod play;
mod stroke;
mod surface;

use crate::app::{App, Job};
use crate::ui::{
    block, button, card, disclosure, game, lead, maybe, miniature, muted, note, results, row, span,
    stack,
};
use crate::views::shared::entry::with_entry_saying;
use crate::views::shared::plot::Plot;
use crate::views::shared::readout::in_full;
use api::{GridQuestion, GridRegion, GridReport};
use canvas::Canvas;
use leptos::prelude::*;
use present::words::{self};
use rules::Rules;
use std::sync::Arc;
use thermograph_link::View;
use thermograph_reactive::Derived;

/// In the order of the inks that outline the parts.
const TINTS: [&str; 3] = ["tint one", "tint two", "tint three"];

pub fn view(app: App) -> AnyView {
    let wording = app.wording();
    let job = Job::<GridReport>::asking(app, |_| GridQuestion);
    let walls = Derived::uncompared(move || Some(Arc::new(job.report.get()?.walls.clone())));
    let plot = Plot::new(job.status, Signal::derive(move || walls.get()), None);
    let canvas = Canvas::new(app, job, plot.dial);
    opponent::answer_by_itself(canvas);
    let content = move || {
        let slider = block("side-by-side-only", [plot.slider()]);
        let main = block("card main", [plot.figure(), slider]);
        let more = disclosure("more", "Exact figures, and more", move || in_full(app, plot));
        stack([main, block("card tight", [more])])
    };
    let body = move || {
        let left = editor::card(canvas, plot);
        let right = stack([results(job, content), parts(canvas)]);
        stack([chooser(canvas), block("columns games", [left, right])])
    };
    let sentence =
        move || lead(move || Some(words::rulesets::lead(&job.current()?.walls, wording)));
    with_entry_saying(job, |report| &report.walls.summary, sentence, body)
}

fn chooser(canvas: Canvas) -> AnyView {
    let current = Derived::new(move || canvas.diagram.read().as_ref().map(|it| it.rules));
    let one = |rules: Rules| {
        let game = rules.description();
        let drawing = rules.read(game.examples[0].1).ok().map(|it| miniature(&it));
        let is_chosen = move || current.get() == Some(rules);
        let choose = move |_| _ = (!untrack(is_chosen)).then(|| canvas.start(rules));
        view! { <button type="button" aria-pressed=move || is_chosen().to_string() on:click=choose>{drawing}<span>{game.title}</span></button> }.into_any()
    };
    view! { <div class="rulesets" role="group" aria-label="Ruleset">{Vec::from_iter(Rules::all().map(one))}</div> }.into_any()
}

/// The parts as terms of a sum. Only one that has no spelling must wait to be solved.
fn terms(canvas: Canvas) -> Option<Vec<String>> {
    let diagram = canvas.diagram.get().filter(|it| it.check().is_ok())?;
    let spelled = |cells: &Vec<_>| Some(diagram.only(cells)?.to_string());
    let solved = || Some(canvas.job.fresh()?.regions.iter().map(|it| it.term.clone()).collect());
    diagram.parts().iter().map(spelled).collect::<Option<_>>().or_else(solved)
}

fn parts(canvas: Canvas) -> AnyView {
    let wording = canvas.app.wording();
    let Canvas { app, job, .. } = canvas;
    let list = maybe(move || {
        let report = job.current()?;
        let line = |(index, region): (usize, &GridRegion)| {
            let name = span(TINTS[index % TINTS.len()], format!("{}", index + 1));
            let temperature =
                format!("{} {}", wording.temperature(), wording.number(&region.temperature));
            let is_cold = region.temperature.is_negative();
            row([
                name,
                game(&region.label),
                muted(if is_cold { "a number".into() } else { temperature }),
            ])
        };
        Some(match &report.regions[..] {
            [] if report.grid.is_none() => note("Only a single position is split into parts here."),
            [] => note("Neither player has a move."),
            regions => block("stack regions", regions.iter().enumerate().map(line)),
        })
    });
    let open = move |label, view| {
        button("", label, move || {
            let terms = untrack(|| terms(canvas)).unwrap_or_default();
            app.navigate(|link| {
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
    card("Independent parts", [list, row([span("name", "Open in"), walls, sente, board])])
}
