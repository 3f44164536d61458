//! The basic worker. What it never calls, the linker leaves out.

use crate::messages::serve;
use crate::page_message;
use crate::progress::ProgressThrottle;
use api::{AnyQuestion, Request};
use service::Session;
use thermograph::Store;
use wasm_bindgen::prelude::*;

pub fn serve_basic() {
    serve(Session::with_store(store_without_solvers), reply_to);
}

fn store_without_solvers() -> Store {
    Store::with_solvers(rules::Solvers::none(), go::Solvers::none())
}

fn reply_to(message: JsValue, session: &mut Session, throttle: &ProgressThrottle) -> JsValue {
    let request: Request<AnyQuestion> = serde_wasm_bindgen::from_value(message)
        .ok()
        .expect_throw("only the page starts this worker");
    throttle.start_request(page_message::partial_result);
    page_message::reply(&session.ask_if_basic(request))
}
