//! The two settings: what the players are called, and how numbers are written.

use crate::app::App;
use crate::ui::{choices, note, row, span, stack};
use leptos::prelude::*;
use present::words::{Numbers, Players};
use thermograph_link::Link;

pub fn panel(app: App) -> AnyView {
    let players =
        [(Players::LeftAndRight, "Left and Right"), (Players::BlackAndWhite, "Black and White")];
    let numbers = [(Numbers::Fractions, "9/2"), (Numbers::Mixed, "4½"), (Numbers::Decimals, "4.5")];
    let go = "With Black and White, the mean is called the count and the temperature the move value, and the swing is given too.";
    let rounded = "A decimal that is rounded starts with ≈. Both settings are kept in the link.";
    stack([
        setting(app, "Players", &players, |link| &mut link.wording.players),
        note(go),
        setting(app, "Numbers", &numbers, |link| &mut link.wording.numbers),
        note(rounded),
    ])
}

fn setting<T: Copy + PartialEq + Send + Sync + 'static>(
    app: App,
    name: &'static str,
    options: &[(T, &str)],
    place: fn(&mut Link) -> &mut T,
) -> AnyView {
    let (values, labels): (Vec<T>, Vec<_>) =
        options.iter().map(|it| (it.0, it.1.to_string())).unzip();
    let all = values.clone();
    let chosen = move || all.iter().position(|it| it == place(&mut app.with(Link::clone)));
    let choose = move |index: usize| app.navigate(|link| *place(link) = values[index]);
    row([span("name", name), choices(name, labels, chosen, choose)])
}
