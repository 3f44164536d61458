//! The full worker.

use crate::analyze_message;
use crate::messages::{serve, to_message};
use api::{AnyQuestion, Request};
use service::Session;
use wasm_bindgen::JsValue;

pub fn serve_full() {
    serve(Session::new(), reply_to);
}

/// A message that is no request of the page's is another program's.
fn reply_to(message: JsValue, session: &mut Session) -> JsValue {
    match serde_wasm_bindgen::from_value::<Request<AnyQuestion>>(message.clone()) {
        Ok(request) => to_message(&session.ask_any(request, present::census::file)),
        Err(_) => to_message(&analyze_message::reply_to(message, session)),
    }
}
