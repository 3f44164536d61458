//! Lays out the Games view.

use super::canvas::Canvas;
use super::headline::headline;
use super::{chooser, editor, heaps, opponent, own_rules, parts};
use crate::app::App;
use crate::ui::{block, card, disclosure, either, note, results, stack, when};
use crate::views::shared::entry::{canonical_form_fold, with_entry_saying};
use crate::views::shared::plot::Plot;
use crate::views::shared::readout::in_full;
use leptos::prelude::*;
use model::games::annotation::shows_hints;
use thermograph_link::Link;
use thermograph_reactive::Derived;

pub fn view(app: App) -> AnyView {
    let (canvas, plot) = Canvas::with_plot(app);
    opponent::let_computer_move(canvas);
    with_entry_saying(
        canvas.job,
        |report| &report.walls.summary,
        move || headline(canvas),
        canvas.search.stands_in,
        move || body(canvas, plot),
    )
}

fn body(canvas: Canvas, plot: Plot) -> AnyView {
    let cards = either(
        canvas.app.part(Link::shows_heaps),
        move || heaps::cards(canvas, move || thermograph(canvas, plot)),
        move || drawing_cards(canvas, plot),
    );
    stack([chooser::rulesets(canvas), cards])
}

fn drawing_cards(canvas: Canvas, plot: Plot) -> AnyView {
    let editor = editor::card(canvas, plot);
    let lacks_value =
        Derived::new(move || canvas.search.stands_in.get() && canvas.job.report.read().is_none());
    let with_hints = move || {
        either(
            lacks_value,
            move || in_place_of_thermograph(canvas, "It is drawn once the value is known."),
            move || block("stack answers", [thermograph(canvas, plot), parts::card(canvas)]),
        )
    };
    let without_hints =
        move || in_place_of_thermograph(canvas, "It would tell who wins, and hints are off.");
    let answers = either(canvas.app.part(shows_hints), with_hints, without_hints);
    let rules = when(move || canvas.has_own_rules(), move || own_rules::card(canvas));
    block("columns games", [rules, editor, answers])
}

fn in_place_of_thermograph(canvas: Canvas, reason: &str) -> AnyView {
    card("Thermograph", [note(reason), parts::ways_out(canvas)])
}

fn thermograph(canvas: Canvas, plot: Plot) -> AnyView {
    results(canvas.job, move || thermograph_cards(canvas, plot))
}

fn thermograph_cards(canvas: Canvas, plot: Plot) -> AnyView {
    let app = canvas.app;
    let is_shortened =
        move || canvas.job.current().is_some_and(|report| report.walls.summary.is_shortened);
    let slider = block("side-by-side-only", [plot.slider()]);
    let main = block("card main", [plot.figure(), slider]);
    let more = disclosure("more", "Exact figures, and more", move || in_full(app, plot));
    stack([main, block("card tight", [more, canonical_form_fold(app, is_shortened)])])
}
