//! What the parts of the Go view share: the goban of the link, its regions, and the answers about them.

use crate::app::{App, Change, Job};
use crate::views::shared::plot::Plot;
use api::go::{Losses, LossesQuestion};
use api::{Board, BoardQuestion, Walls, WallsQuestion};
use go::{Endgame, EndgameRegion, PlayError};
use leptos::prelude::*;
use math::{Number, Player};
use rules::Cell;
use std::sync::Arc;
use theory::Thermograph;
use thermograph_link::Go;
use thermograph_reactive::Derived;

/// The name in the link of the setting that shows what each move loses.
pub const LOSSES: &str = "losses";

#[derive(Clone, Copy)]
pub struct GoState {
    pub app: App,
    pub go: Derived<Go>,
    pub endgame: Derived<Result<Endgame, PlayError>>,
    /// The region that is looked at.
    pub region: Derived<Option<EndgameRegion>>,
    /// The walls of that region.
    pub walls: Job<Walls>,
    /// The sum of all the regions, if there are several.
    pub sum: Job<Board>,
    pub losses: Job<Losses>,
    pub plot: Plot,
    /// Why the last tap did nothing.
    pub refusal: RwSignal<Option<String>>,
}

impl GoState {
    pub fn new(app: App) -> Self {
        let go = app.part(|link| link.go.clone());
        let endgame = Derived::new(move || go.read().endgame());
        let region = Derived::new(move || {
            let endgame = endgame.get().ok()?;
            endgame.regions.get(go.read().chosen(&endgame)).cloned()
        });
        let walls =
            Job::new(app, move || Some(app.request(&region.get()?, WallsQuestion::default())));
        // The region's own answer must never queue behind this.
        let sum = Job::new(app.with_background_worker(), move || {
            let endgame = endgame.get().ok().filter(|endgame| endgame.regions.len() > 1)?;
            Some(app.request(&endgame, BoardQuestion))
        });
        let losses_wanted_of = app.part(|link| link.shows(LOSSES).then_some(link.starter));
        let losses = Job::new(app, move || {
            let player = losses_wanted_of.get()?;
            if !walls.status.is_fresh() {
                return None;
            }
            Some(app.request(&region.get()?, LossesQuestion { player }))
        });
        let plot = Plot::new(walls.status, Signal::from(walls.report), None);
        let refusal = RwSignal::new(None);
        Effect::new(move || {
            go.track();
            refusal.set(None);
        });
        Self { app, go, endgame, region, walls, sum, losses, plot, refusal }
    }

    /// An edit that changes nothing leaves the link as it is, and so keeps a raised budget.
    pub fn edit(self, change: Change, edit: impl FnOnce(&mut Go)) {
        self.app.change(change, |link| {
            let before = link.go.filled();
            let mut go = before.clone();
            edit(&mut go);
            if go != before {
                link.go = go;
                link.budget = 1;
            }
        });
    }

    pub fn region_count(self) -> usize {
        self.endgame.read().as_ref().map_or(0, |endgame| endgame.regions.len())
    }

    /// The region that is looked at, with its own walls.
    pub fn solved_region(self) -> Option<(EndgameRegion, Arc<Walls>)> {
        self.region.get().zip(self.walls.fresh())
    }

    /// Whether there are walls to draw. For a moment they may be those of the last region.
    pub fn has_walls(self) -> bool {
        self.region.read().is_some() && self.walls.current().is_some()
    }

    /// The band for the chosen komaster, while a long search narrows it.
    pub fn band_so_far(self) -> Option<Thermograph> {
        let bands = self.walls.status.band()?;
        Some(bands[self.app.with(|link| link.komaster.player())].clone())
    }

    /// What the largest move in the rest of the goban gains.
    pub fn tax(self) -> Number {
        self.plot.dial.value.get()
    }

    /// Best play at the tax when it is `starter`'s turn. It is empty until the region is solved.
    pub fn best_line(self, starter: Player) -> Vec<(Player, Cell)> {
        let Some((region, walls)) = self.solved_region() else { return Vec::new() };
        walls.go_line(&region.marked, starter, &self.tax())
    }
}
