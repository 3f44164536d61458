//! The choice of who wins every ko fight.

use super::controls::choices;
use super::dynamic::{Reader, when};
use super::layout::block;
use super::term::term;
use crate::app::App;
use leptos::prelude::*;
use math::Player;
use present::Wording;
use thermograph_link::Komaster;

const LEFT: Komaster = Komaster::One(Player::Left);
const RIGHT: Komaster = Komaster::One(Player::Right);

/// A choice of Left or Right, which shows while it `matters`.
pub fn one(app: App, matters: impl Reader<bool>) -> AnyView {
    when(matters, move || choice(app, &[LEFT, RIGHT]))
}

/// Like [`one`], for a view that can show both.
pub fn one_or_both(app: App, matters: impl Reader<bool>) -> AnyView {
    when(matters, move || choice(app, &[LEFT, RIGHT, Komaster::Both]))
}

fn choice(app: App, offered: &'static [Komaster]) -> AnyView {
    let labels = offered.iter().map(|&komaster| label(komaster, app.wording()).into()).collect();
    let chosen = move || {
        let in_link = app.with(|link| link.komaster);
        let index_of = |wanted| offered.iter().position(|&komaster| komaster == wanted);
        // A view that cannot show both shows the one that its readings are for.
        index_of(in_link).or(index_of(Komaster::One(in_link.player())))
    };
    let choose = move |index: usize| app.navigate(|link| link.komaster = offered[index]);
    let buttons = choices("Komaster", labels, chosen, choose);
    block("row komaster", [term("komaster", "Komaster"), buttons])
}

fn label(komaster: Komaster, wording: Wording) -> &'static str {
    match komaster {
        Komaster::One(player) => wording.name(player),
        Komaster::Both => "Both",
    }
}
