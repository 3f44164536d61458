//! Cards, figures and other things that are only read.

use super::{block, maybe, nothing, text};
use leptos::prelude::*;
use math::{Number, Player};
use present::words;
use theory::Thermograph;

pub fn player_class(player: Player) -> &'static str {
    player.pick("left", "right")
}

pub fn player_name(player: Player) -> AnyView {
    toned(player_class(player), words::name(player))
}

pub fn toned(class: &'static str, content: impl Into<String>) -> AnyView {
    view! { <span class=class>{content.into()}</span> }.into_any()
}

pub fn muted(content: impl Into<String>) -> AnyView {
    toned("muted", content)
}

/// A position within a sentence.
pub fn game(label: impl Into<String>) -> AnyView {
    toned("game", label)
}

pub fn note(content: impl Into<String>) -> AnyView {
    view! { <p class="note">{content.into()}</p> }.into_any()
}

pub fn warning(content: impl Into<String>) -> AnyView {
    block("banner warning", [note(content)])
}

/// What is wrong with what was typed, if anything.
pub fn complaint(cause: RwSignal<Option<String>>) -> AnyView {
    maybe(move || Some(view! { <p class="complaint" role="alert">{cause.get()?}</p> }.into_any()))
}

pub fn card(title: &str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    card_under(text(title), Vec::from_iter(children))
}

/// A card whose title is more than a fixed text.
pub fn card_under(title: AnyView, children: Vec<AnyView>) -> AnyView {
    view! { <section class="card"><h2>{title}</h2>{children}</section> }.into_any()
}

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
    block("stat", [block("name", [super::glossed(name)]), value.into_any()])
}

pub fn unknown_stat(name: String) -> AnyView {
    block("stat", [toned("name", name), muted("not known")])
}

pub fn stop_stat(name: &str, player: Player, thermograph: &Thermograph) -> AnyView {
    let id = player.pick("left-stop", "right-stop");
    let stops = thermograph.edges().map(|edge| edge.stop(player));
    bounded_stat(name, player_class(player), id, stops.each_ref())
}

pub fn figures(thermograph: &Thermograph) -> AnyView {
    let stop = |player| stop_stat(&format!("{} stop", words::name(player)), player, thermograph);
    let temperature = match thermograph.is_exact() {
        true => stat(&words::worded("Temperature"), "", "temperature", &thermograph.temperature),
        false => unknown_stat(words::worded("Temperature")),
    };
    let means = thermograph.edges().map(|edge| &edge.mean);
    let mean = bounded_stat(&words::worded("Mean"), "", "mean", means);
    block("stats", [temperature, mean, stop(Player::Left), stop(Player::Right)])
}

/// A table whose rows are headed by their first cells. An empty heading is left blank.
pub fn table(headings: &[&str], rows: Vec<Vec<AnyView>>) -> AnyView {
    let heading = |&heading: &&str| match heading {
        "" => view! { <td></td> }.into_any(),
        _ => view! { <th scope="col">{text(heading)}</th> }.into_any(),
    };
    let row = |cells: Vec<AnyView>| {
        let mut cells = cells.into_iter();
        let first = cells.next().unwrap_or_else(nothing);
        let rest: Vec<_> = cells.map(|cell| view! { <td>{cell}</td> }.into_any()).collect();
        view! { <tr><th scope="row">{first}</th>{rest}</tr> }.into_any()
    };
    let headings: Vec<_> = headings.iter().map(heading).collect();
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    view! { <table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table> }.into_any()
}
