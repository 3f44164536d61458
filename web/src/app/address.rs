//! Reads and writes the browser's address bar and its entries of history.
//!
//! The state of an entry that the page has written is an array of two: the entry's id, and its
//! fragment if that is too long for the address.

use js_sys::{Array, Math, Reflect};
use leptos::prelude::{location, window};
use model::address::StoredFragment;
use wasm_bindgen::JsValue;

const ID_IN_STATE: u32 = 0;
const FRAGMENT_IN_STATE: u32 = 1;

/// The entry of history that a write goes to.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    New,
    Current,
}

/// What tells the current entry from the others. One that the page has not written has none.
pub fn entry_id() -> Option<f64> {
    from_state(ID_IN_STATE)?.as_f64()
}

/// The fragment of the current entry, with its `#`.
pub fn fragment() -> String {
    let in_address = location().hash().expect("a page may read its own address");
    let in_state = from_state(FRAGMENT_IN_STATE).and_then(|value| value.as_string());
    StoredFragment { in_address, in_state }.into_fragment()
}

/// Tells whether the browser took it. Past their limits Safari throws, and Chromium does nothing.
pub fn write(entry: Entry, new_fragment: &str) -> bool {
    let Ok(history) = window().history() else { return false };
    let StoredFragment { in_address, in_state } = StoredFragment::new(new_fragment);
    let id = match entry {
        Entry::New => Math::random(),
        Entry::Current => entry_id().unwrap_or_else(Math::random),
    };
    let state = Array::of2(&id.into(), &in_state.map_or(JsValue::NULL, JsValue::from));
    let written = match entry {
        Entry::New => history.push_state_with_url(&state, "", Some(&in_address)),
        Entry::Current => history.replace_state_with_url(&state, "", Some(&in_address)),
    };
    written.is_ok() && fragment() == new_fragment
}

fn from_state(index: u32) -> Option<JsValue> {
    let state = window().history().ok()?.state().ok()?;
    Reflect::get_u32(&state, index).ok()
}
