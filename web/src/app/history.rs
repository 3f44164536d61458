//! Keeps the URL up to date without flooding the browser's history.

use super::address::{self, Entry};
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use thermograph_link::Link;

/// Browsers refuse more than about ten changes of URL a second, if that goes on for long.
const WRITE_EVERY_MS: u64 = 120;
/// Safari counts writes over ten seconds, so one that it refused is not worth trying again at once.
const RETRY_MS: u64 = 1000;
/// After a pause this long, typing starts a new entry.
const PAUSE_MS: f64 = 1500.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// Always a new entry.
    Discrete,
    /// A burst of typing or painting is one entry.
    Editing,
    /// All sliding between two other changes is one entry.
    Sliding,
    /// Never a new entry: a fold, or the rest of the change just made.
    Quiet,
}

#[derive(Clone)]
pub struct History(Rc<Inner>);

struct Inner {
    /// Serialised only when the URL is written, which is far less often than it changes.
    link: RwSignal<Link>,
    is_too_long: RwSignal<bool>,
    last: Cell<Option<(Change, f64)>>,
    /// The write that the URL is waiting for.
    owed: Cell<Option<Entry>>,
    is_throttled: Cell<bool>,
}

impl History {
    pub fn new(link: RwSignal<Link>, is_too_long: RwSignal<bool>) -> Self {
        let (last, owed, is_throttled) = Default::default();
        Self(Rc::new(Inner { link, is_too_long, last, owed, is_throttled }))
    }

    /// Whether `change` would carry on the last one, and so share its entry.
    pub fn continues(&self, change: Change) -> bool {
        match (change, self.0.last.get()) {
            (Change::Quiet, _) | (Change::Sliding, Some((Change::Sliding, _))) => true,
            (Change::Editing, Some((Change::Editing, at))) => js_sys::Date::now() - at < PAUSE_MS,
            (Change::Discrete | Change::Editing | Change::Sliding, _) => false,
        }
    }

    /// Edits the link, and sees that the URL follows.
    pub fn record(&self, change: Change, edit: impl FnOnce(&mut Link)) {
        // An iframe shares its host's history, which is not ours to add to.
        let is_new = !self.continues(change) && !self.0.link.read_untracked().embed;
        if is_new {
            // The entry that is being left must hold the link as it was before the edit.
            self.flush();
        }
        self.0.link.update(edit);
        if change != Change::Quiet {
            self.0.last.set(Some((change, js_sys::Date::now())));
        }
        self.owe(Some(if is_new {
            Entry::New
        } else {
            self.0.owed.get().unwrap_or(Entry::Current)
        }));
        if is_new {
            self.flush();
        }
        self.write_soon();
    }

    fn owe(&self, write: Option<Entry>) {
        self.0.owed.set(write);
        crate::browser::flag("data-unsaved", write.is_some());
    }

    fn write_soon(&self) {
        if self.0.owed.get().is_none() || self.0.is_throttled.replace(true) {
            return;
        }
        // A write costs the browser more than a frame, so a drag is written when it pauses.
        let is_sliding = matches!(self.0.last.get(),
            Some((Change::Sliding, at)) if js_sys::Date::now() - at < WRITE_EVERY_MS as f64);
        if !is_sliding {
            self.flush();
        }
        let was_refused = !is_sliding && self.0.owed.get().is_some();
        let history = self.clone();
        let wake = move || {
            history.0.is_throttled.set(false);
            history.write_soon();
        };
        set_timeout(
            wake,
            Duration::from_millis(if was_refused { RETRY_MS } else { WRITE_EVERY_MS }),
        );
    }

    pub fn flush(&self) {
        let Some(entry) = self.0.owed.get() else { return };
        let fragment = self.0.link.read_untracked().write();
        if address::is_too_long(&fragment) != self.0.is_too_long.get_untracked() {
            self.0.is_too_long.set(address::is_too_long(&fragment));
        }
        if address::write(entry, &fragment) {
            self.owe(None);
        }
    }

    /// The next change starts an entry, however soon it comes.
    pub fn end_burst(&self) {
        self.0.last.set(None);
    }

    /// The user has moved to another entry, which must not be written over.
    pub fn forget(&self) {
        self.owe(None);
        self.end_burst();
    }
}
