//! Who plays which side: a friend, or the computer.

use super::canvas::Canvas;
use super::play::make;
use crate::app::Change;
use crate::ui::{button, checkbox, choices, row, span, when};
use leptos::prelude::*;
use math::Player;
use rules::Action;
use thermograph_link::Link;

fn perfect_move(canvas: Canvas, player: Player) -> Option<Action> {
    canvas.job.fresh()?.walls.perfect_action(player)
}

pub fn answer_by_itself(canvas: Canvas) {
    let due = canvas.app.part(|link| link.tool.filter(|&it| link.games.computer == Some(it)));
    Effect::new(move || {
        if let Some(action) = due.get().and_then(|player| perfect_move(canvas, player)) {
            untrack(|| make(canvas, Change::Quiet, action));
        }
    });
}

/// The computer takes over the side whose turn it is.
fn swap_sides(canvas: Canvas) {
    let due = canvas.app.link().tool.and_then(|it| untrack(|| perfect_move(canvas, it)));
    let Some(action) = due else { return };
    make(canvas, Change::Discrete, action);
    canvas.app.change(Change::Quiet, |link| link.games.computer = Some(action.player));
}

fn start_again(canvas: Canvas, first: Player) {
    canvas.app.navigate(|link| {
        let (places, began) = (link.games.places.clone(), link.games.began.clone());
        began.into_iter().for_each(|it| link.set_position(it));
        link.games.places = places;
        take_side(link, Some(first));
    });
}

fn take_side(link: &mut Link, side: Option<Player>) {
    link.tool = side;
    link.games.picked.clear();
    link.games.computer = link.games.computer.map(|it| side.map_or(it, Player::opponent));
}

/// Takes up painting, or a side. In a game against the computer, nobody gets two moves in a row.
pub fn choose_side(canvas: Canvas, side: Option<Player>) {
    let Link { tool, games, .. } = canvas.app.link();
    let is_swap = games.began.is_some() && games.computer == side;
    match tool.zip(side).filter(|_| is_swap) {
        Some((due, side)) if !untrack(|| can_move(canvas, due)) => start_again(canvas, side),
        Some((due, side)) if due != side => swap_sides(canvas),
        _ => canvas.app.navigate(|link| take_side(link, side)),
    }
}

fn can_move(canvas: Canvas, player: Player) -> bool {
    canvas.diagram.read().as_ref().is_some_and(|it| !it.actions(player).is_empty())
}

pub fn controls(canvas: Canvas) -> AnyView {
    let app = canvas.app;
    let has_computer = move || app.with(|link| link.games.computer.is_some());
    let choose = move |index| {
        app.navigate(|link| {
            link.games.computer = link.tool.filter(|_| index == 1).map(Player::opponent)
        })
    };
    let opponent = choices(
        "Opponent",
        vec!["A friend".into(), "The computer".into()],
        move || Some(has_computer().into()),
        choose,
    );
    let hints = checkbox(
        "Hints",
        move || app.with(|link| link.games.has_hints),
        move |on| app.navigate(|link| link.games.has_hints = on),
    );
    let restart = move || {
        start_again(canvas, app.link().games.computer.map_or(Player::Left, Player::opponent))
    };
    let swap = when(has_computer, move || button("", "Swap sides", move || swap_sides(canvas)));
    let restart = when(
        move || app.with(|link| link.games.began.is_some()),
        move || button("", "Start again", restart),
    );
    row([span("name", "Against"), opponent, hints, swap, restart])
}
