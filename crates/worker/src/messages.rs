//! The worker's loop: a reply for each message.

use crate::progress::ProgressThrottle;
use service::Session;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Answers a message, and first tells the throttle that a request has started.
type ReplyTo = fn(JsValue, &mut Session, &ProgressThrottle) -> JsValue;

pub(crate) fn serve(mut session: Session, reply_to: ReplyTo) {
    let throttle = Rc::new(ProgressThrottle::new());
    let listening_throttle = Rc::clone(&throttle);
    session.listen(move |progress| {
        let Some((share, partial_result)) = listening_throttle.note(progress) else { return };
        post(&share.into());
        if let Some(partial_result) = partial_result {
            post(&partial_result);
        }
    });
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        post(&reply_to(event.data(), &mut session, &throttle));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&"ready".into());
}

fn post(message: &JsValue) {
    scope().post_message(message).ok().expect_throw("plain data can always be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
