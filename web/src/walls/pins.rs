//! Other positions, pinned to the same axes.

use crate::app::App;
use crate::job::Job;
use crate::ui::*;
use leptos::prelude::*;
use thermograph::Player;
use thermograph_link::MOST_PINS;
use thermograph_report::words::number;
use thermograph_report::{Focus, Outline, Question};

const CLASSES: [&str; MOST_PINS] = ["pin first", "pin second", "pin third"];

#[derive(Clone, Copy)]
pub struct Pins([Job<Outline>; MOST_PINS]);

impl Pins {
    pub fn new(app: App) -> Self {
        Self(std::array::from_fn(|index| {
            Job::new(app, move || {
                let mut focus = Focus::default();
                focus.below_zero = app.with(|link| link.focus.below_zero);
                let position = app.with(|link| link.pins.get(index).cloned())?;
                Some(app.request(&position, Question::Outline(focus)))
            })
        }))
    }

    pub fn outlines(self) -> Vec<Outline> {
        self.0.iter().filter_map(|job| job.fresh()).map(|outline| (*outline).clone()).collect()
    }

    pub fn panel(self, app: App) -> AnyView {
        let typed = RwSignal::new(String::new());
        let pin = move || {
            let text = typed.get_untracked();
            typed.set(String::new());
            app.go(|link| {
                link.pins.push(if text.trim().is_empty() { link.position.clone() } else { text })
            });
        };
        let has_room = app.part(|link| link.pins.len() < MOST_PINS);
        let field = move || text_field("Pin another", "blank pins this one", typed, pin);
        let form = move || match has_room.get() {
            true => block("row form", [field(), button("", "Pin", pin)]),
            false => note("Three are pinned, which is the most."),
        };
        let rows = (0..MOST_PINS).map(|index| maybe(move || self.row(app, index, typed)));
        stack(rows.chain([live(form)]))
    }

    fn row(self, app: App, index: usize, typed: RwSignal<String>) -> Option<AnyView> {
        let (text, tax) =
            app.with(|link| Some((link.pins.get(index)?.clone(), link.tax.clone())))?;
        let job = self.0[index];
        let (label, facts) = match (job.fresh(), job.status.failure.get()) {
            (Some(outline), _) => {
                let drawn_before =
                    self.0[..index].iter().filter(|job| job.status.is_fresh()).count();
                let at_tax = |player| number(&outline.thermograph.walls[player].at(&tax));
                let [left, right] = Player::BOTH.map(at_tax);
                let facts = format!("Left {left}, Right {right} at this tax");
                (toned(CLASSES[drawn_before], &outline.label), muted(facts))
            }
            (None, Some(failure)) => (game(&text), toned("complaint", failure.to_string())),
            (None, None) => (game(&text), muted("Working…")),
        };
        let unpin = button("", "Unpin", move || {
            // The text goes back to the box, so that a mistake can be mended.
            typed.set(text.clone());
            app.go(|link| drop(link.pins.remove(index)));
        });
        Some(spread(block("words", [label, facts]), unpin))
    }
}
