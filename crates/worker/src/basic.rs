//! The basic worker. What it never calls, the linker leaves out.

use crate::messages::{serve, to_message};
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

fn reply_to(message: JsValue, session: &mut Session) -> JsValue {
    let request: Request<AnyQuestion> = serde_wasm_bindgen::from_value(message)
        .ok()
        .expect_throw("only the page starts this worker");
    to_message(&session.ask_any_but_a_census(request))
}
