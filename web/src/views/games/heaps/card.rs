//! Lays out the heaps, with the choice of their game.

use super::state::HeapsOnShow;
use super::{binary_sum, moves, rows};
use crate::app::App;
use crate::browser;
use crate::ui::{block, button, choices, disclosure, game, maybe, note, row, stack, when};
use crate::views::games::canvas::Canvas;
use crate::views::games::{opponent, parts, tools};
use crate::views::shared::earlier_work::earlier_work;
use leptos::prelude::*;
use model::games::heaps::terms::{TermKind, shared_kind};
use model::games::heaps::{choice, edits, table};
use present::words;
use syntax::HeapGame;
use thermograph_link::{HEAP_GAMES, Link};
use thermograph_reactive::Derived;

/// Each piece of a definition, and what it does.
const HOW_TO: [(&str, &str); 7] = [
    (
        "F(n) = …; F(10)",
        "Say in the box above what a heap of n can become, and then give a position.",
    ),
    (
        "{ F(n-1) if n >= 1 | F(n-2) if n >= 2 }",
        "Left takes 1, and Right takes 2. Each “if” keeps the heap from going below 0.",
    ),
    ("impartial(F(n-1) if n >= 1, F(0) if n == 5)", "Both players have these moves."),
    (
        "F(n/2) if n % 2 == 0 and n > 0",
        "Halve an even heap: % gives the remainder. There are also “or” and “not”.",
    ),
    ("F(n-k) for k in [1,3,4] if k <= n", "A move for each k that passes the test."),
    ("F(k) + F(n-k) for k in 1..n-1", "Moves that leave two heaps. A range has both its ends."),
    ("if(n > 9, F(9), F(0))", "One or the other. There are also min, max, abs and floor."),
];

pub fn chooser_button(app: App) -> AnyView {
    let shows_heaps = app.part(Link::shows_heaps);
    let is_pressed = move || shows_heaps.get().to_string();
    view! {
        <button type="button" aria-pressed=is_pressed on:click=move |_| app.navigate(Link::switch_to_heaps)>
            <span class="sample-heaps" aria-hidden="true"></span>
            <span>"Nim and heaps"</span>
        </button>
    }
    .into_any()
}

/// The heaps, and beside them their binary sum, or if they have none the `thermograph`.
pub fn cards(canvas: Canvas, thermograph: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let heaps = HeapsOnShow::new(canvas.app);
    heaps.let_computer_move();
    let is_partizan = move || heaps.job.report.read().is_some() && !heaps.is_impartial();
    let answers = stack([
        when(
            move || heaps.is_impartial() && heaps.has_hints.get(),
            move || binary_sum::card(heaps),
        ),
        when(move || is_partizan() && heaps.has_hints.get(), thermograph),
        block("card tight", [parts::ways_out(canvas)]),
    ]);
    block("columns games", [block("card", [editor(canvas, heaps)]), answers])
}

fn editor(canvas: Canvas, heaps: HeapsOnShow) -> AnyView {
    let app = heaps.app;
    let kind = Derived::new(move || shared_kind(&heaps.terms.read()));
    let is_editing = move || heaps.mover.get().is_none();
    stack([
        examples(app, kind),
        maybe(move || Some(note(rule(&kind.get()?, app)))),
        earlier_work(app, Link::earlier_games, Link::bring_back_game, Link::forget_earlier_games),
        tools::tools(canvas, "Edit"),
        rows::rows(heaps),
        when(move || is_editing() && kind.read().is_some(), move || add_button(app, kind)),
        moves::prompt(heaps),
        when(move || !is_editing(), move || opponent::controls(app, move || heaps.swap_sides())),
        when(is_editing, move || moves::winning_moves(heaps)),
        way_to_table(app),
        way_to_own_game(heaps),
        disclosure("functions", "How to write your own rules", how_to),
    ])
}

fn rule(kind: &TermKind, app: App) -> String {
    let rule = match kind {
        TermKind::Heaps(game) => words::heaps::rule(*game, app.wording()),
        TermKind::Own(_) => "The rules are in the box above. Change them there.".into(),
        TermKind::Other => "Make a move in one of the parts.".into(),
    };
    format!("{rule} Whoever cannot move loses.")
}

fn examples(app: App, kind: Derived<Option<TermKind>>) -> AnyView {
    let titles = HEAP_GAMES.iter().map(|&(title, _)| title).chain(["Your own"]);
    let chosen = move || choice::place_of(&kind.get()?);
    let start = move |place: usize| app.navigate(|link| choice::choose(link, place));
    choices("Heap game", titles.map(String::from).collect(), chosen, start)
}

fn add_button(app: App, kind: Derived<Option<TermKind>>) -> AnyView {
    let label = move || match kind.get() {
        Some(TermKind::Heaps(HeapGame::Cutcake)) => "Add a cake",
        Some(TermKind::Heaps(HeapGame::Wythoff)) => "Add two heaps",
        Some(TermKind::Heaps(_)) => "Add a heap",
        Some(TermKind::Own(_) | TermKind::Other) | None => "Add a copy of the last",
    };
    let add = move |_| app.navigate(edits::add);
    row([
        view! { <button type="button" class="repeatable" on:click=add>{label}</button> }.into_any()
    ])
}

fn way_to_table(app: App) -> AnyView {
    let has_table = app.part(table::is_offered);
    let open = move || {
        app.navigate(table::open);
        browser::scroll_to_top();
    };
    when(
        move || has_table.get(),
        move || row([button("link", "Table of values for every size", open)]),
    )
}

fn way_to_own_game(heaps: HeapsOnShow) -> AnyView {
    let written_out = move || heaps.job.report.get()?.as_own_game.clone();
    let start = move || {
        if let Some(position) = untrack(|| heaps.job.fresh()?.as_own_game.clone()) {
            heaps.app.navigate(|link| link.start_game(&position));
        }
    };
    let offer = move || row([button("link", "Change the rules of this game", start)]);
    when(move || written_out().is_some(), offer)
}

fn how_to() -> AnyView {
    stack(HOW_TO.map(|(piece, meaning)| block("how-to", [game(piece), note(meaning)])))
}
