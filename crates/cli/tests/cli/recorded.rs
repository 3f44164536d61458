//! What the program prints for scripts, for the runs in `runs/`.
//!
//! A snapshot may gain JSON fields, and CSV columns at the end, and an error may be worded anew.
//! Any other change breaks a promise to users. `INSTA_UPDATE=always` writes the snapshots again.

use crate::support;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    arguments: Vec<String>,
    input: Option<Input>,
    keep: Keep,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Input {
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Keep {
    /// Text for people and figures may change.
    StatusOnly,
    Json,
    /// The rows of a large census would drown the rest.
    JsonWithoutRows,
    Csv,
}

fn transcript(run: &Run) -> String {
    let input = match &run.input {
        Some(Input::Text(text)) => text.as_bytes(),
        Some(Input::Bytes(bytes)) => bytes,
        None => &[],
    };
    let arguments: Vec<&str> = run.arguments.iter().map(String::as_str).collect();
    let output = support::run(&arguments, input);
    let printed = String::from_utf8(output.stdout).unwrap();
    let mut transcript = format!("{arguments:?} exits with {}\n", output.status.code().unwrap());
    for line in printed.lines() {
        match run.keep {
            Keep::StatusOnly => {}
            Keep::Json => transcript += &format!("{}\n", line.parse::<Value>().unwrap()),
            Keep::JsonWithoutRows => transcript += &format!("{}\n", without_rows(line)),
            Keep::Csv => transcript += &format!("{line}\n"),
        }
    }
    transcript
}

fn without_rows(census: &str) -> Value {
    let mut census: Value = census.parse().unwrap();
    census.as_object_mut().unwrap().remove("rows").unwrap();
    census
}

fn transcripts(runs: &str) -> String {
    let runs = runs.lines().map(|line| serde_json::from_str(line).unwrap());
    runs.map(|run| transcript(&run)).collect::<Vec<_>>().join("\n")
}

#[test]
fn analyze() {
    insta::assert_snapshot!(transcripts(include_str!("runs/analyze.jsonl")));
}

#[test]
fn outcome() {
    insta::assert_snapshot!(transcripts(include_str!("runs/outcome.jsonl")));
}

#[test]
fn sente() {
    insta::assert_snapshot!(transcripts(include_str!("runs/sente.jsonl")));
}

#[test]
fn board() {
    insta::assert_snapshot!(transcripts(include_str!("runs/board.jsonl")));
}

#[test]
fn census() {
    insta::assert_snapshot!(transcripts(include_str!("runs/census.jsonl")));
}

#[test]
fn errors() {
    insta::assert_snapshot!(transcripts(include_str!("runs/errors.jsonl")));
}

#[test]
fn batches() {
    insta::assert_snapshot!(transcripts(include_str!("runs/batches.jsonl")));
}

#[test]
fn flags() {
    insta::assert_snapshot!(transcripts(include_str!("runs/flags.jsonl")));
}
