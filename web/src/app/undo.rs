//! Recognises the keys for undo and redo. What they then do is in `model::undo`.

use model::undo::{Modifiers, UndoDirection};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// What `press` asks for, unless it is in a box whose text is not in the link yet: there the
/// browser's own undo is the right one.
pub fn direction_asked_by(press: &KeyboardEvent) -> Option<UndoDirection> {
    let target = press.target()?.dyn_into::<Element>().ok()?;
    let held = Modifiers {
        alt: press.alt_key(),
        control: press.ctrl_key(),
        meta: press.meta_key(),
        shift: press.shift_key(),
    };
    // A browser's autofill sends presses that have no key to read.
    let is_shortcut = held.control || held.meta;
    if !is_shortcut || target.matches("[data-draft]:not(:placeholder-shown)") == Ok(true) {
        return None;
    }
    UndoDirection::of_key(&press.key(), held)
}
