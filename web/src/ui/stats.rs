//! Named numbers in large type.

use super::layout::block;
use super::sentence::phrase;
use super::text::{muted, player_class, span};
use crate::app::App;
use leptos::prelude::*;
use math::{Number, Player};
use present::Wording;
use present::words::{Sentence, capitalised};
use theory::Thermograph;

/// More characters than this do not fit a column in large type.
const LONGEST_IN_LARGE_TYPE: usize = 9;

pub fn stat(name: Sentence, class: &'static str, test_id: &str, value: &Number) -> AnyView {
    bounded_stat(name, class, test_id, [value, value])
}

/// Like `stat`, for a number that is known to lie between two bounds.
pub fn bounded_stat(
    name: Sentence,
    class: &'static str,
    test_id: &str,
    [low, high]: [&Number; 2],
) -> AnyView {
    let shown = App::current().wording().range([low, high]);
    let exact = (low == high).then(|| low.to_string());
    let mut class = format!("value {class}");
    if shown.chars().count() > LONGEST_IN_LARGE_TYPE {
        class.push_str(" long");
    }
    let value = view! {
        <div class=class data-testid=test_id.to_owned() data-value=exact>{shown}</div>
    };
    block("stat", [block("name", [phrase(name)]), value.into_any()])
}

pub fn unknown_stat(name: String) -> AnyView {
    block("stat", [span("name", name), muted("not known")])
}

/// The temperature, the mean and both stops.
pub fn thermograph_stats(thermograph: &Thermograph) -> AnyView {
    let wording = App::current().wording();
    let stats = [
        temperature_stat(thermograph, wording),
        mean_stat(thermograph, wording),
        stop_stat(thermograph, Player::Left, wording),
        stop_stat(thermograph, Player::Right, wording),
    ];
    block("stats", stats)
}

fn temperature_stat(thermograph: &Thermograph, wording: Wording) -> AnyView {
    let name = capitalised(wording.temperature());
    if !thermograph.is_exact() {
        return unknown_stat(name);
    }
    stat(Sentence::default().term("temperature", name), "", "temperature", &thermograph.temperature)
}

fn mean_stat(thermograph: &Thermograph, wording: Wording) -> AnyView {
    let name = Sentence::default().term("mean", capitalised(wording.mean()));
    bounded_stat(name, "", "mean", thermograph.edges().map(|edge| &edge.mean))
}

fn stop_stat(thermograph: &Thermograph, player: Player, wording: Wording) -> AnyView {
    let name = Sentence::new(format!("{} ", wording.name(player))).mention("stop");
    let test_id = player.pick("left-stop", "right-stop");
    let stops = thermograph.edges().map(|edge| edge.stop(player));
    bounded_stat(name, player_class(player), test_id, stops.each_ref())
}
