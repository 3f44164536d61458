//! The line under the picture, which says what to do next.

use super::canvas::Canvas;
use super::headline::go_on;
use super::opponent::make_computer_guess;
use super::play::make_users_move;
use super::search::{is_out_of_reach, setback};
use super::{drawing, scroller};
use crate::ui::{button, keeping_focus, live, muted, player_class, row, span, text};
use leptos::prelude::*;
use math::Player;
use model::games::drawing::advice;
use model::games::picks::open_actions;
use model::games::prompt::{game_over, instruction};
use model::games::solving::Setback;
use rules::{Action, Description, Layout, MoveKind};
use thermograph_reactive::Derived;

pub fn prompt(canvas: Canvas, game: &Description) -> AnyView {
    let Description { layout, reach, .. } = *game;
    let tool = canvas.app.part(|link| link.tool);
    let is_long_search = Derived::new(move || canvas.search.is_long());
    let content = live(move || match (canvas.refusal.get(), tool.get()) {
        (Some(refusal), _) => span("complaint", refusal),
        (None, Some(player)) => while_playing(canvas, player),
        (None, None) => while_painting(canvas, layout, reach, is_long_search),
    });
    let prompt = view! {
        <div class="prompt" role="status" data-testid="prompt" data-about-draft="">{content}</div>
    };
    keeping_focus("Next step", prompt.into_any())
}

fn while_painting(
    canvas: Canvas,
    layout: Layout,
    reach: &str,
    is_long_search: Derived<bool>,
) -> AnyView {
    if is_out_of_reach(canvas.search.winner.status) {
        muted(format!(
            "This is not solved, but you can play it. The winner comes quickly for about {reach}."
        ))
    } else if is_long_search.get() {
        muted(format!("The search may take a minute. The winner comes quickly for about {reach}."))
    } else if let Some(editor) = drawing::editor(canvas) {
        if editor.picked.is_some() { text(advice(&editor)) } else { muted(advice(&editor)) }
    } else if !canvas.picked.read().is_empty() {
        text("Tap another vertex to join the two, or to part them.")
    } else if layout == Layout::Graph {
        muted(
            "Tap a space to add a vertex (a circle). Hold and drag one to move it, or onto another to join them.",
        )
    } else if scroller::is_long(canvas) {
        muted(
            "Tap a cell to change it. A long board scrolls sideways. The best moves are marked. Choose Play to make one.",
        )
    } else {
        muted(
            "Tap a cell to change it, or drag along a row. The best moves are marked. Choose Play to make one.",
        )
    }
}

fn while_playing(canvas: Canvas, player: Player) -> AnyView {
    let wording = canvas.app.wording();
    let diagram = canvas.diagram.get();
    let picked = canvas.picked.get();
    let computer = canvas.app.with(|link| link.games.computer);
    let Some(diagram) = diagram.filter(|diagram| diagram.check().is_ok()) else {
        return text("The rules do not allow this position. Choose Paint to fix it.");
    };

    let mut parts = Vec::new();
    if let Some(played) = canvas.app.with(|link| link.games.played.clone()) {
        parts.push(muted(format!("Last move: {played}.")));
    }
    let open = open_actions(&diagram, player, &picked);
    let Some(first) = open.first() else {
        parts.push(span("title", game_over(player, computer, wording)));
        return row(parts);
    };
    parts.push(span(player_class(player), format!("{} to move:", wording.name(player))));
    if computer == Some(player) {
        parts.extend(computers_progress(canvas));
    } else if diagram.rules.own().is_some() && picked.is_empty() {
        parts.push(text("tap where a move starts, or choose one under Your rules."));
    } else {
        parts.push(text(instruction(first, picked.len())));
    }
    parts.push(topple_buttons(canvas, if picked.is_empty() { &[] } else { &open }));
    row(parts)
}

/// Where the computer takes its time, the user may have it guess.
fn computers_progress(canvas: Canvas) -> Vec<AnyView> {
    let jobs = [canvas.job.status, canvas.search.winner.status];
    let is_waiting = jobs.iter().any(|status| status.is_waiting.get());
    let is_stopped = !is_waiting && jobs.iter().any(|&job| setback(job) == Some(Setback::Stopped));
    let mut parts = vec![text(if is_stopped {
        "the computer has stopped."
    } else {
        "the computer is thinking."
    })];
    if is_stopped {
        parts.push(button("small", "Think on", move || go_on(canvas)));
    }
    if canvas.search.stands_in.get() {
        parts.push(button("small", "Move now", move || make_computer_guess(canvas)));
    }
    parts
}

fn topple_buttons(canvas: Canvas, actions: &[Action]) -> AnyView {
    let mut buttons = Vec::new();
    for &action in actions {
        if let MoveKind::Topple(side) = action.kind {
            let topple = move || make_users_move(canvas, action);
            buttons.push(button("small", side.pick("← Topple", "Topple →"), topple));
        }
    }
    row(buttons)
}
