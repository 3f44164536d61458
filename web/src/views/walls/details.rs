//! What is shown only on demand: positions to compare, and more about the value.

use crate::app::{App, Change, Job};
use crate::ui::{
    block, controlled_disclosure, error_or_progress, game, live, maybe, muted, note, span, stack,
};
use crate::views::shared::pins::Pins;
use crate::views::shared::plot::Plot;
use crate::views::shared::readout::in_full;
use api::{Details, DetailsQuestion};
use leptos::prelude::*;
use math::Player;
use thermograph_link::Link;
use thermograph_reactive::Derived;

/// Everything else, in one fold. It stands open while there are pins to account for.
pub fn fold(app: App, plot: Plot, pins: Pins) -> AnyView {
    let is_open = app.part(|link| link.shows("more") || link.shows("details") || shows_pins(link));
    let set = move |is_open: bool| {
        app.change(Change::Quiet, |link| {
            link.show("more", is_open);
            link.show("details", false);
            link.show("compare", false);
            link.show("no-pins", !is_open && !link.pins.is_empty());
        });
    };
    let content = move || stack([in_full(app, plot), rest(app, plot, pins)]);
    controlled_disclosure("Exact figures, and more", is_open, Box::new(set), content)
}

/// Pins show unless they are folded away, since a link that has some is about them.
fn shows_pins(link: &Link) -> bool {
    link.shows("compare") || !(link.pins.is_empty() || link.shows("no-pins"))
}

fn rest(app: App, plot: Plot, pins: Pins) -> AnyView {
    let is_open = app.part(shows_pins);
    let set = move |is_open: bool| {
        app.change(Change::Quiet, |link| {
            link.show("more", true);
            link.show("compare", is_open);
            link.show("no-pins", !is_open && !link.pins.is_empty());
        });
    };
    let compare = controlled_disclosure("Compare with others", is_open, Box::new(set), move || {
        pins.panel(app)
    });
    let set = move |is_open: bool| {
        app.change(Change::Quiet, |link| {
            link.show("more", true);
            link.show("details", is_open);
        });
    };
    let title = "Incentives, reduced form, atomic weight";
    let has_value = Derived::new(move || plot.report.get().is_none_or(|walls| walls.ko.is_none()));
    let content = move || {
        live(move || match has_value.get() {
            true => untrack(|| more(app)),
            false => note("These need a canonical form, and this position has none."),
        })
    };
    let more = controlled_disclosure(title, app.shows("details"), Box::new(set), content);
    block("", [compare, more])
}

fn more(app: App) -> AnyView {
    let wording = app.wording();
    let job = Job::<Details>::asking(app, |link| DetailsQuestion { focus: link.focus.clone() });
    let facts = move || {
        let details = job.current()?;
        let fact = |name: &str, value: Option<String>, otherwise: &str| {
            block("words", [span("name", name), value.map_or_else(|| muted(otherwise), game)])
        };
        let incentives = |player: Player| {
            let listed = details.incentives.as_ref().map(|it| it[player].join(",\u{2003}"));
            let otherwise =
                if listed.is_some() { "none: a number is never moved in" } else { "out of reach" };
            fact(
                &format!("{}’s incentives", wording.name(player)),
                listed.filter(|it| !it.is_empty()),
                otherwise,
            )
        };
        let [left, right] = Player::BOTH.map(incentives);
        let reduced = fact("Reduced canonical form", details.reduced.clone(), "out of reach");
        let weight =
            fact("Atomic weight", details.atomic_weight.clone(), "only for all-small games");
        let facts = vec![left, right, reduced, weight];
        Some(view! { <div class="stack" data-testid="details">{facts}</div> }.into_any())
    };
    block("", [error_or_progress(job.status), maybe(facts)])
}
