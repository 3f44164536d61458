//! Marks that the browser keeps from one visit to the next.

use leptos::prelude::window;

/// Whether this browser has the mark `key`. One that keeps nothing has none.
pub fn remembers(key: &str) -> bool {
    let Ok(Some(storage)) = window().local_storage() else { return false };
    matches!(storage.get_item(key), Ok(Some(_)))
}

pub fn remember(key: &str, is_set: bool) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = if is_set { storage.set_item(key, "1") } else { storage.remove_item(key) };
    }
}
