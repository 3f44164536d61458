//! Who plays which side: a friend, or the computer.

use super::canvas::Canvas;
use super::play::make_move;
use crate::app::Change;
use crate::ui::{button, checkbox, choices, row, span, when};
use leptos::prelude::*;
use math::Player;
use model::games::turns::{self, SideChange};
use rules::Action;

/// Makes the computer's move whenever it is due and the position is solved.
pub fn let_computer_move(canvas: Canvas) {
    let computer_to_move = canvas.app.part(turns::computer_to_move);
    Effect::new(move || {
        if let Some(player) = computer_to_move.get()
            && let Some(action) = perfect_move(canvas, player)
        {
            untrack(|| make_move(canvas, Change::Quiet, action));
        }
    });
}

fn perfect_move(canvas: Canvas, player: Player) -> Option<Action> {
    canvas.job.fresh()?.walls.perfect_action(player)
}

/// Takes up a side, or with none the brush.
pub fn choose_side(canvas: Canvas, side: Option<Player>) {
    let app = canvas.app;
    match turns::side_change(&app.link(), canvas.diagram.get_untracked().as_ref(), side) {
        SideChange::AtOnce => app.navigate(|link| turns::take_side(link, side)),
        SideChange::AfterComputersMove => swap_sides(canvas),
        SideChange::InNewGame(side) => app.navigate(|link| turns::start_again_as(link, side)),
    }
}

/// The computer takes over the side whose turn it is.
fn swap_sides(canvas: Canvas) {
    let Some(player) = canvas.app.link().tool else { return };
    let Some(action) = untrack(|| perfect_move(canvas, player)) else { return };
    make_move(canvas, Change::Discrete, action);
    canvas.app.change(Change::Quiet, |link| link.games.computer = Some(action.player));
}

pub fn controls(canvas: Canvas) -> AnyView {
    let app = canvas.app;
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
    let swap = when(has_computer, move || button("", "Swap sides", move || swap_sides(canvas)));
    let restart = when(
        move || app.with(|link| link.games.began.is_some()),
        move || button("", "Start again", move || app.navigate(turns::start_again)),
    );
    row([span("name", "Against"), opponent, hints, swap, restart])
}
