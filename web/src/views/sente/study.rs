//! The walls before and after the move, with the ambient's slider and all that follows it.

use super::studied_move::StudiedMove;
use super::{at_ambient, folds};
use crate::app::App;
use crate::ui::{Dial, Frame, block, stack, when};
use leptos::prelude::*;
use math::Number;
use model::sente::{corners, default_ambient};
use present::figures;
use thermograph_link::Link;
use thermograph_reactive::Derived;

/// The height in pixels of the card that leads, and of the tour's.
const BANNER_HEIGHT: f64 = 100.0;
const FIGURE_ASPECT: f64 = 0.75;
const LEAST_FIGURE_HEIGHT: f64 = 320.0;

pub fn study(app: App, studied: StudiedMove) -> AnyView {
    let wording = app.wording();
    let frame = Frame::under(app.part(height_of_banners), FIGURE_ASPECT, LEAST_FIGURE_HEIGHT);
    let dial = ambient_dial(app, studied, frame);
    let figure = frame.show("Before and after", Some(dial), move |size| {
        let top = dial.axis.get()?.high().clone();
        studied.with(|sente, follow_up| Some(figures::sente(sente, follow_up, size, &top, wording)))
    });
    let is_answerable = move || !dial.corners.read().is_empty();
    let slider = when(is_answerable, move || dial.slider("Ambient", "Exact ambient"));
    let cards = when(is_answerable, move || {
        let folds = folds::card(studied, dial, wording);
        stack([at_ambient::card(studied, dial, wording), folds])
    });
    block("columns", [block("card main", [figure, slider]), cards])
}

fn height_of_banners(link: &Link) -> f64 {
    if link.tour.is_some() { 2.0 * BANNER_HEIGHT } else { BANNER_HEIGHT }
}

fn ambient_dial(app: App, studied: StudiedMove, frame: Frame) -> Dial {
    let wording = app.wording();
    let ambient = Derived::new(move || {
        app.with(|link| link.ambient.clone())
            .or_else(|| studied.with(|_, follow_up| default_ambient(follow_up)))
            .unwrap_or(Number::ZERO)
    });
    let corners =
        Derived::new(move || studied.with(|_, follow_up| corners(follow_up)).unwrap_or_default());
    let set_ambient = Callback::new(move |ambient| app.set_ambient(ambient));
    Dial::new(ambient, corners, set_ambient, move |reach| {
        let top = studied.with(|sente, follow_up| Some(figures::sente_top(sente, follow_up)))?;
        Some(figures::tax_axis(&top.max(reach), frame.size.get(), wording))
    })
}
