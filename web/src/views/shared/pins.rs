//! Other positions, pinned to the same axes.

use crate::app::{App, Job};
use crate::ui::{
    block, button, game, keeping_focus, live, maybe, muted, note, span, spread, stack, text_field,
};
use api::{Focus, Outline, OutlineQuestion, Walls};
use leptos::prelude::*;
use math::Player;
use thermograph_link::MOST_PINS;

const CLASSES: [&str; MOST_PINS] = ["pin first", "pin second", "pin third"];

#[derive(Clone, Copy)]
pub struct Pins {
    /// The position that they are compared with.
    walls: Job<Walls>,
    jobs: [Job<Outline>; MOST_PINS],
}

impl Pins {
    pub fn new(app: App, walls: Job<Walls>) -> Self {
        let job = |index: usize| {
            Job::new(app, move || {
                let mut focus = Focus::default();
                focus.below_zero = walls.report.get()?.below_zero;
                let position = app.with(|link| link.pins.get(index).cloned())?;
                Some(app.request(&position, OutlineQuestion { focus }))
            })
        };
        Self { walls, jobs: std::array::from_fn(job) }
    }

    pub fn outlines(self) -> Vec<Outline> {
        self.jobs.iter().filter_map(|job| job.fresh()).map(|outline| (*outline).clone()).collect()
    }

    pub fn panel(self, app: App) -> AnyView {
        let typed = app.draft("pin", "");
        let pin = move || {
            let on_show = || {
                untrack(|| self.walls.fresh())
                    .map(|it| it.opened.clone().unwrap_or(app.link().position))
            };
            let text = Some(typed.get_untracked()).filter(|text| !text.trim().is_empty());
            let Some(text) = text.or_else(on_show) else { return };
            typed.set(String::new());
            app.navigate(|link| {
                if !link.pins.contains(&text) {
                    link.pins.push(text);
                }
            });
        };
        let has_room = app.part(|link| link.pins.len() < MOST_PINS);
        let field = move || text_field("Pin another", "blank pins this one", typed, pin);
        let form = move || match has_room.get() {
            true => block("row form", [field(), button("", "Pin", pin)]),
            false => note("Three are pinned, which is the most."),
        };
        let texts = app.part(|link| link.pins.clone());
        let row = move |index| maybe(move || Some(self.row(app, index, texts.get().get(index)?)));
        keeping_focus("Pins", stack((0..MOST_PINS).map(row).chain([live(form)])))
    }

    fn row(self, app: App, index: usize, text: &str) -> AnyView {
        let job = self.jobs[index];
        let (label, facts) = match (job.fresh(), job.status.failure.get()) {
            (Some(outline), _) => {
                let drawn_before =
                    self.jobs[..index].iter().filter(|job| job.status.is_fresh()).count();
                let label = span(CLASSES[drawn_before], &outline.label);
                (
                    label,
                    maybe(move || Some(muted(facts(&outline, app, &*self.walls.report.get()?)))),
                )
            }
            (None, Some(failure)) => (game(text), span("complaint", failure.to_string())),
            (None, None) => (game(text), muted("Working…")),
        };
        let text = text.to_owned();
        let unpin = button("", "Unpin", move || {
            // A pin that does not read goes back to the box, so that it can be mended.
            let typed = app.draft("pin", "");
            if job.status.failure.read_untracked().is_some() && typed.read_untracked().is_empty() {
                typed.set(text.clone());
            }
            app.navigate(|link| {
                link.pins.retain(|pin| *pin != text);
                link.show("compare", true);
            });
        });
        spread(block("words", [label, facts]), unpin)
    }
}

fn facts(outline: &Outline, app: App, beside: &Walls) -> String {
    let wording = app.wording();
    let tax = app.with(|link| link.tax.clone().max(beside.floor()));
    if tax < *outline.thermograph.floor() {
        return "It has no walls below zero".into();
    }
    let [left, right] = Player::BOTH.map(|it| {
        wording.range(outline.thermograph.edges().map(|edge| edge.walls[it].at(&tax)).each_ref())
    });
    format!(
        "{} {left}, {} {right} at this tax",
        wording.name(Player::Left),
        wording.name(Player::Right)
    )
}
