//! The basic worker. What it never calls, the linker leaves out.

use crate::messages::serve;
use crate::page_message;
use crate::progress::ProgressThrottle;
use api::{ComparisonQuestion, CooledQuestion, DetailsQuestion, Failure, PackedAnswer};
use api::{OutlineQuestion, Request, SpellingsQuestion, WallsQuestion};
use math::Limit;
use serde::Deserialize;
use service::{Answerable, Session};
use thermograph::Store;
use wasm_bindgen::JsValue;

/// What the Walls view asks, in the order in which [`api::AnyQuestion`] starts.
#[derive(Deserialize)]
enum BasicQuestion {
    Comparison(ComparisonQuestion),
    Cooled(CooledQuestion),
    Details(DetailsQuestion),
    Outline(OutlineQuestion),
    Spellings(SpellingsQuestion),
    Walls(WallsQuestion),
}

pub fn serve_basic() {
    serve(Session::with_store(store_without_solvers), reply_to);
}

fn store_without_solvers() -> Store {
    Store::with_solvers(rules::Solvers::none(), go::Solvers::none(), functions::Solver::none())
}

/// Any other question is refused like a position whose solver is not loaded.
fn reply_to(message: JsValue, session: &mut Session, throttle: &ProgressThrottle) -> JsValue {
    throttle.start_request(page_message::partial_result);
    let reply = match page_message::request(&message) {
        Some(request) => answer(request, session),
        None => Err(Failure::from_error(&Limit::SolverNotLoaded.into(), "")),
    };
    page_message::reply(&reply)
}

fn answer(request: Request<BasicQuestion>, session: &mut Session) -> Result<PackedAnswer, Failure> {
    let (rest, question) = request.take_question();
    Ok(match question {
        BasicQuestion::Comparison(question) => {
            PackedAnswer::of(&session.compare_by_values(&rest.with_question(question))?)
        }
        BasicQuestion::Cooled(question) => PackedAnswer::of(&ask(session, rest, question)?),
        BasicQuestion::Details(question) => PackedAnswer::of(&ask(session, rest, question)?),
        BasicQuestion::Outline(question) => PackedAnswer::of(&ask(session, rest, question)?),
        BasicQuestion::Spellings(question) => PackedAnswer::of(&ask(session, rest, question)?),
        BasicQuestion::Walls(question) => PackedAnswer::of_walls(&ask(session, rest, question)?),
    })
}

fn ask<Q: Answerable>(
    session: &mut Session,
    rest: Request<()>,
    question: Q,
) -> Result<Q::Answer, Failure> {
    session.ask(&rest.with_question(question))
}
