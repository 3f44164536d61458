//! Named numbers in large type.

use super::layout::block;
use super::sentence::phrase;
use super::text::{muted, player_class, span};
use crate::app::App;
use leptos::prelude::*;
use math::{Number, Player};
use present::words::{self, Sentence};
use theory::Thermograph;

/// A named number, in large type.
pub fn stat(name: Sentence, class: &'static str, id: &str, value: &Number) -> AnyView {
    bounded_stat(name, class, id, [value; 2])
}

/// Like `stat`, for a figure that is known to lie between `bounds`.
pub fn bounded_stat(
    name: Sentence,
    class: &'static str,
    id: &str,
    bounds @ [low, high]: [&Number; 2],
) -> AnyView {
    let wording = App::current().wording();
    let (shown, exact) = (wording.range(bounds), (low == high).then(|| low.to_string()));
    // More than nine characters do not fit a column in large type.
    let class = format!("value {class}{}", if shown.chars().count() > 9 { " long" } else { "" });
    let value = view! { <div class=class data-testid=id.to_owned() data-value=exact>{shown}</div> };
    block("stat", [block("name", [phrase(name)]), value.into_any()])
}

pub fn unknown_stat(name: String) -> AnyView {
    block("stat", [span("name", name), muted("not known")])
}

pub fn stop_stat(name: Sentence, player: Player, thermograph: &Thermograph) -> AnyView {
    let id = player.pick("left-stop", "right-stop");
    let stops = thermograph.edges().map(|edge| edge.stop(player));
    bounded_stat(name, player_class(player), id, stops.each_ref())
}

pub fn thermograph_stats(thermograph: &Thermograph) -> AnyView {
    let wording = App::current().wording();
    let stop = |player| {
        let name = Sentence::new(format!("{} ", wording.name(player))).mention("stop");
        stop_stat(name, player, thermograph)
    };
    let temperature_name = words::capitalised(wording.temperature());
    let temperature = if thermograph.is_exact() {
        let name = Sentence::default().term("temperature", temperature_name);
        stat(name, "", "temperature", &thermograph.temperature)
    } else {
        unknown_stat(temperature_name)
    };
    let mean_name = Sentence::default().term("mean", words::capitalised(wording.mean()));
    let mean = bounded_stat(mean_name, "", "mean", thermograph.edges().map(|edge| &edge.mean));
    block("stats", [temperature, mean, stop(Player::Left), stop(Player::Right)])
}
