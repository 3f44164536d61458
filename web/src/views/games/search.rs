//! The search for a winner, which stands in for a value that is slow or out of reach.
//!
//! It has the background worker, so that neither it nor the value waits for the other.

use crate::app::{App, Change, Job, Status};
use api::{GridReport, MoveVerdict, MoveVerdictsQuestion, Winner};
use leptos::prelude::*;
use math::Sides;
use model::games::annotation::shows_hints;
use model::games::findings::Findings;
use model::games::solving::{Setback, winner_request};
use model::games::turns::computer_to_move;
use thermograph_link::Link;
use thermograph_reactive::Derived;

/// Of the budget: about half a second.
const SHARE_OF_SHORT_WAIT: f32 = 0.08;
const SHARE_OF_LONG_WAIT: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Search {
    pub winner: Job<Winner>,
    pub verdicts: Job<Vec<MoveVerdict>>,
    /// Whether the value is slow or out of reach, so that the search speaks for the position.
    pub stands_in: Derived<bool>,
    /// What it has found of the position as it now stands.
    pub findings: Derived<Findings>,
}

impl Search {
    pub fn new(app: App, value: Job<GridReport>) -> Self {
        let background = app.with_background_worker();
        let shows_heaps = app.part(Link::shows_heaps);
        let stands_in = Derived::new(move || {
            let is_slow = value.status.progress.read().is_some() || setback(value.status).is_some();
            is_slow && value.fresh().is_none() && !shows_heaps.get()
        });
        let winner = Job::new(background, move || {
            if !stands_in.get() {
                return None;
            }
            // This spares it a first try in the basic worker.
            background.client.get_value().warm_full_worker();
            app.with(winner_request)
        });
        let starts = Derived::new(move || {
            let answer = winner.fresh();
            let so_far = if winner.status.is_idle() { None } else { winner.status.starts() };
            Sides::new(|player| {
                let answered = answer.as_ref().and_then(|answer| answer.starts[player].clone());
                answered.or_else(|| so_far.as_ref()?[player].clone())
            })
        });
        let verdicts = Job::new(background, move || {
            let mover = app.with(|link| {
                let is_hinted = shows_hints(link) && computer_to_move(link).is_none();
                if is_hinted { link.tool } else { None }
            })?;
            // Where the mover loses, every move does.
            let has_winning_move = winner.fresh()?.winning_move(mover).is_some();
            let position = app.with(|link| link.position.clone());
            has_winning_move.then(|| app.request(&position, MoveVerdictsQuestion { mover }))
        });
        let findings = Derived::new(move || Findings {
            starts: starts.get(),
            verdicts: verdicts.fresh().map(|verdicts| verdicts.to_vec()).unwrap_or_default(),
        });
        let search = Self { winner, verdicts, stands_in, findings };
        search.forget_earlier_value(value);
        search.fall_back_on_value(app);
        search
    }

    /// Whether it has run for several seconds, and goes on.
    pub fn is_long(self) -> bool {
        self.winner.status.progress.get().is_some_and(|share| share > SHARE_OF_LONG_WAIT)
    }

    /// The thermograph of an earlier position is no use beside one that may never have its own.
    fn forget_earlier_value(self, value: Job<GridReport>) {
        Effect::new(move || {
            let is_far_off = setback(value.status).is_some()
                || value.status.progress.get().is_some_and(|share| share > SHARE_OF_SHORT_WAIT);
            if self.stands_in.get() && is_far_off && value.report.read_untracked().is_some() {
                value.report.set(None);
            }
        });
    }

    /// In some games the value is the quicker way, so the computer tries it before it guesses.
    fn fall_back_on_value(self, app: App) {
        Effect::new(move || {
            if is_out_of_reach(self.winner.status) && computer_to_move(&app.link()).is_some() {
                untrack(|| app.change(Change::Quiet, |link| link.full_effort = true));
            }
        });
    }
}

/// Whether the request as it now stands has met a limit.
pub fn is_out_of_reach(status: Status) -> bool {
    let setback = status.fresh_failure().as_ref().and_then(Setback::of);
    matches!(setback, Some(Setback::OverBudget | Setback::TooLarge))
}

pub fn setback(status: Status) -> Option<Setback> {
    Setback::of(status.failure.read().as_ref()?)
}
