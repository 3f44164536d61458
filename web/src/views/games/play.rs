//! Making a move, stage by stage.

use super::canvas::Canvas;
use super::stroke::Point;
use crate::app::Change;
use crate::ui::{button, muted, player_class, row, span, text};
use leptos::prelude::*;
use math::Player;
use rules::{Action, Cell, MoveKind};

pub fn make(canvas: Canvas, change: Change, action: Action) {
    let legal =
        canvas.diagram.get_untracked().filter(|it| it.actions(action.player).contains(&action));
    let Some(old) = legal else { return };
    // Undo and Back lead to before the whole move.
    canvas.pick(Vec::new());
    canvas.app.change(change, |link| {
        let began = link.games.began.clone().unwrap_or(link.position.clone());
        let mut covered = link.games.covered.clone();
        let is_domino = action.kind == MoveKind::Place && action.from != action.to;
        if is_domino || action.kind == MoveKind::Claim {
            let index = |(row, column): Cell| row * old.grid.columns() + column;
            covered.extend([action.from, action.to].map(|it| (action.player, index(it))));
        }
        canvas.rewrite(link, &old.after(action));
        link.games.covered = covered;
        (link.games.began, link.games.last) =
            (Some(began), [action.stages(), vec![action.to]].concat());
        link.games.last.dedup();
        link.games.played = Some(action.to_string());
        link.tool = link.tool.map(|_| action.player.opponent());
    });
}

/// `player`'s moves that start with what is picked.
fn choices_left(canvas: Canvas, player: Player) -> Vec<Action> {
    let (diagram, picked) = (canvas.diagram.read(), canvas.picked.read());
    let legal = diagram.iter().filter(|it| it.check().is_ok()).flat_map(|it| it.actions(player));
    legal.filter(|it| it.stages().starts_with(&picked)).collect()
}

/// Takes a move one stage further, or starts another.
pub fn tap(canvas: Canvas, player: Player, point: Point) -> Option<()> {
    let wording = canvas.app.wording();
    let (layout, picked) = (canvas.layout.get_untracked()?, canvas.picked.get_untracked());
    let (cell, open) = (layout.cell_at(point), untrack(|| choices_left(canvas, player)));
    if canvas.app.link().games.computer == Some(player) {
        return None;
    }
    // The two hints of a piece are close together, so they choose it before they topple it.
    let hit = open.iter().find(
        |it| matches!(it.kind, MoveKind::Topple(side) if layout.is_on_topple_hint(point, it.from, side)),
    );
    if let Some(&action) = hit {
        match picked.is_empty() {
            true => canvas.pick(vec![action.from]),
            false => make(canvas, Change::Discrete, action),
        }
        return Some(());
    }
    let all = canvas.diagram.get_untracked()?.actions(player);
    let is_on_own_piece = all.iter().any(|it| Some(it.from) == cell);
    let is_meant = |it: &&Action| match it.kind {
        MoveKind::Place => cell.is_some_and(|cell| [it.from, it.to].contains(&cell)),
        MoveKind::Topple(side) if !picked.is_empty() => {
            !is_on_own_piece && side.pick(-1.0, 1.0) * (point.x - layout.centre(it.from).x) > 0.0
        }
        MoveKind::Travel
        | MoveKind::Shoot(_)
        | MoveKind::Slide
        | MoveKind::Topple(_)
        | MoveKind::Claim => cell.is_some() && it.stages().get(picked.len()) == cell.as_ref(),
    };
    let gap = |it: &&Action| {
        let [from, to] = [it.from, it.to].map(|end| layout.centre(end));
        (from.x.midpoint(to.x) - point.x).hypot(from.y.midpoint(to.y) - point.y) as u32
    };
    let meant = Vec::from_iter(open.iter().filter(is_meant));
    canvas.refusal.set(None);
    match meant.iter().copied().rev().min_by_key(gap) {
        Some(&it)
            if it.kind == MoveKind::Place
                || (meant.len() == 1 && it.stages().len() <= picked.len() + 1) =>
        {
            make(canvas, Change::Discrete, it);
        }
        Some(_) => canvas.pick(picked.into_iter().chain(cell).collect()),
        None if picked.is_empty() => {
            let cause = match open.first()?.kind {
                MoveKind::Place | MoveKind::Claim => "may not play there, by the rule above",
                MoveKind::Travel | MoveKind::Shoot(_) | MoveKind::Slide | MoveKind::Topple(_) => {
                    "has no piece there that can move"
                }
            };
            canvas.refusal.set(cell.map(|_| format!("{} {cause}.", wording.name(player))));
        }
        None if picked.len() > 1 && cell != picked.last().copied() => {
            canvas
                .refusal
                .set(Some("The arrow cannot reach that. Choose another square, or Undo.".into()));
        }
        None => {
            canvas.pick(Vec::new());
            if cell != picked.last().copied() {
                tap(canvas, player, point);
                let is_lost = canvas.refusal.read_untracked().is_some();
                canvas
                    .refusal
                    .set(is_lost.then(|| "That is out of reach. Choose a piece again.".into()));
            }
        }
    }
    Some(())
}

/// Dragging a piece is like tapping it, and then where it is let go.
pub fn drag(canvas: Canvas, player: Player, from: Cell, to: Point) -> Option<()> {
    let layout = canvas.layout.get_untracked()?;
    let open = canvas.diagram.get_untracked()?.actions(player);
    let is_whole = |it: &&Action| {
        layout.cell_at(to).is_some_and(|end| [(from, end), (end, from)].contains(&(it.from, it.to)))
    };
    let is_own_turn = canvas.app.link().games.computer != Some(player);
    let is_fall = |it: &&Action| {
        let across = to.x - layout.centre(from).x;
        matches!(it.kind, MoveKind::Topple(side) if it.from == from && side.pick(-across, across) > layout.radius)
    };
    let whole = open
        .iter()
        .find(is_whole)
        .filter(|it| matches!(it.kind, MoveKind::Place | MoveKind::Slide));
    match whole.or(open.iter().find(is_fall)) {
        Some(&action) => is_own_turn.then(|| make(canvas, Change::Discrete, action)),
        None => {
            open.iter().find(|it| {
                it.from == from
                    && is_own_turn
                    && !matches!(it.kind, MoveKind::Place | MoveKind::Slide | MoveKind::Claim)
            })?;
            if canvas.picked.read_untracked().last() != Some(&from) {
                canvas.pick(vec![from]);
            }
            tap(canvas, player, to)
        }
    }
}

/// What to do next, or who has won.
pub fn prompt(canvas: Canvas, player: Player) -> AnyView {
    let wording = canvas.app.wording();
    let (open, name) = (choices_left(canvas, player), wording.name(player));
    let played = canvas.app.with(|link| link.games.played.clone());
    let played = played.map(|it| muted(format!("Last move: {it}.")));
    let Some(first) = open.first() else {
        return match canvas.diagram.read().as_ref().is_some_and(|it| it.check().is_ok()) {
            true => {
                let result = match canvas.app.with(|link| link.games.computer) {
                    Some(side) if side == player => "you win".into(),
                    Some(_) => "the computer wins".into(),
                    None => format!("{} wins", wording.name(player.opponent())),
                };
                row(played
                    .into_iter()
                    .chain([span("title", format!("{name} has no move, so {result}."))]))
            }
            false => text("Mend the position before playing it."),
        };
    };
    let step = match (first.kind, canvas.picked.read().len()) {
        _ if canvas.app.with(|link| link.games.computer) == Some(player) => {
            match canvas.job.status.failure.read().is_some() {
                true => "the computer cannot solve this. Play a friend, or make it smaller.",
                false => "the computer is solving the position.",
            }
        }
        (MoveKind::Place, _) if first.from != first.to => "tap between two cells.",
        (MoveKind::Place, _) => "choose where.",
        (MoveKind::Claim, _) => "choose a vertex.",
        (_, 0) => "choose a piece.",
        (MoveKind::Topple(_), _) => "choose the side that it falls to.",
        (_, 1) => "choose where it goes.",
        _ => "choose where the arrow lands.",
    };
    let fall = |&action: &Action| {
        let MoveKind::Topple(side) = action.kind else { return None };
        Some(button("small", side.pick("← Topple", "Topple →"), move || {
            make(canvas, Change::Discrete, action)
        }))
    };
    let falls = row(open.iter().filter(|_| !canvas.picked.read().is_empty()).filter_map(fall));
    row(played
        .into_iter()
        .chain([span(player_class(player), format!("{name} to move:")), text(step)])
        .chain([falls]))
}
