//! Keeps the address up to date with the link, without flooding the browser's history.
//!
//! The root element has `data-unsaved` exactly while a write is owed.

use super::address::{self, Entry};
use crate::browser;
use js_sys::Date;
use leptos::prelude::*;
use model::history::{Burst, Change, RETRY_MS, WRITE_EVERY_MS};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use thermograph_link::Link;

pub struct History {
    /// It is spelled out only when the address is written, which is far less often than it changes.
    link: RwSignal<Link>,
    is_too_long: RwSignal<bool>,
    burst: Cell<Burst>,
    /// The write that the address is waiting for.
    owed_write: Cell<Option<Entry>>,
    /// Whether a timer is running, which will make any write that is owed by then.
    is_throttled: Cell<bool>,
}

impl History {
    pub fn new(link: RwSignal<Link>, is_too_long: RwSignal<bool>) -> Rc<Self> {
        Rc::new(Self {
            link,
            is_too_long,
            burst: Cell::default(),
            owed_write: Cell::new(None),
            is_throttled: Cell::new(false),
        })
    }

    /// Whether `change` would carry on the last one, and so share its entry.
    pub fn continues_burst(&self, change: Change) -> bool {
        self.burst.get().is_continued_by(change, Date::now())
    }

    /// Edits the link, and sees that the address follows.
    pub fn record(self: Rc<Self>, change: Change, edit: impl FnOnce(&mut Link)) {
        // An iframe shares its host's history, which is not ours to add to.
        let starts_entry = !self.continues_burst(change) && !self.link.read_untracked().embed;
        if starts_entry {
            // The entry that is being left must hold the link as it was before the edit.
            self.flush();
        }
        self.link.update(edit);
        self.burst.set(self.burst.get().after(change, Date::now()));
        if starts_entry {
            self.set_owed_write(Some(Entry::New));
            self.flush();
        } else {
            self.set_owed_write(self.owed_write.get().or(Some(Entry::Current)));
        }
        self.write_soon();
    }

    /// Makes the write that is owed, if there is one.
    pub fn flush(&self) {
        let Some(entry) = self.owed_write.get() else { return };
        let fragment = self.link.read_untracked().write();
        let is_too_long = model::address::is_too_long(&fragment);
        if is_too_long != self.is_too_long.get_untracked() {
            self.is_too_long.set(is_too_long);
        }
        if address::write(entry, &fragment) {
            self.set_owed_write(None);
        }
    }

    /// The next change starts an entry, however soon it comes.
    pub fn end_burst(&self) {
        self.burst.take();
    }

    /// The user has moved to another entry, which must not be written over.
    pub fn leave_entry(&self) {
        self.set_owed_write(None);
        self.end_burst();
    }

    fn set_owed_write(&self, entry: Option<Entry>) {
        self.owed_write.set(entry);
        browser::flag("data-unsaved", entry.is_some());
    }

    fn write_soon(self: Rc<Self>) {
        if self.owed_write.get().is_none() || self.is_throttled.get() {
            return;
        }
        self.is_throttled.set(true);
        let mut wait_ms = WRITE_EVERY_MS;
        // A write costs the browser more than a frame, so a drag is written when it pauses.
        if !self.burst.get().is_in_mid_slide(Date::now()) {
            self.flush();
            let was_refused = self.owed_write.get().is_some();
            if was_refused {
                wait_ms = RETRY_MS;
            }
        }
        let wake = move || {
            self.is_throttled.set(false);
            self.write_soon();
        };
        set_timeout(wake, Duration::from_millis(wait_ms));
    }
}
