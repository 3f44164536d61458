//! Cards, figures and other things that are only read.

use super::dynamic::maybe;
use super::layout::{block, nothing, text};
use crate::app::App;
use leptos::prelude::*;
use math::Player;

pub fn player_class(player: Player) -> &'static str {
    player.pick("left", "right")
}

pub fn player_name(player: Player) -> AnyView {
    let wording = App::current().wording();
    span(player_class(player), wording.name(player))
}

pub fn span(class: &'static str, content: impl Into<String>) -> AnyView {
    view! { <span class=class>{content.into()}</span> }.into_any()
}

pub fn muted(content: impl Into<String>) -> AnyView {
    span("muted", content)
}

/// A position within a sentence.
pub fn game(label: impl Into<String>) -> AnyView {
    span("game", label)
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
