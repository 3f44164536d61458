//! What a tap on the board does, and the controls round the board.

use super::{Opener, Study, play};
use crate::app::{Change, UndoDirection};
use crate::ui::{block, button, choices, live, muted, row, span, spread, text, when};
use leptos::prelude::*;
use math::Player;
use rules::Cell;
use thermograph_link::{Go, Tool};
use thermograph_reactive::Derived;

/// Each tool's name, and what it does.
const TOOLS: [(Tool, &str, &str); 6] = [
    (Tool::Ask, "Value", "Tap a fight. Light points are in play, and plain stones are safe."),
    (Tool::Stone(Player::Left), "● Black", "Tap to put a Black stone down, or take it off."),
    (Tool::Stone(Player::Right), "○ White", "Tap to put a White stone down, or take it off."),
    (Tool::Erase, "Erase", "Tap a stone to take it off."),
    (Tool::Mark, "Mark", "Tap points in or out of play. A chain with a liberty outside is safe."),
    (Tool::Play, "Play", "Tap a light point to try a move there."),
];

/// Uses the tool on `cell`. One that can put on or take off does as `is_on` says, or else changes
/// the point, and gives which it did.
pub fn tap(study: Study, cell: Cell, is_on: Option<bool>, change: Change) -> bool {
    let go = study.app.link().go;
    let is_on = is_on.unwrap_or_else(|| match go.tool {
        Tool::Stone(player) => go.shown().stone(cell) != Some(player),
        Tool::Mark => !go.before_tries().is_marked(cell),
        Tool::Ask | Tool::Erase | Tool::Play => false,
    });
    match go.tool {
        Tool::Ask => study.edit(change, |go| ask(go, cell)),
        Tool::Stone(player) => study.edit(change, |go| go.put(cell, is_on.then_some(player))),
        Tool::Erase => study.edit(change, |go| go.put(cell, None)),
        Tool::Mark => study.edit(change, |go| {
            let mut marked = go.before_tries();
            marked.mark(cell, is_on);
            go.take_marks_of(&marked);
            go.focus = is_on.then_some(cell).or(go.focus);
        }),
        Tool::Play if go.endgame().is_ok_and(|it| it.regions.is_empty()) => {
            study.edit(change, |go| ask(go, cell));
            play::try_move(study, cell);
        }
        Tool::Play => play::try_move(study, cell),
    }
    is_on
}

/// Looks at the region at `cell`, which is proposed if there is none.
fn ask(go: &mut Go, cell: Cell) {
    let board = go.before_tries();
    let distance = |it: &Cell| it.0.abs_diff(cell.0) + it.1.abs_diff(cell.1);
    let is_near_marks = board.cells().any(|it| board.is_marked(it) && distance(&it) <= 1);
    let marked = match board.is_marked(cell) || (board.stone(cell).is_some() && is_near_marks) {
        true => board.clone(),
        false => board.with_proposal(cell),
    };
    let in_play = marked
        .regions()
        .into_iter()
        .flat_map(|it| Vec::from_iter(it.region.in_play().map(|own| it.on_board(own))));
    go.focus = in_play.min_by_key(distance);
    if marked != board {
        go.take_marks_of(&marked);
        go.show_marks();
    }
}

pub fn bar(study: Study) -> AnyView {
    let (app, labels) = (study.app, TOOLS.iter().map(|it| it.1.into()).collect());
    let chosen = move || TOOLS.iter().position(|it| it.0 == study.go.read().tool);
    let choose =
        move |index: usize| app.change(Change::Quiet, |link| link.go.tool = TOOLS[index].0);
    let undo = view! {
        <button type="button" data-about-draft="" aria-disabled=move || (!app.can_undo_or_redo(UndoDirection::Undo)).to_string() on:click=move |_| app.undo_or_redo(UndoDirection::Undo)>"Undo"</button>
    };
    block("toolbar", [choices("Tool", labels, chosen, choose), hint(study), undo.into_any()])
}

fn hint(study: Study) -> AnyView {
    let said = live(move || match study.refusal.get() {
        Some(cause) => span("complaint", cause),
        None => text(TOOLS.iter().find(|it| it.0 == study.go.read().tool).map_or("", |it| it.2)),
    });
    view! { <p class="note hint" role="status" data-about-draft="">{said}</p> }.into_any()
}

fn show_move(study: Study, made: usize) {
    study.app.change(Change::Sliding, |link| {
        (link.go.made, link.go.tried, link.starter) =
            (made, Vec::new(), link.go.record().turn(made));
    });
}

/// The slider of a game record.
pub fn record(study: Study) -> AnyView {
    let count = Derived::new(move || study.go.read().record().moves());
    let made = move || study.go.read().made.min(count.get());
    let slider = move || {
        let slide = move |event| {
            let made = event_target_value(&event).parse().unwrap_or(0);
            show_move(study, made);
        };
        let share = move || (made() as f64 / count.get().max(1) as f64).to_string();
        let slider = view! {
            <label class="slider"><span>"Move"</span>
                <input type="range" min="0" max=move || count.get().to_string() prop:value=move || made().to_string() style=("--share", share) on:input=slide />
            </label>
        };
        let step = move |sign, by: isize| {
            let made = move |go: &Go| {
                go.made
                    .min(count.get_untracked())
                    .saturating_add_signed(by)
                    .min(count.get_untracked())
            };
            button("small", sign, move || show_move(study, made(&study.app.link().go)))
        };
        block(
            "dial record",
            [
                slider.into_any(),
                step("−1", -1),
                step("+1", 1),
                live(move || muted(format!("{} of {}", made(), count.get()))),
            ],
        )
    };
    when(move || count.get() > 0, slider)
}

pub fn actions(study: Study) -> AnyView {
    let app = study.app;
    let is_whole =
        Derived::new(move || study.go.read().frame() == study.go.read().before_tries().whole());
    let zoom = move |_| {
        study.edit(Change::Discrete, |go| {
            if is_whole.get_untracked() { go.zoom_in() } else { go.crop.clear() }
        })
    };
    let label = live(move || text(if is_whole.get() { "Zoom in" } else { "Whole board" }));
    let zoom = view! { <button type="button" on:click=zoom>{label}</button> }.into_any();
    let sources = row([
        Opener::current().chooser(),
        button("", "Paste, examples, new", move || app.show("boards", true)),
    ]);
    spread(sources, zoom)
}
