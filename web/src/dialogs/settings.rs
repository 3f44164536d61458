//! The two settings: what the players are called, and how numbers are written.

use crate::app::App;
use crate::ui::{choices, note, row, span, stack};
use leptos::prelude::*;
use present::Wording;
use present::words::{Numbers, Players};

const PLAYERS_NOTE: &str = "With Black and White, the mean is called the count and the \
                            temperature the move value, and the swing is given too.";
const NUMBERS_NOTE: &str =
    "A decimal that is rounded starts with ≈. Both settings are kept in the link.";

/// A button's label, and what it does to the wording. It is pressed when that would change nothing.
type Choice = (&'static str, fn(Wording) -> Wording);

const PLAYERS: [Choice; 2] = [
    ("Left and Right", |wording| Wording { players: Players::LeftAndRight, ..wording }),
    ("Black and White", |wording| Wording { players: Players::BlackAndWhite, ..wording }),
];

const NUMBERS: [Choice; 3] = [
    ("9/2", |wording| Wording { numbers: Numbers::Fractions, ..wording }),
    ("4½", |wording| Wording { numbers: Numbers::Mixed, ..wording }),
    ("4.5", |wording| Wording { numbers: Numbers::Decimals, ..wording }),
];

pub fn panel(app: App) -> AnyView {
    stack([
        setting(app, "Players", &PLAYERS),
        note(PLAYERS_NOTE),
        setting(app, "Numbers", &NUMBERS),
        note(NUMBERS_NOTE),
    ])
}

fn setting(app: App, name: &'static str, offered: &'static [Choice]) -> AnyView {
    let labels = offered.iter().map(|&(label, _)| label.into()).collect();
    let chosen = move || {
        let wording = app.with(|link| link.wording);
        offered.iter().position(|(_, apply)| apply(wording) == wording)
    };
    let choose = move |index: usize| {
        let (_, apply) = offered[index];
        app.navigate(|link| link.wording = apply(link.wording));
    };
    row([span("name", name), choices(name, labels, chosen, choose)])
}
