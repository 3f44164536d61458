//! The worker's loop: a reply for each message.

use crate::progress::ProgressThrottle;
use serde::Serialize;
use service::Session;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub(crate) fn serve(mut session: Session, reply_to: fn(JsValue, &mut Session) -> JsValue) {
    let throttle = Rc::new(ProgressThrottle::default());
    let listening_throttle = Rc::clone(&throttle);
    session.listen(move |progress| {
        let Some((share, partial_result)) = listening_throttle.note(progress) else { return };
        post(&share.into());
        if let Some(partial_result) = partial_result {
            post(&to_message(&partial_result));
        }
    });
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        throttle.start_request();
        post(&reply_to(event.data(), &mut session));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&"ready".into());
}

pub(crate) fn to_message(value: &impl Serialize) -> JsValue {
    // A struct with flattened fields counts as a map.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect_throw("every message is plain data")
}

fn post(message: &JsValue) {
    scope().post_message(message).expect_throw("plain data can always be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
