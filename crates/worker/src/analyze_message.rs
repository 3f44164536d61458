//! The one message that other programs may send, and its reply. docs/javascript.md describes both.

use api::{Analysis, AnalysisQuestion, Failure, Field, Request};
use math::Player;
use present::{errors, json};
use serde::{Deserialize, Serialize};
use service::Session;
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
struct Message {
    position: String,
    question: Question,
    budget: Option<u32>,
    komaster: Option<Player>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    Analyze(AnalysisQuestion),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Report {
    Analysis(json::Analysis),
    KoAnalysis(json::Analysis),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WordedFailure {
    cause: String,
    field: Field,
    start: usize,
    end: usize,
    fixes: Vec<String>,
    over_budget: bool,
}

impl From<Failure> for WordedFailure {
    fn from(failure: Failure) -> Self {
        Self {
            over_budget: failure.is_over_budget(),
            cause: errors::failure(&failure),
            field: failure.field,
            start: failure.start,
            end: failure.end,
            fixes: failure.fixes,
        }
    }
}

pub(crate) fn reply_to(message: JsValue, session: &mut Session) -> Result<Report, WordedFailure> {
    let message: Message = serde_wasm_bindgen::from_value(message).map_err(malformed)?;
    let Question::Analyze(question) = message.question;
    let request = Request {
        budget: message.budget.unwrap_or(1),
        komaster: message.komaster,
        ..Request::new(message.position, question)
    };
    Ok(match session.ask(&request)? {
        analysis @ Analysis::Loopfree(_) => Report::Analysis(json::Analysis::of(analysis)),
        analysis @ Analysis::Ko(_) => Report::KoAnalysis(json::Analysis::of(analysis)),
    })
}

pub(crate) fn to_object(value: &impl Serialize) -> JsValue {
    // A struct with flattened fields counts as a map.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect_throw("every message is plain data")
}

fn malformed(error: serde_wasm_bindgen::Error) -> WordedFailure {
    WordedFailure {
        cause: format!("The request is malformed. {error}"),
        field: Field::Position,
        start: 0,
        end: 0,
        fixes: Vec::new(),
        over_budget: false,
    }
}
