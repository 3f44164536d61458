//! The user's game against perfect play: what it asks the workers, and how a move is made in it.

use crate::app::{App, Job};
use api::GameInPlay;
use leptos::prelude::*;
use math::Player;
use model::board::game::{
    EarlyMove, MoveIndices, cost, hurried_question, play, question, take_back,
};
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct UserGame {
    pub app: App,
    pub user: Player,
    /// The game, with the costs that come at once.
    pub job: Job<GameInPlay>,
    /// The same game with all the costs that the budget allows, if `job` left any out.
    pub costs_job: Job<GameInPlay>,
    pub shows_costs: Derived<bool>,
    early_move: StoredValue<Option<EarlyMove>>,
}

impl UserGame {
    pub fn new(app: App, user: Player) -> Self {
        let job = Job::<GameInPlay>::new(app, move || app.ask(|link| hurried_question(link, user)));
        let shows_costs = app.part(|link| link.costs);
        let costs_job = Job::new(app.with_background_worker(), move || {
            if shows_costs.get() && job.fresh()?.lacks_costs() {
                app.ask(|link| question(link, user))
            } else {
                None
            }
        });
        let game =
            Self { app, user, job, costs_job, shows_costs, early_move: StoredValue::new(None) };
        Effect::new(move || {
            if let Some(report) = job.fresh() {
                untrack(|| game.make_early_move(&report));
            }
        });
        game
    }

    /// While a reply is awaited, the move is kept until that comes.
    pub fn play(self, chosen: MoveIndices) {
        let Some(report) = self.job.report.get_untracked() else { return };
        if untrack(|| self.job.status.is_fresh()) {
            self.app.navigate(|link| play(link, &report, chosen));
        } else if self.awaits_reply(&report) {
            self.early_move.set_value(Some(EarlyMove { chosen, moves_seen: report.moves.clone() }));
        }
    }

    fn awaits_reply(self, report: &GameInPlay) -> bool {
        self.app.link().moves.len() > report.moves.len()
            && self.job.status.failure.read_untracked().is_none()
    }

    fn make_early_move(self, report: &GameInPlay) {
        let Some(early_move) = self.early_move.write_value().take() else { return };
        if early_move.still_stands(&report.moves) {
            self.play(early_move.chosen);
        }
    }

    pub fn take_back(self) {
        let report = untrack(|| self.job.fresh());
        self.app.navigate(|link| take_back(link, self.user, report.as_deref()));
    }

    /// What a move costs, in words. It is an ellipsis while that may still be found.
    pub fn cost(self, choice: MoveIndices) -> String {
        let wording = self.app.wording();
        let late_report = self.costs_job.fresh();
        let is_final = late_report.is_some() || self.costs_job.status.failure.read().is_some();
        for report in [self.job.report.get(), late_report].iter().flatten() {
            if let Some(cost) = cost(report, choice, wording) {
                return cost;
            }
        }
        if is_final { "not known".into() } else { "…".into() }
    }
}
