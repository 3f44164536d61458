//! Trying moves, alone or against the solver.

use super::Study;
use crate::app::{Change, Job};
use crate::ui::{block, button, checkbox, live, maybe, muted, phrase, row, text};
use api::go::{Losses, LossesQuestion};
use go::{Endgame, RecordEntry};
use leptos::prelude::*;
use math::Player;
use present::errors;
use rules::Cell;
use thermograph_reactive::Derived;

fn make(study: Study, change: Change, player: Player, cell: Option<Cell>) {
    study.app.change(change, |link| {
        link.go = link.go.filled();
        link.go.tried.push(RecordEntry::Move(player, cell));
        (link.go.focus, link.starter) = (cell.or(link.go.focus), player.opponent());
    });
}

/// Whether the last move was the user's, and the solver has yet to answer it.
fn is_awaited(study: Study) -> bool {
    let (go, starter) = (study.go.read(), study.app.with(|link| link.starter));
    go.solver == Some(starter)
        && matches!(go.tried.last(), Some(&RecordEntry::Move(last, _)) if last != starter)
}

pub fn try_move(study: Study, cell: Cell) {
    let player = study.app.link().starter;
    match study.app.link().go.endgame().and_then(|mut table| table.play(player, cell)) {
        _ if untrack(|| is_awaited(study)) => {}
        Ok(()) => make(study, Change::Discrete, player, Some(cell)),
        Err(failure) => study.refusal.set(Some(errors::go_play(&failure))),
    }
}

pub fn answer_by_itself(study: Study) {
    Effect::new(move || {
        let (true, Some((_, walls)), Ok(table)) =
            (is_awaited(study), study.solved(), study.table.get())
        else {
            return;
        };
        let solver = study.app.link().starter;
        let is_komaster = walls.ko.as_ref().is_some_and(|ko| ko.komaster == solver);
        let is_retake = |cell| table.is_retake(solver, cell);
        // Only the komaster has a threat that lets a ko be taken back.
        let best = untrack(|| study.line(solver))
            .first()
            .copied()
            .filter(|&(player, cell)| player == solver && (is_komaster || !is_retake(cell)));
        make(study, Change::Quiet, solver, best.map(|it| it.1));
    });
}

pub fn controls(study: Study) -> AnyView {
    let app = study.app;
    let back = move || {
        app.navigate(|link| {
            while let Some(RecordEntry::Move(player, _)) = link.go.tried.pop() {
                link.starter = player;
                if link.go.solver != Some(player) {
                    break;
                }
            }
        });
    };
    let pass = move || make(study, Change::Discrete, app.link().starter, None);
    let oppose =
        move |on: bool| app.navigate(|link| link.go.solver = on.then(|| link.starter.opponent()));
    let solver = checkbox("The solver answers", move || study.go.read().solver.is_some(), oppose);
    let record = live(move || {
        let goban = study.go.read().before_tries();
        let name = |step: &RecordEntry| match *step {
            RecordEntry::Move(player, cell) => Some(format!(
                "{} {}",
                player.pick("Black", "White"),
                cell.map_or("elsewhere".into(), |it| goban.name(it))
            )),
            RecordEntry::Put(..) => None,
        };
        text(Vec::from_iter(study.go.read().tried.iter().filter_map(name)).join(", "))
    });
    let record = view! { <p class="note" data-testid="tried">{record}</p> }.into_any();
    block(
        "stack snug",
        [row([button("", "Step back", back), button("", "Play elsewhere", pass), solver]), record],
    )
}

/// What the user's last move lost.
pub fn review(study: Study) -> AnyView {
    let wording = study.app.wording();
    let last = Derived::new(move || {
        let go = study.go.get();
        let index = go.tried.iter().rposition(
            |it| matches!(it, RecordEntry::Move(player, _) if Some(*player) != go.solver),
        )?;
        let RecordEntry::Move(player, Some(cell)) = go.tried[index] else { return None };
        let table = Endgame::new(go.before_tries(), &go.tried[..index]).ok()?;
        Some((table.regions[table.region_at(cell)?].clone(), player, cell))
    });
    let job = Job::<Losses>::new(study.app.with_background_worker(), move || {
        last.get()
            .map(|(fight, player, _)| study.app.request(&fight.term(), LossesQuestion { player }))
    });
    maybe(move || {
        let (fight, _, cell) = last.get()?;
        let (goban, tax) = (study.go.read().before_tries(), study.plot.dial.value.get());
        let said = job.fresh().map_or_else(
            || muted("Judging the move…"),
            |it| phrase(present::go::words::review(&goban, &fight, &it, cell, &tax, wording)),
        );
        Some(view! { <p data-testid="review">{said}</p> }.into_any())
    })
}
