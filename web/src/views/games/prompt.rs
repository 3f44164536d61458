//! The line under the picture, which says what to do next.

use super::canvas::Canvas;
use super::drawing;
use super::play::make_users_move;
use super::search::setback;
use crate::ui::{button, keeping_focus, live, muted, player_class, row, span, text};
use leptos::prelude::*;
use math::Player;
use model::games::drawing::advice;
use model::games::picks::open_actions;
use model::games::prompt::{game_over, instruction};
use model::games::solving::Setback;
use rules::{Action, Description, Layout, MoveKind};

pub fn prompt(canvas: Canvas, game: &Description) -> AnyView {
    let Description { layout, reach, .. } = *game;
    let tool = canvas.app.part(|link| link.tool);
    let content = live(move || match (canvas.refusal.get(), tool.get()) {
        (Some(refusal), _) => span("complaint", refusal),
        (None, Some(player)) => while_playing(canvas, player),
        (None, None) => while_painting(canvas, layout, reach),
    });
    let prompt = view! {
        <div class="prompt" role="status" data-testid="prompt" data-about-draft="">{content}</div>
    };
    keeping_focus("Next step", prompt.into_any())
}

fn while_painting(canvas: Canvas, layout: Layout, reach: &str) -> AnyView {
    if is_beyond_search(canvas) {
        muted(format!(
            "This is too large to solve, but friends can play it. The winner is found for about {reach}."
        ))
    } else if let Some(editor) = drawing::editor(canvas) {
        if editor.picked.is_some() { text(advice(&editor)) } else { muted(advice(&editor)) }
    } else if !canvas.picked.read().is_empty() {
        text("Tap another vertex to join the two, or to part them.")
    } else if layout == Layout::Graph {
        muted(
            "Tap a space to add a vertex (a circle). Hold and drag one to move it, or onto another to join them.",
        )
    } else {
        muted(
            "Tap a cell to change it, or drag along a row. The best moves are marked. Choose Play to make one.",
        )
    }
}

fn is_beyond_search(canvas: Canvas) -> bool {
    matches!(setback(canvas.search.winner.status), Some(Setback::OverBudget | Setback::TooLarge))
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
    parts.push(text(if computer == Some(player) {
        computers_progress(canvas)
    } else if diagram.rules.own().is_some() && picked.is_empty() {
        "tap where a move starts, or choose one under Your rules."
    } else {
        instruction(first, picked.len())
    }));
    parts.push(topple_buttons(canvas, if picked.is_empty() { &[] } else { &open }));
    row(parts)
}

fn computers_progress(canvas: Canvas) -> &'static str {
    let is_waiting =
        canvas.job.status.is_waiting.get() || canvas.search.winner.status.is_waiting.get();
    if !is_waiting && canvas.job.status.failure.read().is_some() {
        "the computer has not found a move. Play against a friend, or draw a smaller position."
    } else {
        "the computer is thinking."
    }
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
