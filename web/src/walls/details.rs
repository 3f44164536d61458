//! What is shown only on demand: positions to compare, and more about the value.

use super::Pins;
use crate::app::App;
use crate::entry::BUDGET_METER;
use crate::job::Job;
use crate::ui::{block, disclosure, game, maybe, toned, trouble};
use leptos::prelude::*;
use thermograph::Player;
use thermograph_report::{Details, Question};

pub fn card(app: App, pins: Pins) -> AnyView {
    let (has_pins, is_comparing) = (app.part(|link| !link.pins.is_empty()), RwSignal::new(false));
    Effect::new(move || {
        if has_pins.get() {
            is_comparing.set(true)
        }
    });
    let compare = disclosure("Compare with others", is_comparing, move || pins.panel(app));
    let more =
        disclosure("Incentives, reduced form, atomic weight", RwSignal::new(false), move || {
            more(app)
        });
    block("card tight", vec![compare, more])
}

fn more(app: App) -> AnyView {
    let job =
        Job::<Details>::new(app, move || app.ask(|link| Question::Details(link.focus.clone())));
    let facts = move || {
        let details = job.report.get().filter(|_| !job.status.is_stale())?;
        let fact = |name: String, value: Option<String>, otherwise: &str| {
            block(
                "words",
                vec![toned("name", name), value.map_or_else(|| toned("muted", otherwise), game)],
            )
        };
        let incentives = |player: Player| {
            let listed = details.incentives.as_ref().map(|it| it[player].join(",\u{2003}"));
            let otherwise =
                if listed.is_some() { "none: a number is never moved in" } else { "out of reach" };
            fact(format!("{player}’s incentives"), listed.filter(|it| !it.is_empty()), otherwise)
        };
        let mut facts = Vec::from(Player::BOTH.map(incentives));
        facts.push(fact("Reduced canonical form".into(), details.reduced.clone(), "out of reach"));
        facts.push(fact(
            "Atomic weight".into(),
            details.atomic_weight.clone(),
            "only for all-small games",
        ));
        Some(view! { <div class="stack" data-testid="details">{facts}</div> }.into_any())
    };
    block("", vec![trouble(app, job.status, BUDGET_METER, None), maybe(facts)])
}
