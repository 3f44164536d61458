//! The two lines over the picture: who wins, and then the value or how the work is getting on.

use super::canvas::Canvas;
use super::search::setback;
use crate::app::Status;
use crate::ui::{BUDGET_METER, button, lead, live, nothing, phrase, span, text, when};
use api::Walls;
use leptos::prelude::*;
use model::games::annotation::shows_hints;
use model::games::findings::Findings;
use model::games::solving::{Setback, mover};
use model::games::turns::computer_to_move;
use model::request::raised_budget;
use present::errors;
use present::words::{self, Sentence};
use thermograph_reactive::Derived;

pub fn headline(canvas: Canvas) -> AnyView {
    let has_hints = canvas.app.part(shows_hints);
    let is_computers_turn = canvas.app.part(|link| computer_to_move(link).is_some());
    let sentence = Derived::new(move || {
        if has_hints.get() {
            who_wins(canvas)
        } else {
            Some(Sentence::new("Hints are off. Turn them on to see who should win."))
        }
    });
    let state = Derived::new(move || {
        let state = state(canvas)?;
        (has_hints.get() || (is_computers_turn.get() && state.holds_up_play())).then_some(state)
    });
    let second_line = live(move || match state.get() {
        Some(state) => untrack(|| line(canvas, state)),
        None => nothing(),
    });
    view! {
        {lead(move || sentence.get())}
        <p class="aftermath" data-testid="value">{second_line}</p>
        {when(move || !has_hints.get(), || view! { <span class="hints-off" hidden></span> }.into_any())}
    }
    .into_any()
}

fn who_wins(canvas: Canvas) -> Option<Sentence> {
    let wording = canvas.app.wording();
    let findings = match canvas.job.current() {
        Some(report) if has_ko(&report.walls) => {
            return Some(words::walls::summary(&report.walls, wording));
        }
        Some(report) => Findings::of_walls(&report.walls),
        None if canvas.search.stands_in.get() => canvas.search.findings.get(),
        None => return None,
    };
    let sentence = match canvas.app.with(mover) {
        Some(mover) => findings.starts[mover]
            .as_ref()
            .map(|start| words::rulesets::who_wins_from_here(mover, start, wording)),
        None => words::rulesets::who_wins(&findings.starts, wording),
    };
    let has_given_up = !canvas.search.winner.status.is_waiting.get()
        && canvas.search.winner.status.failure.read().is_some();
    sentence.or_else(|| {
        Some(Sentence::new(if has_given_up { "Who wins is not known." } else { "Who wins?" }))
    })
}

fn has_ko(walls: &Walls) -> bool {
    walls.summary.outcome.is_none()
}

/// What the second line is about.
#[derive(Clone, PartialEq)]
enum State {
    Value(Sentence),
    Searching { is_half_done: bool },
    WorkingOutValue,
    Stopped,
    SearchOverBudget { is_half_done: bool },
    SearchTooLarge,
    SearchFailed(String),
    ValueLeftOutInPlay,
    ValueOverBudget,
    ValueTooLarge,
}

impl State {
    fn holds_up_play(&self) -> bool {
        !matches!(
            self,
            Self::Value(_) | Self::ValueLeftOutInPlay | Self::ValueOverBudget | Self::ValueTooLarge
        )
    }
}

fn state(canvas: Canvas) -> Option<State> {
    let value = canvas.job.status;
    let is_brief = canvas.is_value_brief.get();
    let is_working_out_value = value.progress.read().is_some() && !is_brief;
    if !canvas.search.stands_in.get() {
        let report = canvas.job.current().filter(|report| !has_ko(&report.walls))?;
        return Some(State::Value(words::rulesets::value(&report.walls, canvas.app.wording())));
    }
    let search = canvas.search.winner.status;
    let starter = canvas.app.with(mover);
    let findings = canvas.search.findings.get();
    let is_open = !findings.settles(starter);
    let is_half_done = starter.is_none() && findings.starts != Findings::default().starts;
    if is_open && search.is_waiting.get() {
        return Some(State::Searching { is_half_done });
    }
    if is_working_out_value {
        return Some(State::WorkingOutValue);
    }
    if is_open {
        return match (setback(search), search.failure.get()) {
            (Some(Setback::Stopped), _) => Some(State::Stopped),
            (Some(Setback::TooLarge), _) => Some(State::SearchTooLarge),
            (None, Some(failure)) => Some(State::SearchFailed(errors::failure(&failure))),
            _ if search.is_idle() => None,
            _ => Some(State::SearchOverBudget { is_half_done }),
        };
    }
    match setback(value) {
        Some(Setback::TooLarge) => Some(State::ValueTooLarge),
        _ if is_brief => Some(State::ValueLeftOutInPlay),
        Some(Setback::Stopped) => Some(State::Stopped),
        Some(Setback::OverBudget) => Some(State::ValueOverBudget),
        None => None,
    }
}

fn line(canvas: Canvas, state: State) -> AnyView {
    let search = canvas.search.winner.status;
    match state {
        State::Value(sentence) => phrase(sentence),
        State::Searching { is_half_done: false } => {
            working(canvas, "Searching for the winner…", search)
        }
        State::Searching { is_half_done: true } => {
            working(canvas, "Searching the other start…", search)
        }
        State::WorkingOutValue => working(canvas, "Working out the value…", canvas.job.status),
        State::Stopped => {
            saying("You stopped the work. ", button("link", "Go on", move || go_on(canvas)))
        }
        State::SearchOverBudget { is_half_done: false } => {
            saying("The search ran out of time. ", try_for_longer(canvas))
        }
        State::SearchOverBudget { is_half_done: true } => {
            saying("Who wins if the other player starts is not known. ", try_for_longer(canvas))
        }
        State::SearchTooLarge => text("A part of this board is too large for the search."),
        State::SearchFailed(reason) => {
            saying(&format!("{reason} "), button("link", "Try again", move || search.retry()))
        }
        State::ValueLeftOutInPlay => {
            let work_out = move || canvas.app.navigate(|link| link.full_effort = true);
            let offer = button("link", "Work it out", work_out);
            saying("On a board this large, play does not wait for the value. ", offer)
        }
        State::ValueOverBudget => saying("The value is out of reach. ", try_for_longer(canvas)),
        State::ValueTooLarge => text("The value is out of reach on a board this large."),
    }
}

fn saying(words: &str, action: AnyView) -> AnyView {
    vec![text(words), action].into_any()
}

fn working(canvas: Canvas, words: &'static str, status: Status) -> AnyView {
    let share = move || status.progress.get().unwrap_or(0.0).to_string();
    let bar = view! { <progress aria-label=BUDGET_METER value=share></progress> };
    vec![span("task", words), bar.into_any(), button("link", "Stop", move || stop(canvas))]
        .into_any()
}

fn both_jobs(canvas: Canvas) -> [Status; 2] {
    [canvas.job.status, canvas.search.winner.status]
}

fn stop(canvas: Canvas) {
    for status in both_jobs(canvas) {
        if status.is_waiting.get_untracked() {
            status.cancel();
        }
    }
}

pub fn go_on(canvas: Canvas) {
    for status in both_jobs(canvas) {
        if untrack(|| setback(status)) == Some(Setback::Stopped) {
            status.retry();
        }
    }
}

fn try_for_longer(canvas: Canvas) -> AnyView {
    let app = canvas.app;
    let raised = app.part(|link| raised_budget(link.budget));
    live(move || {
        let Some(budget) = raised.get() else { return nothing() };
        button("link", "Try four times as long", move || app.navigate(|link| link.budget = budget))
    })
}
