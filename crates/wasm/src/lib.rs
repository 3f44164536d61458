//! The Web Worker. It takes a `Request` as a message, and posts:
//!
//! - `"ready"`, once, when it can take the first;
//! - a number from 0 to 1 now and then during long work;
//! - `{Band: {left, right}}`, a thermograph for each komaster, while a Go region is searched;
//! - `{Stops: {left, right}}`, an interval for each first player, while a large board is searched;
//! - `{Ok: AnyAnswer}` or `{Err: Failure}` for each request.
//!
//! It cannot be interrupted, so whoever wants to cancel terminates it.

#[cfg(feature = "package")]
mod package;

use api::{AnyQuestion, Failure, Progress, Request};
use service::Session;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const PROGRESS_EVERY_MS: f64 = 80.0;

fn post(message: &JsValue) {
    // Every message is plain data, which can always be posted.
    let _ = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(message);
}

/// Makes the worker that this is called in answer requests.
pub fn serve() {
    let mut session = Session::new();
    let started = Rc::new(Cell::new(0.0));
    let last_progress = started.clone();
    let partial_result = Rc::new(Cell::new(None));
    let unsent = partial_result.clone();
    session.listen(move |progress| {
        let share = match progress {
            Progress::Share(share) => share,
            Progress::Partial(partial) => return unsent.set(Some(partial)),
        };
        let now = js_sys::Date::now();
        if now - last_progress.get() >= PROGRESS_EVERY_MS {
            last_progress.set(now);
            post(&share.into());
            unsent.take().iter().flat_map(serde_wasm_bindgen::to_value).for_each(|it| post(&it));
        }
    });
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        // Work that is over at once shows no progress.
        started.set(js_sys::Date::now());
        partial_result.take();
        let reply = serde_wasm_bindgen::from_value::<Request<AnyQuestion>>(event.data())
            .map_err(|error| Failure::new(format!("The request is malformed. {error}")))
            .and_then(|request| session.ask_any(request, present::census::file));
        post(&serde_wasm_bindgen::to_value(&reply).unwrap_or(JsValue::NULL));
    });
    let scope = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&"ready".into());
}
