//! Keeps the URL up to date without flooding the browser's history.

use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;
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

#[derive(Clone, Default)]
pub struct History(Rc<Inner>);

#[derive(Default)]
struct Inner {
    last: Cell<Option<(Change, f64)>>,
    unwritten: RefCell<Option<String>>,
    is_resting: Cell<bool>,
}

impl History {
    pub fn fragment() -> String {
        location().hash().unwrap_or_default()
    }

    pub fn last_change(&self) -> Option<Change> {
        self.0.last.get().map(|(change, _)| change)
    }

    pub fn record(&self, change: Change, fragment: String) {
        let now = js_sys::Date::now();
        let continues = match (change, self.0.last.get()) {
            (Change::Quiet, _) | (Change::Sliding, Some((Change::Sliding, _))) => true,
            (Change::Editing, Some((Change::Editing, at))) => now - at < PAUSE_MS,
            _ => false,
        };
        if !continues {
            self.flush();
            if fragment == Self::fragment() {
                return;
            }
            // If the browser refuses, the page still works and Copy link still has the state.
            let _ = window()
                .history()
                .and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&fragment)));
        } else {
            self.0.unwritten.replace(Some(fragment));
            self.write_soon();
        }
        if change != Change::Quiet {
            self.0.last.set(Some((change, now)));
        }
    }

    fn write_soon(&self) {
        if self.0.unwritten.borrow().is_none() || self.0.is_resting.replace(true) {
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
            history.0.is_resting.set(false);
            history.write_soon();
        };
        set_timeout(wake, Duration::from_millis(WRITE_EVERY_MS));
    }

    pub fn flush(&self) {
        if let Some(fragment) = self.0.unwritten.take() {
            let _ = window()
                .history()
                .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&fragment)));
        }
    }

    /// The user has moved to another entry, which must not be written over.
    pub fn forget(&self) {
        self.0.unwritten.take();
        self.0.last.set(None);
    }
}
