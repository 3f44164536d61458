//! What release 0.1.0 printed for scripts. Later releases may add JSON fields and CSV columns, but
//! not change these. Records may be added, never changed.

use serde::Deserialize;
use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

/// One run of the program: a line of a file in `released/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    arguments: Vec<String>,
    input: Option<Input>,
    status: i32,
    /// The output, a value for each line.
    json: Option<Vec<Value>>,
    /// The output's lines.
    csv: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Input {
    Text(String),
    Bytes(Vec<u8>),
}

impl Record {
    fn replay(&self) -> Result<(), String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_thermograph"));
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let input = match &self.input {
            Some(Input::Text(text)) => text.as_bytes(),
            Some(Input::Bytes(bytes)) => bytes,
            None => &[],
        };
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        if output.status.code() != Some(self.status) {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(format!("status was {}, is {}. {complaint}", self.status, output.status));
        }
        let printed = String::from_utf8(output.stdout).unwrap();
        if let Some(recorded) = &self.json {
            let lines: Result<Value, _> = printed.lines().map(str::parse::<Value>).collect();
            let lines = lines.map_err(|error| format!("not JSON: {error}"))?;
            compare_json("lines", &recorded.as_slice().into(), &lines)?;
        }
        self.csv.as_ref().map_or(Ok(()), |recorded| compare_csv(&recorded.join("\n"), &printed))
    }
}

/// Objects may have gained fields. All else must be equal.
fn compare_json(place: &str, recorded: &Value, found: &Value) -> Result<(), String> {
    match (recorded, found) {
        (Value::Object(recorded), Value::Object(found)) => {
            recorded.iter().try_for_each(|(name, value)| {
                let place = format!("{place}.{name}");
                compare_json(&place, value, found.get(name).ok_or(format!("{place} is gone"))?)
            })
        }
        (Value::Array(recorded), Value::Array(found)) if recorded.len() == found.len() => {
            (0..recorded.len()).try_for_each(|index| {
                compare_json(&format!("{place}[{index}]"), &recorded[index], &found[index])
            })
        }
        _ if recorded == found => Ok(()),
        _ => Err(format!("{place} was {recorded}, is {found}")),
    }
}

/// Scripts may read columns by place, so new ones go at the end. Quoting is free.
fn compare_csv(recorded: &str, found: &str) -> Result<(), String> {
    let rows = |text: &str| {
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        let rows: Result<Vec<_>, _> = reader.into_records().collect();
        rows.map_err(|error| format!("not CSV: {error}"))
    };
    let (recorded, found) = (rows(recorded)?, rows(found)?);
    if recorded.len() != found.len() {
        return Err(format!("had {} rows, has {}", recorded.len(), found.len()));
    }
    let mut pairs = recorded.iter().zip(&found);
    match pairs.find(|(recorded, found)| !recorded.iter().eq(found.iter().take(recorded.len()))) {
        Some((recorded, found)) => Err(format!("a row was {recorded:?}, is {found:?}")),
        None => Ok(()),
    }
}

fn check(records: &str) {
    let fault = |line| {
        let record: Record = serde_json::from_str(line).unwrap();
        record.replay().err().map(|fault| format!("{:?}\n  {fault}", record.arguments))
    };
    let faults: Vec<_> = records.lines().filter_map(fault).collect();
    assert!(faults.is_empty(), "{} runs changed:\n\n{}", faults.len(), faults.join("\n\n"));
}

#[test]
fn analyze() {
    check(include_str!("released/analyze.jsonl"));
}

#[test]
fn sente() {
    check(include_str!("released/sente.jsonl"));
}

#[test]
fn board() {
    check(include_str!("released/board.jsonl"));
}

/// The records of the larger presets leave out the rows.
#[test]
fn census() {
    check(include_str!("released/census.jsonl"));
}

/// The messages that say what is supported, functions or loopy games, are left out, since that grows.
#[test]
fn errors() {
    check(include_str!("released/errors.jsonl"));
}

#[test]
fn batches() {
    check(include_str!("released/batches.jsonl"));
}

/// Text for people and figures may change, so these record only the exit status.
#[test]
fn flags() {
    check(include_str!("released/flags.jsonl"));
}
