//! The move that the Sente view is about.

use crate::app::{App, Job};
use api::{FollowUp, Sente};
use leptos::prelude::*;
use model::sente::studied_index;
use std::sync::Arc;
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct StudiedMove {
    pub report: RwSignal<Option<Arc<Sente>>>,
    /// Which of the report's follow-ups the move leads to.
    pub index: Derived<usize>,
}

impl StudiedMove {
    pub fn new(app: App, job: Job<Sente>) -> Self {
        let index = Derived::new(move || {
            let move_count = job.report.get().map_or(0, |sente| sente.follow_ups.len());
            app.with(|link| studied_index(link, move_count))
        });
        Self { report: job.report, index }
    }

    /// Reads the report and the move's follow-up, unless the mover has no move.
    pub fn with<T>(self, read: impl FnOnce(&Sente, &FollowUp) -> Option<T>) -> Option<T> {
        let sente = self.report.get()?;
        read(&sente, sente.follow_ups.get(self.index.get())?)
    }

    pub fn exists(self) -> bool {
        self.report.get().is_some_and(|sente| self.index.get() < sente.follow_ups.len())
    }
}
