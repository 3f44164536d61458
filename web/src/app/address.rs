//! The browser's address bar and its entries of history.

use js_sys::{Array, Math};
use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;

/// Firefox opens no address past 2^20 bytes, and Chromium none past twice that.
const LONGEST_FRAGMENT: usize = 1_000_000;

/// What stands in the address bar for a link that is too long. The entry's state has the link.
pub const TOO_LONG: &str = "#too-long";

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    New,
    Current,
}

/// An entry's state is its id, and its fragment if that is too long for the address.
fn state(index: u32) -> JsValue {
    let state = window().history().and_then(|history| history.state()).unwrap_or_default();
    js_sys::Reflect::get_u32(&state, index).unwrap_or_default()
}

/// What tells this entry from the others. One that the page has not written has none.
pub fn entry_id() -> Option<f64> {
    state(0).as_f64()
}

pub fn fragment() -> String {
    let shown = location().hash().unwrap_or_default();
    state(1).as_string().filter(|_| shown == TOO_LONG).unwrap_or(shown)
}

pub fn is_too_long(fragment: &str) -> bool {
    fragment.len() > LONGEST_FRAGMENT
}

/// Tells whether the browser took it. Past their limits Safari throws, and Chromium does nothing.
pub fn write(entry: Entry, link: &str) -> bool {
    let (shown, kept) =
        if is_too_long(link) { (TOO_LONG, link.into()) } else { (link, JsValue::NULL) };
    let id = entry_id().filter(|_| entry == Entry::Current).unwrap_or_else(Math::random);
    let state = Array::of2(&id.into(), &kept);
    let written = window().history().and_then(|history| match entry {
        Entry::New => history.push_state_with_url(&state, "", Some(shown)),
        Entry::Current => history.replace_state_with_url(&state, "", Some(shown)),
    });
    written.is_ok() && fragment() == link
}
