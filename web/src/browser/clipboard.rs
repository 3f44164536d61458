//! Writes to the clipboard.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// Tells `done` whether it worked. Pages served without HTTPS have no clipboard.
pub fn copy(text: &str, done: impl Fn(bool) + Clone + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        done(false);
        return;
    }
    let report = |has_worked| {
        let done = done.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |_| done(has_worked))
    };
    let on_copied = report(true);
    let on_refused = report(false);
    let _ = clipboard.write_text(text).then2(&on_copied, &on_refused);
    on_copied.forget();
    on_refused.forget();
}
