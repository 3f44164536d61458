//! The edits that Ctrl+Z takes back. Unlike Back, it passes over sliding and looking around.

use thermograph_link::Link;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// A position may be megabytes long, so the past cannot be endless.
const MOST_EDITS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct Edits {
    undone: Vec<Link>,
    done: Vec<Link>,
}

impl Edits {
    pub fn record(&mut self, before: Link) {
        self.undone.clear();
        self.done.push(before);
        self.done.drain(..self.done.len().saturating_sub(MOST_EDITS));
    }

    pub fn can_step(&self, way: UndoDirection, now: &Link) -> bool {
        let stack = if way == UndoDirection::Undo { &self.done } else { &self.undone };
        stack.iter().any(|link| !link.has_same_work(now))
    }

    fn stacks(&mut self, way: UndoDirection) -> [&mut Vec<Link>; 2] {
        match way {
            UndoDirection::Undo => [&mut self.done, &mut self.undone],
            UndoDirection::Redo => [&mut self.undone, &mut self.done],
        }
    }

    /// The link to change to from `now`, if there is an edit to take back or to make again.
    pub fn step(&mut self, way: UndoDirection, now: Link) -> Option<Link> {
        let [from, to] = self.stacks(way);
        // A burst of typing may have ended where it began.
        let link = std::iter::from_fn(|| from.pop()).find(|link| !link.has_same_work(&now))?;
        to.push(now);
        Some(link)
    }

    /// The browser has gone from `before` to `now`, by Back, Forward or a new address.
    pub fn follow(&mut self, before: Link, now: &Link) {
        let leads_here = |&way: &UndoDirection| {
            self.stacks(way)[0].last().is_some_and(|it| it.has_same_work(now))
        };
        match [UndoDirection::Undo, UndoDirection::Redo].into_iter().find(leads_here) {
            _ if before.has_same_work(now) => {}
            Some(way) => drop(self.step(way, before)),
            None => self.record(before),
        }
    }
}

/// What `event` asks for, unless it is in a box whose text is not in the link yet: there the
/// browser's own undo is the right one.
pub fn asked_by(event: &KeyboardEvent) -> Option<UndoDirection> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    let is_draft = target.matches("[data-draft]:not(:placeholder-shown)") == Ok(true);
    if is_draft || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    match event.key().as_str() {
        "z" | "Z" => {
            Some(if event.shift_key() { UndoDirection::Redo } else { UndoDirection::Undo })
        }
        "y" | "Y" if event.ctrl_key() => Some(UndoDirection::Redo),
        _ => None,
    }
}
