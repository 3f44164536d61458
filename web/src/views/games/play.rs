//! Making a move on the picture, stage by stage.

use super::canvas::Canvas;
use crate::app::Change;
use leptos::prelude::*;
use math::Player;
use model::games::picks::{DragResult, MoveInProgress, Refusal, TapResult};
use model::games::turns;
use present::Point;
use rules::{Action, Cell};

/// Makes `action`, if it is legal in the position as it now stands.
pub fn make_move(canvas: Canvas, change: Change, action: Action) {
    let Some(diagram) = canvas.diagram.get_untracked() else { return };
    if !diagram.actions(action.player).contains(&action) {
        return;
    }
    let is_users = turns::user_may_move(&canvas.app.link(), action.player);
    if is_users && canvas.search.findings.read_untracked().is_known_to_win(action) {
        canvas.proved_lost.set_value(Some((diagram.after(action), action.player.opponent())));
    }
    // Undo and Back lead to before the whole move, and not to its last stage.
    canvas.unpick();
    canvas.app.change(change, |link| turns::play(link, &diagram, action));
}

/// Makes `action`, unless it is not the user's to make.
pub fn make_users_move(canvas: Canvas, action: Action) {
    if turns::user_may_move(&canvas.app.link(), action.player) {
        make_move(canvas, Change::Discrete, action);
    }
}

pub fn tap(canvas: Canvas, player: Player, point: Point) {
    let Some(users_move) = users_move(canvas, player) else { return };
    canvas.refusal.set(None);
    let result = users_move.tap_on_hint(point).unwrap_or_else(|| users_move.tap(point));
    match result {
        TapResult::Nothing => {}
        TapResult::Pick(cells) => canvas.pick(cells),
        TapResult::Play(action) => make_move(canvas, Change::Discrete, action),
        TapResult::Refuse(refusal) => {
            if refusal == Refusal::OutOfPiecesReach {
                canvas.unpick();
            }
            canvas.refusal.set(Some(refusal.message(player, canvas.app.wording())));
        }
    }
}

pub fn drag(canvas: Canvas, player: Player, from: Cell, to: Point) {
    let Some(users_move) = users_move(canvas, player) else { return };
    match users_move.drag(from, to) {
        DragResult::Nothing => {}
        DragResult::Play(action) => make_move(canvas, Change::Discrete, action),
        DragResult::PickAndTap => {
            if users_move.picked.last() != Some(&from) {
                canvas.pick(vec![from]);
            }
            tap(canvas, player, to);
        }
    }
}

/// `player`'s move as far as it has come, unless it is not the user's to make.
fn users_move(canvas: Canvas, player: Player) -> Option<MoveInProgress> {
    if !turns::user_may_move(&canvas.app.link(), player) {
        return None;
    }
    Some(MoveInProgress {
        diagram: canvas.diagram.get_untracked()?,
        layout: canvas.layout.get_untracked()?,
        player,
        picked: canvas.picked.get_untracked(),
    })
}
