//! What the text in the box stands for: the view's position, or a comparison.

use crate::app::{App, Status};
use crate::views::shared::compare::Comparer;
use api::{Notice, Summary};
use games::AllGames;
use leptos::prelude::*;
use syntax::WrittenSum;
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct Subject {
    pub app: App,
    /// That of the view's own job.
    pub status: Status,
    pub comparer: Comparer,
    /// Whether the view says in its own words how its job is getting on.
    view_tells_status: Derived<bool>,
    /// That of the view's last good report.
    summary: Derived<Option<Summary>>,
    is_summary_stale: Derived<bool>,
}

impl Subject {
    pub fn new(
        status: Status,
        summary: Derived<Option<Summary>>,
        view_tells_status: Derived<bool>,
    ) -> Self {
        let comparer = Comparer::new(status.app);
        let is_summary_stale = Derived::new(move || comparer.is_wanted.get() || status.is_stale());
        Self { app: status.app, status, comparer, view_tells_status, summary, is_summary_stale }
    }

    /// The status of the job that reads the text as it now stands.
    pub fn reader_status(self) -> Status {
        if self.comparer.is_wanted.get() { self.comparer.job.status } else { self.status }
    }

    pub fn is_status_told_by_view(self) -> bool {
        self.view_tells_status.get() && !self.comparer.is_wanted.get()
    }

    /// The summary of the view's report, unless that is noticeably out of date.
    pub fn current_summary(self) -> Option<Summary> {
        let summary = self.summary.get()?;
        if self.is_summary_stale.get() { None } else { Some(summary) }
    }

    pub fn current_notices(self) -> Option<Vec<Notice>> {
        if self.comparer.is_wanted.get() {
            Some(self.comparer.job.current()?.notices.clone())
        } else {
            Some(self.current_summary()?.notices)
        }
    }

    /// Whether a comparison takes the place of the view. While the text does not read, the last good
    /// result stays, of whichever kind it was.
    pub fn shows_comparison(self) -> Derived<bool> {
        let is_shown = StoredValue::new(false);
        Derived::new(move || {
            if self.comparer.is_wanted.get() {
                if self.comparer.job.status.is_fresh() {
                    is_shown.set_value(true);
                }
            } else if self.status.is_fresh()
                || self.status.is_idle()
                || self.view_tells_status.get()
            {
                is_shown.set_value(false);
            }
            is_shown.get_value()
        })
    }
}

/// Whether the position is written as a sum. It is read again only when its text changes.
pub fn is_sum(app: App) -> Derived<bool> {
    let position = app.part(|link| link.position.clone());
    Derived::new(move || {
        WrittenSum::read(&position.read(), AllGames).is_ok_and(|sum| sum.terms().len() > 1)
    })
}
