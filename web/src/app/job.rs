//! A request that follows the page's state, and the last good report that it got.

use super::client::{Ticket, Update};
use super::state::App;
use api::{AnyAnswer, AnyQuestion, Failure, PartialResult, Question, Request};
use leptos::prelude::*;
use math::{Interval, Sides};
use std::rc::Rc;
use std::sync::Arc;
use theory::Thermograph;
use thermograph_link::Link;
use thermograph_reactive::Derived;

/// How a job is getting on, whatever kind of report it is for.
#[derive(Clone, Copy)]
pub struct Status {
    pub app: App,
    request: Derived<Option<Request<AnyQuestion>>>,
    /// The request that the last good report answers.
    answered: RwSignal<Option<Request<AnyQuestion>>>,
    pub failure: RwSignal<Option<Failure>>,
    /// Set only during work that is long enough to notice.
    pub progress: RwSignal<Option<f32>>,
    /// How far a long search has come, until its report does. It outlasts a cancel.
    partial_result: RwSignal<Option<PartialResult>>,
    /// The position whose report may spend the whole budget on its optional parts.
    full_effort_for: RwSignal<Option<String>>,
    retry: Trigger,
    ticket: StoredValue<Option<Ticket>>,
}

pub struct Job<T: 'static> {
    pub status: Status,
    pub report: RwSignal<Option<Arc<T>>>,
}

impl<T> Clone for Job<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Job<T> {}

impl<T: Send + Sync + 'static> Job<T> {
    /// Asks again whenever what `request` gives changes. `None` asks nothing.
    pub fn new<Q: Question<Answer = T> + 'static>(
        app: App,
        request: impl Fn() -> Option<Request<Q>> + Send + Sync + 'static,
    ) -> Self {
        let report = RwSignal::new(None);
        let keep = move |answer| report.set(Q::answer_from(answer).map(Arc::new));
        let request = move || request().map(Request::into_any);
        Self { status: Status::new(app, Box::new(request), Rc::new(keep)), report }
    }

    /// Asks `question` about the position in the link.
    pub fn asking<Q: Question<Answer = T> + 'static>(app: App, question: fn(&Link) -> Q) -> Self {
        Self::new(app, move || app.ask(question))
    }

    /// The report, unless it is noticeably out of date.
    pub fn current(self) -> Option<Arc<T>> {
        self.report.get().filter(|_| !self.status.is_stale())
    }

    /// The report, if it answers the request as it now stands.
    pub fn fresh(self) -> Option<Arc<T>> {
        self.report.get().filter(|_| self.status.is_fresh())
    }
}

impl Status {
    fn new(
        app: App,
        wanted: Box<dyn Fn() -> Option<Request<AnyQuestion>> + Send + Sync>,
        keep: Rc<dyn Fn(AnyAnswer)>,
    ) -> Self {
        let full_effort_for = RwSignal::new(None);
        let request = Derived::new(move || {
            let mut request = wanted()?;
            request.full_effort |= full_effort_for.read().as_ref() == Some(&request.position);
            Some(request)
        });
        let (answered, failure, progress, partial_result) = Default::default();
        let (retry, ticket) = (Trigger::new(), StoredValue::new(None));
        let status = Self {
            app,
            request,
            answered,
            failure,
            progress,
            partial_result,
            full_effort_for,
            retry,
            ticket,
        };
        Effect::new(move || {
            retry.track();
            status.start(request.get(), keep.clone());
        });
        on_cleanup(move || status.withdraw());
        status
    }

    fn start(self, request: Option<Request<AnyQuestion>>, keep: Rc<dyn Fn(AnyAnswer)>) {
        self.withdraw();
        self.forget_partial_result();
        let Some(request) = request else { return self.settle(None) };
        let asked = request.clone();
        let listen = move |update| match update {
            Update::Progress(share) => {
                self.settle(None);
                self.progress.set(Some(share));
            }
            Update::Partial(partial_result) => self.partial_result.set(Some(partial_result)),
            Update::Done(Ok(report)) => {
                self.forget_partial_result();
                self.answered.set(Some(asked.clone()));
                keep(report);
                self.settle(None);
            }
            Update::Done(Err(failure)) => self.settle(Some(failure)),
        };
        self.ticket.set_value(Some(self.app.client.get_value().submit(request, Rc::new(listen))));
    }

    fn forget_partial_result(self) {
        if self.partial_result.read_untracked().is_some() {
            self.partial_result.set(None);
        }
    }

    pub fn band(self) -> Option<Sides<Thermograph>> {
        if let Some(PartialResult::Band(band)) = self.partial_result.get() {
            Some(*band)
        } else {
            None
        }
    }

    pub fn stops(self) -> Option<Sides<Interval>> {
        if let Some(PartialResult::Stops(stops)) = self.partial_result.get() {
            Some(*stops)
        } else {
            None
        }
    }

    fn settle(self, failure: Option<Failure>) {
        self.progress.set(None);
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

    pub fn cancel(self) {
        self.withdraw();
        self.settle(Some(Failure::new("Cancelled.")));
    }

    pub fn retry(self) {
        self.retry.notify();
    }

    /// Asks again, with the whole budget for the optional parts of the report.
    pub fn use_full_effort(self) {
        self.full_effort_for
            .set(self.request.read_untracked().as_ref().map(|request| request.position.clone()));
    }

    /// Whether the report that is shown had the whole budget.
    pub fn had_full_effort(self) -> bool {
        self.answered.read().as_ref().is_some_and(|request| request.full_effort)
    }

    /// Whether there is nothing to ask.
    pub fn is_idle(self) -> bool {
        self.request.read().is_none()
    }

    pub fn is_fresh(self) -> bool {
        match (&*self.answered.read(), &*self.request.read()) {
            (Some(old), Some(new)) => {
                (&old.position, &old.question, old.komaster)
                    == (&new.position, &new.question, new.komaster)
            }
            _ => false,
        }
    }

    /// Whether the report that is shown is out of date, and will stay so long enough to notice.
    pub fn is_stale(self) -> bool {
        !self.is_fresh()
            && (self.failure.read().is_some() || self.progress.read().is_some() || self.is_idle())
    }
}
