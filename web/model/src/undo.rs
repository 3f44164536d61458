//! The edits that Ctrl+Z takes back. Unlike Back, it passes over sliding and looking around.

#[cfg(test)]
mod tests;

use thermograph_link::Link;

/// A position may be megabytes long, so the past cannot be endless.
const MOST_EDITS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

/// The keys that are held down while another is pressed.
#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub alt: bool,
    pub control: bool,
    pub meta: bool,
    pub shift: bool,
}

impl UndoDirection {
    /// What a press of `key` asks for, if it is one of the shortcuts.
    pub fn of_key(key: &str, held: Modifiers) -> Option<Self> {
        if held.alt || !(held.control || held.meta) {
            return None;
        }
        match key {
            "z" | "Z" if held.shift => Some(Self::Redo),
            "z" | "Z" => Some(Self::Undo),
            "y" | "Y" if held.control => Some(Self::Redo),
            _ => None,
        }
    }

    /// What a `beforeinput` event of this type asks for.
    pub fn of_input_type(input_type: &str) -> Option<Self> {
        match input_type {
            "historyUndo" => Some(Self::Undo),
            "historyRedo" => Some(Self::Redo),
            _ => None,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Undo => Self::Redo,
            Self::Redo => Self::Undo,
        }
    }
}

/// The links that undo and redo lead to, each with the nearest one last.
#[derive(Default)]
pub struct UndoStacks {
    past: Vec<Link>,
    future: Vec<Link>,
}

impl UndoStacks {
    /// Notes that the page has changed the link from `before` to `after`. The changes of one burst
    /// are one edit, and so is a whole tour, so that one undo leads back to the user's own position.
    pub fn note_change(&mut self, before: Link, after: &Link, continues_burst: bool) {
        if !continues_burst && !after.has_same_work(&before) && !continues_tour(&before, after) {
            self.record(before);
        }
    }

    /// Notes that the browser has gone from `before` to `after`, by Back, Forward or a new address.
    pub fn note_navigation(&mut self, before: Link, after: &Link) {
        if before.has_same_work(after) {
            return;
        }
        for direction in [UndoDirection::Undo, UndoDirection::Redo] {
            if self.stack(direction).last().is_some_and(|nearest| nearest.has_same_work(after)) {
                self.travel(direction, before);
                return;
            }
        }
        self.record(before);
    }

    pub fn can_travel(&self, direction: UndoDirection, current: &Link) -> bool {
        self.stack(direction).iter().any(|link| !link.has_same_work(current))
    }

    /// The link to change to from `current`, if there is an edit to take back or to make again.
    pub fn travel(&mut self, direction: UndoDirection, current: Link) -> Option<Link> {
        loop {
            let mut restored = self.stack_mut(direction).pop()?;
            // A burst of typing may have ended where it began.
            if !restored.has_same_work(&current) {
                keep_folds_and_tools(&mut restored, &current);
                self.stack_mut(direction.opposite()).push(current);
                return Some(restored);
            }
        }
    }

    fn record(&mut self, before: Link) {
        self.future.clear();
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(MOST_EDITS));
    }

    fn stack(&self, direction: UndoDirection) -> &[Link] {
        match direction {
            UndoDirection::Undo => &self.past,
            UndoDirection::Redo => &self.future,
        }
    }

    fn stack_mut(&mut self, direction: UndoDirection) -> &mut Vec<Link> {
        match direction {
            UndoDirection::Undo => &mut self.past,
            UndoDirection::Redo => &mut self.future,
        }
    }
}

/// Whether the change goes on with a tour, from a stop at which the user did no work of their own.
fn continues_tour(before: &Link, after: &Link) -> bool {
    let stop = before.tour.and_then(Link::tour_stop);
    after.tour.is_some() && stop.is_some_and(|stop| stop.has_same_work(before))
}

fn keep_folds_and_tools(restored: &mut Link, current: &Link) {
    restored.shown = current.shown.clone();
    // The tool stays in hand, but in a game it also says whose turn it is.
    if current.tool.is_none() || restored.tool.is_none() {
        restored.tool = current.tool;
    }
    restored.games.brush = current.games.brush;
    restored.games.has_hints = current.games.has_hints;
    restored.go.tool = current.go.tool;
}
