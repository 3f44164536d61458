//! The Go view: a board, and the value of the move in each of its regions.

mod board;
mod boards;
mod opener;
mod play;
mod regions;
mod texts;
mod tools;
mod value;

pub use boards::boards;
pub use opener::Opener;

use crate::app::{App, Change, Job};
use crate::ui::{block, stack, when};
use crate::views::shared::plot::Plot;
use api::go::{Losses, LossesQuestion};
use api::{Board, BoardQuestion, Walls, WallsQuestion};
use go::{Endgame, EndgameRegion};
use leptos::prelude::*;
use math::Player;
use rules::Cell;
use std::sync::Arc;
use thermograph_link::{Go, Tool};
use thermograph_reactive::Derived;

/// The state that the parts of the view share.
#[derive(Clone, Copy)]
struct Study {
    app: App,
    go: Derived<Go>,
    table: Derived<Result<Endgame, go::PlayError>>,
    /// The region that is looked at.
    fight: Derived<Option<EndgameRegion>>,
    job: Job<Walls>,
    /// All the regions, if there are several.
    all: Job<Board>,
    losses: Job<Losses>,
    plot: Plot,
    /// Why the last tap did nothing.
    refusal: RwSignal<Option<String>>,
}

impl Study {
    fn new(app: App) -> Self {
        let go = app.part(|link| link.go.clone());
        let table = Derived::new(move || go.read().endgame());
        let fight = Derived::new(move || {
            let table = table.get().ok()?;
            table.regions.get(go.read().chosen(&table)).cloned()
        });

        let job = Job::<Walls>::new(app, move || {
            Some(app.request(&fight.get()?.term(), WallsQuestion::default()))
        });
        // The region's own report must never queue behind this.
        let all = Job::new(app.with_background_worker(), move || {
            let table = table.get().ok().filter(|it| it.regions.len() > 1)?;
            Some(app.request(&table.sum(), BoardQuestion))
        });
        let asked = app.part(|link| link.shows("losses").then_some(link.starter));
        let losses = Job::new(app, move || {
            let player = asked.get().filter(|_| job.status.is_fresh())?;
            Some(app.request(&fight.get()?.term(), LossesQuestion { player }))
        });
        let plot = Plot::new(job.status, Signal::from(job.report), None);
        let refusal = RwSignal::new(None);
        Effect::new(move || {
            go.track();
            refusal.set(None);
        });
        Self { app, go, table, fight, job, all, losses, plot, refusal }
    }

    fn edit(self, change: Change, edit: impl FnOnce(&mut Go)) {
        self.app.change(change, |link| {
            let before = link.go.filled();
            let mut go = before.clone();
            edit(&mut go);
            if go != before {
                (link.go, link.budget) = (go, 1);
            }
        });
    }

    /// The region that is looked at, with its report.
    fn solved(self) -> Option<(EndgameRegion, Arc<Walls>)> {
        self.fight.get().zip(self.job.fresh())
    }

    /// Best play at the tax, when it is `starter`'s turn.
    fn line(self, starter: Player) -> Vec<(Player, Cell)> {
        self.solved()
            .map(|(fight, walls)| {
                walls.go_line(&fight.marked, starter, &self.plot.dial.value.read())
            })
            .unwrap_or_default()
    }
}

pub fn view(app: App) -> AnyView {
    let study = Study::new(app);
    play::answer_by_itself(study);
    texts::offer(study);
    let board = [
        tools::bar(study),
        board::goban(study),
        tools::record(study),
        when(move || study.go.read().tool == Tool::Play, move || play::controls(study)),
    ];
    let more = block("card more", [regions::actions(study), tools::actions(study)]);
    let parts = [
        value::summary(study),
        block("board-side", [block("card board", board), more]),
        stack([value::figure(study), regions::card(study)]),
    ];
    block("columns go", parts)
}
