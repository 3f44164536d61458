//! The card that holds the picture and its controls.

use super::canvas::Canvas;
use super::{best_moves, brushes, cuts, opponent, paste, prompt, scroller, surface, tools};
use crate::app::Change;
use crate::ui::{
    block, button, choices, disclosure, either, live, note, nothing, row, stack, when,
};
use crate::views::shared::earlier_work::earlier_work;
use crate::views::shared::plot::Plot;
use leptos::prelude::*;
use model::games::annotation::shows_hints;
use model::games::edits::diagram_behind_value;
use model::games::own_game::as_own_game;
use present::words::rulesets::phrase;
use rules::Rules;
use thermograph_link::Link;
use thermograph_reactive::Derived;

pub fn card(canvas: Canvas, plot: Plot) -> AnyView {
    let rules = Derived::new(move || canvas.rules());
    let body = live(move || match rules.get() {
        Some(rules) => untrack(|| editor(canvas, &rules, plot)),
        None => no_drawing(canvas),
    });
    let paste = move || disclosure("paste", "Paste a drawing", move || paste::field(canvas));
    block("card", [stack([body, when(move || rules.get().is_some(), paste)])])
}

fn no_drawing(canvas: Canvas) -> AnyView {
    let Some(diagram) = canvas.app.with(|link| diagram_behind_value(&link.position)) else {
        return note("The text in the box is not one drawing. Choose a game above to draw in it.");
    };
    row([
        note("The text in the box asks only for the value of a drawing."),
        button("", "Show the drawing", move || canvas.start_from(Change::Discrete, &diagram)),
    ])
}

fn editor(canvas: Canvas, rules: &Rules, plot: Plot) -> AnyView {
    let app = canvas.app;
    let game = rules.description();
    let painted_rules = rules.clone();
    let is_playing = app.part(|link| link.tool.is_some());
    let has_slider = move || app.with(shows_hints) && canvas.job.report.read().is_some();
    stack([
        note(format!("{} Whoever cannot move loses.", phrase(game.rule, app.wording()))),
        if game.examples.is_empty() { nothing() } else { examples(canvas, rules) },
        earlier_work(app, Link::earlier_games, Link::bring_back_game, Link::forget_earlier_games),
        tools::tools(canvas, "Paint"),
        scroller::scroller(canvas, surface::surface(canvas)),
        prompt::prompt(canvas, &game),
        either(
            is_playing,
            move || opponent::controls(canvas.app, move || opponent::swap_sides(canvas)),
            move || brushes::controls(canvas, &painted_rules.description()),
        ),
        // When the figure is far below, the slider moves up to the moves that it changes.
        when(has_slider, move || block("stacked-only", [plot.slider()])),
        when(move || app.with(shows_hints), move || best_moves::list(canvas)),
        when(move || canvas.is_drawing() && app.with(shows_hints), move || cuts::list(canvas)),
        way_to_own_game(canvas, rules),
    ])
}

/// For a listed ruleset that patterns can say.
fn way_to_own_game(canvas: Canvas, rules: &Rules) -> AnyView {
    if rules.own().is_some() || rules.definition().is_none() {
        return nothing();
    }
    row([button("link", "Change the rules of this game", move || {
        if let Some(position) = canvas.diagram.get_untracked().as_ref().and_then(as_own_game) {
            canvas.app.navigate(|link| link.start_game(&position));
        }
    })])
}

fn examples(canvas: Canvas, rules: &Rules) -> AnyView {
    let wording = canvas.app.wording();
    let examples = rules.description().examples;
    let titles = examples.iter().map(|&(title, _)| phrase(title, wording)).collect();
    let diagrams: Vec<_> = examples.iter().map(|(_, rows)| rules.read(rows).ok()).collect();
    let listed = diagrams.clone();
    let chosen = move || listed.iter().position(|example| *example == *canvas.diagram.read());
    choices("Examples", titles, chosen, move |index| {
        if let Some(diagram) = &diagrams[index] {
            canvas.start_from(Change::Discrete, diagram);
        }
    })
}
