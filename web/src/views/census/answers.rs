//! The answers to the user's own questions.

use super::opener::opener;
use crate::app::{App, Job};
use crate::ui::{block, card, game, maybe, miniature, muted, picture, row, stack, text};
use api::census::{Census, Counterexample, Dependence};
use api::{Outline, OutlineQuestion};
use leptos::prelude::*;
use math::Player;
use present::census::false_comparison;
use present::{Scene, Size, Wording, figures, words};
use thermograph_link::View;

const THUMBNAIL_SIZE: Size = Size { width: 170, height: 110 };

/// The smallest counterexamples, and whether the given formulas determine the other.
pub fn cards(app: App, job: Job<Census>) -> AnyView {
    maybe(move || {
        let census = job.report.get()?;
        let mut cards = Vec::new();
        if !census.counterexamples.is_empty() {
            cards.push(untrack(|| counterexamples_card(app, &census.counterexamples)));
        }
        if let Some(dependence) = &census.dependence {
            cards.push(dependence_card(app, dependence));
        }
        if cards.is_empty() { None } else { Some(stack(cards)) }
    })
}

fn dependence_card(app: App, dependence: &Dependence) -> AnyView {
    let mut parts = vec![text(words::census::dependence(dependence))];
    for (clashing_row, value) in &dependence.clash {
        let value = muted(format!(" has {} = {value}", dependence.determined));
        parts.push(block("chip", [opener(app, clashing_row), value]));
    }
    block("card tight", [row(parts)])
}

fn counterexamples_card(app: App, counterexamples: &[Counterexample]) -> AnyView {
    let mut buttons = Vec::new();
    for counterexample in counterexamples {
        buttons.push(counterexample_button(app, counterexample));
    }
    card("The smallest counterexamples", [block("counterexamples", buttons)])
}

fn counterexample_button(app: App, Counterexample { row, reason }: &Counterexample) -> AnyView {
    let position = row.subject().to_owned();
    let drawing = match &row.diagram {
        Some(diagram) => miniature(diagram),
        None => walls_of(app, position.clone()),
    };
    let label = game(match &row.diagram {
        Some(diagram) => diagram.text(),
        None => position.clone(),
    });
    let reason = reason.as_ref().map(|reason| muted(false_comparison(reason)));
    let open = move |_| app.open(position.clone(), View::Walls);
    view! {
        <button type="button" data-testid="counterexample" on:click=open>
            {drawing}
            {label}
            {reason}
        </button>
    }
    .into_any()
}

fn walls_of(app: App, position: String) -> AnyView {
    let wording = app.wording();
    let job =
        Job::<Outline>::new(app, move || Some(app.request(&position, OutlineQuestion::default())));
    let drawing = maybe(move || Some(picture(&thumbnail(&*job.report.get()?, wording))));
    view! { <span class="walls" aria-hidden="true">{drawing}</span> }.into_any()
}

fn thumbnail(Outline { label, thermograph, .. }: &Outline, wording: Wording) -> Scene {
    let top = figures::common_top([&thermograph.temperature]);
    let between_stops = thermograph.stop(Player::Left) - thermograph.stop(Player::Right);
    let width = (&between_stops).max(&top);
    figures::thumbnail(label, thermograph, THUMBNAIL_SIZE, (&top, width), None, wording)
}
