//! The choice of who wins every ko fight.

use super::controls::choices;
use super::dynamic::{Reader, when};
use super::layout::block;
use super::term::term;
use crate::app::App;
use leptos::prelude::*;
use math::Player;
use thermograph_link::Komaster;

const ALL: [Komaster; 3] =
    [Komaster::One(Player::Left), Komaster::One(Player::Right), Komaster::Both];

/// A choice of Left or Right, which shows while it `matters`.
pub fn one(app: App, matters: impl Reader<bool>) -> AnyView {
    when(matters, move || choice(app, &ALL[..2]))
}

/// Like [`one`], for a view that can show both.
pub fn one_or_both(app: App, matters: impl Reader<bool>) -> AnyView {
    when(matters, move || choice(app, &ALL))
}

fn choice(app: App, offered: &'static [Komaster]) -> AnyView {
    let wording = app.wording();
    let label = |komaster: &Komaster| match komaster {
        Komaster::One(player) => wording.name(*player).into(),
        Komaster::Both => "Both".into(),
    };
    let chosen = move || {
        let now = app.with(|link| link.komaster);
        offered.iter().position(|&it| it == now).or(Some(now.player().pick(0, 1)))
    };
    let choose = move |index: usize| app.navigate(|link| link.komaster = offered[index]);
    let buttons = choices("Komaster", offered.iter().map(label).collect(), chosen, choose);
    block("row komaster", [term("komaster", "Komaster"), buttons])
}
