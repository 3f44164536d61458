//! The part of a job that is the same for every kind of question, so that its code exists once.
//!
//! A job has at most one request with the worker. It withdraws that before it sends another.

use super::client::{Ticket, Update};
use super::state::App;
use api::census::ValueTable;
use api::{
    AnyQuestion, Failure, FailureCause, PackedAnswer, PartialResult, Request, Start, Subject,
    WorkerFault,
};
use go::FightMap;
use leptos::prelude::*;
use math::{Interval, Sides};
use model::request::asks_the_same;
use std::rc::Rc;
use theory::Thermograph;
use thermograph_reactive::Derived;

type AnyRequest = Request<AnyQuestion>;

#[derive(Clone, Copy)]
pub struct Status {
    pub app: App,
    request: Derived<Option<AnyRequest>>,
    /// The request that was sent last. It follows `request` a moment later.
    sent: RwSignal<Option<AnyRequest>>,
    /// The request that the last good report answers.
    answered: RwSignal<Option<AnyRequest>>,
    pub failure: RwSignal<Option<Failure>>,
    /// Whether the worker has a request that it has yet to reply to.
    pub is_waiting: RwSignal<bool>,
    /// Set only during work that is long enough to notice.
    pub progress: RwSignal<Option<f32>>,
    /// How far a long search has come, until its report does. It outlasts a cancel.
    partial_result: RwSignal<Option<PartialResult>>,
    /// The position whose report may spend the whole budget on its optional parts.
    full_effort_for: RwSignal<Option<Subject>>,
    retry: Trigger,
    ticket: StoredValue<Option<Ticket>>,
}

impl Status {
    /// `keep_answer` tells whether it could read the answer.
    pub(super) fn new(
        app: App,
        wanted_request: Box<dyn Fn() -> Option<AnyRequest> + Send + Sync>,
        keep_answer: Rc<dyn Fn(PackedAnswer) -> bool>,
    ) -> Self {
        let full_effort_for = RwSignal::new(None);
        let request = Derived::new(move || {
            let mut request = wanted_request()?;
            if full_effort_for.read().as_ref() == Some(&request.subject) {
                request.full_effort = true;
            }
            Some(request)
        });
        let status = Self {
            app,
            request,
            sent: RwSignal::new(None),
            answered: RwSignal::new(None),
            failure: RwSignal::new(None),
            is_waiting: RwSignal::new(false),
            progress: RwSignal::new(None),
            partial_result: RwSignal::new(None),
            full_effort_for,
            retry: Trigger::new(),
            ticket: StoredValue::new(None),
        };
        Effect::new(move || {
            status.retry.track();
            status.start(request.get(), keep_answer.clone());
        });
        on_cleanup(move || status.withdraw());
        status
    }

    /// Whether there is nothing to ask.
    pub fn is_idle(self) -> bool {
        self.request.read().is_none()
    }

    /// Whether the report answers the request as it now stands.
    pub fn is_fresh(self) -> bool {
        match (&*self.answered.read(), &*self.request.read()) {
            (Some(answered), Some(request)) => asks_the_same(answered, request),
            _ => false,
        }
    }

    /// Why the request as it now stands got no report. `failure` may be of an earlier one.
    pub fn fresh_failure(self) -> Option<Failure> {
        let is_settled = !self.is_waiting.get() && *self.sent.read() == *self.request.read();
        self.failure.get().filter(|_| is_settled)
    }

    /// Whether the report that is shown is out of date, and will stay so long enough to notice.
    pub fn is_stale(self) -> bool {
        !self.is_fresh()
            && (self.failure.read().is_some() || self.progress.read().is_some() || self.is_idle())
    }

    /// Whether the report that is shown had the whole budget.
    pub fn had_full_effort(self) -> bool {
        self.answered.read().as_ref().is_some_and(|request| request.full_effort)
    }

    /// The band that the search of a Go region has narrowed to so far.
    pub fn band(self) -> Option<Sides<Thermograph>> {
        let PartialResult::Band(band) = self.partial_result.get()? else { return None };
        Some(*band)
    }

    /// The fights of a goban that have been found so far.
    pub fn map(self) -> Option<FightMap> {
        let PartialResult::Map(map) = self.partial_result.get()? else { return None };
        Some(*map)
    }

    /// The bounds on its stops that the search of a large board has found so far.
    pub fn stops(self) -> Option<Sides<Interval>> {
        let PartialResult::Stops(stops) = self.partial_result.get()? else { return None };
        Some(*stops)
    }

    /// How each starter fares whom the search for a winner has settled so far.
    pub fn starts(self) -> Option<Sides<Option<Start>>> {
        let PartialResult::Starts(starts) = self.partial_result.get()? else { return None };
        Some(*starts)
    }

    /// The rows of a table of values that have been solved so far.
    pub fn table(self) -> Option<ValueTable> {
        let Some(PartialResult::Table(pieces)) = &*self.partial_result.read() else { return None };
        pieces.table()
    }

    pub fn cancel(self) {
        self.withdraw();
        self.settle(Some(Failure::new(FailureCause::Cancelled)));
    }

    pub fn retry(self) {
        self.retry.notify();
    }

    /// Asks again, with the whole budget for the optional parts of the report.
    pub fn use_full_effort(self) {
        let subject = self.request.get_untracked().map(|request| request.subject);
        self.full_effort_for.set(subject);
    }

    fn start(self, request: Option<AnyRequest>, keep_answer: Rc<dyn Fn(PackedAnswer) -> bool>) {
        self.withdraw();
        self.forget_partial_result();
        self.sent.set(request.clone());
        let Some(request) = request else {
            self.settle(None);
            return;
        };
        let asked = request.clone();
        let listener = move |update| self.receive(update, &asked, &*keep_answer);
        let ticket = self.app.client.get_value().submit(request, Rc::new(listener));
        self.ticket.set_value(Some(ticket));
        self.is_waiting.set(true);
    }

    fn receive(
        self,
        update: Update,
        asked: &AnyRequest,
        keep_answer: &dyn Fn(PackedAnswer) -> bool,
    ) {
        match update {
            Update::Progress(share) => {
                self.show_failure(None);
                self.progress.set(Some(share));
            }
            Update::Partial(later) => {
                let mut known = self.partial_result.write();
                *known = Some(later.after(known.take()));
            }
            Update::Done(Ok(answer)) => {
                self.forget_partial_result();
                if keep_answer(answer) {
                    self.answered.set(Some(asked.clone()));
                    self.settle(None);
                } else {
                    self.settle(Some(WorkerFault::UnreadableAnswer.into()));
                }
            }
            Update::Done(Err(failure)) => self.settle(Some(failure)),
        }
    }

    fn forget_partial_result(self) {
        if self.partial_result.read_untracked().is_some() {
            self.partial_result.set(None);
        }
    }

    /// Ends the wait, and shows `failure` or that there is none.
    fn settle(self, failure: Option<Failure>) {
        self.is_waiting.set(false);
        self.progress.set(None);
        self.show_failure(failure);
    }

    fn show_failure(self, failure: Option<Failure>) {
        // An equal failure can be about another text, which its excerpt must then show.
        if failure.is_some() || self.failure.read_untracked().is_some() {
            self.failure.set(failure);
        }
    }

    fn withdraw(self) {
        if let Some(ticket) = self.ticket.try_get_value().flatten() {
            self.app.client.try_with_value(|client| client.withdraw(ticket));
        }
    }
}
