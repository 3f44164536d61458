//! Who plays which side: a friend, or the computer.

use super::canvas::Canvas;
use super::play::make_move;
use super::search::is_out_of_reach;
use crate::app::{App, Change};
use crate::ui::{button, checkbox, choices, row, span, when};
use leptos::prelude::*;
use math::Player;
use model::games::findings::Findings;
use model::games::guess::guess;
use model::games::prompt::how_to_swap_sides;
use model::games::turns;
use rules::Action;
use std::time::Duration;

const HURRIED_TIME: Duration = Duration::from_secs(3);

/// Makes the computer's move whenever it is due, and the position is solved or past solving.
pub fn let_computer_move(canvas: Canvas) {
    let computer_to_move = canvas.app.part(turns::computer_to_move);
    Effect::new(move || {
        let Some(player) = computer_to_move.get() else { return };
        if let Some(action) = perfect_move(canvas, player) {
            untrack(|| make_move(canvas, Change::Quiet, action));
        } else if is_past_solving(canvas) {
            untrack(|| make_computer_guess(canvas));
        }
    });
    hurry_after_a_guess(canvas);
}

/// Once the computer has had to guess, it does not keep the user waiting again in that game.
fn hurry_after_a_guess(canvas: Canvas) {
    let turn = canvas.app.part(|link| {
        turns::computer_to_move(link)?;
        Some((link.position.clone(), link.games.began.clone()?))
    });
    Effect::new(move || {
        if let Some((_, began)) = turn.get()
            && canvas.hurried_game.get_value() == Some(began)
            && let Ok(timer) =
                set_timeout_with_handle(move || make_computer_guess(canvas), HURRIED_TIME)
        {
            on_cleanup(move || timer.clear());
        }
    });
}

fn perfect_move(canvas: Canvas, player: Player) -> Option<Action> {
    if let Some(report) = canvas.job.fresh() {
        return report.walls.perfect_action(player);
    }
    // A brief try for the value is waited for, so that the move does not depend on which comes first.
    if canvas.is_value_brief.get() && canvas.job.status.fresh_failure().is_none() {
        return None;
    }
    let diagram = canvas.diagram.get()?;
    if canvas.proved_lost.get_value() == Some((diagram.clone(), player)) {
        return guess(&diagram, player);
    }
    // What the search has settled so far may be of the position before.
    let starts = canvas.search.winner.fresh()?.starts.clone();
    Findings { starts, verdicts: Vec::new() }.perfect_action(&diagram, player)
}

/// Whether both the search and the value have had their full try.
fn is_past_solving(canvas: Canvas) -> bool {
    !canvas.is_value_brief.get()
        && is_out_of_reach(canvas.job.status)
        && is_out_of_reach(canvas.search.winner.status)
}

pub fn make_computer_guess(canvas: Canvas) {
    if let Some(player) = turns::computer_to_move(&canvas.app.link())
        && let Some(diagram) = canvas.diagram.get_untracked()
        && let Some(action) = guess(&diagram, player)
    {
        canvas.app.change(Change::Quiet, |link| turns::play_guess(link, &diagram, action));
        canvas.hurried_game.set_value(canvas.app.link().games.began.clone());
    }
}

/// Takes up a side, or with none the brush. In the middle of a game only *Swap sides* changes sides.
pub fn choose_side(canvas: Canvas, side: Option<Player>) {
    let Some(diagram) = canvas.diagram.get_untracked() else {
        return canvas.app.navigate(|link| turns::take_side(link, side));
    };
    if let Some(side) = side
        && turns::would_swap_sides(&canvas.app.link(), &diagram, side)
    {
        canvas.refusal.set(Some(how_to_swap_sides(side, canvas.app.wording())));
    } else {
        canvas.refusal.set(None);
        canvas.app.navigate(|link| turns::choose_side(link, &diagram, side));
    }
}

pub fn swap_sides(canvas: Canvas) {
    if let Some(diagram) = canvas.diagram.get_untracked() {
        canvas.app.navigate(|link| turns::swap_sides(link, &diagram));
    }
}

pub fn controls(app: App, swap_sides: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let has_computer = move || app.with(|link| link.games.computer.is_some());
    let opponent = choices(
        "Opponent",
        vec!["A friend".into(), "The computer".into()],
        move || Some(if has_computer() { 1 } else { 0 }),
        move |index| app.navigate(|link| turns::set_opponent(link, index == 1)),
    );
    let hints = checkbox(
        "Hints",
        move || app.with(|link| link.games.has_hints),
        move |has_hints| app.navigate(|link| link.games.has_hints = has_hints),
    );
    let swap = when(has_computer, move || button("", "Swap sides", swap_sides));
    let restart = when(
        move || app.with(|link| link.games.began.is_some()),
        move || button("", "Start again", move || app.navigate(turns::start_again)),
    );
    row([span("name", "Against"), opponent, hints, swap, restart])
}
