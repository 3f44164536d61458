//! Keeps the URL up to date without flooding the browser's history.

use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use thermograph_link::Link;
use wasm_bindgen::JsValue;

/// Browsers refuse more than about ten changes of URL a second, if that goes on for long.
const WRITE_EVERY_MS: u64 = 120;
/// After a pause this long, typing starts a new entry.
const PAUSE_MS: f64 = 1500.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// Always a new entry.
    Step,
    /// A burst of typing or painting is one entry.
    Editing,
    /// All sliding between two other changes is one entry.
    Sliding,
    /// The page's own doing, and never a new entry.
    Quiet,
}

#[derive(Clone)]
pub struct History(Rc<Inner>);

struct Inner {
    /// Serialised only when the URL is written, which is far less often than it changes.
    link: RwSignal<Link>,
    last: Cell<Option<(Change, f64)>>,
    is_behind: Cell<bool>,
    is_throttled: Cell<bool>,
}

impl History {
    pub fn new(link: RwSignal<Link>) -> Self {
        let (last, is_behind, is_throttled) = Default::default();
        Self(Rc::new(Inner { link, last, is_behind, is_throttled }))
    }

    pub fn fragment() -> String {
        location().hash().unwrap_or_default()
    }

    pub fn last_change(&self) -> Option<Change> {
        self.0.last.get().map(|(change, _)| change)
    }

    /// Edits the link, and sees that the URL follows.
    pub fn record(&self, change: Change, edit: impl FnOnce(&mut Link)) {
        let now = js_sys::Date::now();
        let continues = match (change, self.0.last.get()) {
            (Change::Quiet, _) | (Change::Sliding, Some((Change::Sliding, _))) => true,
            (Change::Editing, Some((Change::Editing, at))) => now - at < PAUSE_MS,
            (Change::Step | Change::Editing | Change::Sliding, _) => false,
        };
        if !continues {
            // The entry that is being left must hold the link as it was before the edit.
            self.flush();
        }
        self.0.link.update(edit);
        if !continues {
            let fragment = self.0.link.read_untracked().write();
            if fragment == Self::fragment() {
                return;
            }
            // If the browser refuses, the page still works and Copy link still has the state.
            let _ = window()
                .history()
                .and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&fragment)));
        } else {
            self.0.is_behind.set(true);
            self.write_soon();
        }
        if change != Change::Quiet {
            self.0.last.set(Some((change, now)));
        }
    }

    fn write_soon(&self) {
        if !self.0.is_behind.get() || self.0.is_throttled.replace(true) {
            return;
        }
        // A write costs the browser more than a frame, so a drag is written when it pauses.
        let is_sliding = matches!(self.0.last.get(),
            Some((Change::Sliding, at)) if js_sys::Date::now() - at < WRITE_EVERY_MS as f64);
        if !is_sliding {
            self.flush();
        }
        let history = self.clone();
        let wake = move || {
            history.0.is_throttled.set(false);
            history.write_soon();
        };
        set_timeout(wake, Duration::from_millis(WRITE_EVERY_MS));
    }

    pub fn flush(&self) {
        if self.0.is_behind.take() {
            let fragment = self.0.link.read_untracked().write();
            let _ = window()
                .history()
                .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&fragment)));
        }
    }

    /// The user has moved to another entry, which must not be written over.
    pub fn forget(&self) {
        self.0.is_behind.set(false);
        self.0.last.set(None);
    }
}
