//! Whether the first visit's explanation is wanted. The browser remembers this, and not the link.

use crate::browser;
use leptos::prelude::*;
use thermograph_link::Link;

/// The key under which the browser remembers that the explanation was dismissed.
const DISMISSED: &str = "thermograph-welcomed";

#[derive(Clone, Copy)]
pub struct Welcome {
    is_wanted: RwSignal<bool>,
}

impl Welcome {
    pub(super) fn new() -> Self {
        Self { is_wanted: RwSignal::new(!browser::remembers(DISMISSED)) }
    }

    pub fn set_wanted(self, is_wanted: bool) {
        browser::remember(DISMISSED, !is_wanted);
        self.is_wanted.set(is_wanted);
    }

    /// The tour and *Build it* have explanations of their own, so it gives way to them.
    pub fn is_shown(self, link: &Link) -> bool {
        self.is_wanted.get()
            && link.tour.is_none()
            && link.construction_stage.is_none()
            && !link.embed
    }
}
