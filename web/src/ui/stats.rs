//! Named numbers in large type.

use super::layout::block;
use super::sentence::glossed;
use super::text::{muted, player_class, span};
use leptos::prelude::*;
use math::{Number, Player};
use present::words;
use theory::Thermograph;

/// A named number, in large type.
pub fn stat(name: &str, class: &'static str, id: &str, value: &Number) -> AnyView {
    bounded_stat(name, class, id, [value; 2])
}

/// Like `stat`, for a figure that is known to lie between `bounds`.
pub fn bounded_stat(
    name: &str,
    class: &'static str,
    id: &str,
    bounds @ [low, high]: [&Number; 2],
) -> AnyView {
    let (shown, exact) = (words::range(bounds), (low == high).then(|| low.to_string()));
    // More than nine characters do not fit a column in large type.
    let class = format!("value {class}{}", if shown.chars().count() > 9 { " long" } else { "" });
    let value = view! { <div class=class data-testid=id.to_owned() data-value=exact>{shown}</div> };
    block("stat", [block("name", [glossed(name)]), value.into_any()])
}

pub fn unknown_stat(name: String) -> AnyView {
    block("stat", [span("name", name), muted("not known")])
}

pub fn stop_stat(name: &str, player: Player, thermograph: &Thermograph) -> AnyView {
    let id = player.pick("left-stop", "right-stop");
    let stops = thermograph.edges().map(|edge| edge.stop(player));
    bounded_stat(name, player_class(player), id, stops.each_ref())
}

pub fn thermograph_stats(thermograph: &Thermograph) -> AnyView {
    let stop = |player| stop_stat(&format!("{} stop", words::name(player)), player, thermograph);
    let temperature = match thermograph.is_exact() {
        true => stat(&words::worded("Temperature"), "", "temperature", &thermograph.temperature),
        false => unknown_stat(words::worded("Temperature")),
    };
    let means = thermograph.edges().map(|edge| &edge.mean);
    let mean = bounded_stat(&words::worded("Mean"), "", "mean", means);
    block("stats", [temperature, mean, stop(Player::Left), stop(Player::Right)])
}
