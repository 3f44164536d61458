//! The one function under the JavaScript package. Many texts cross in a call, and come back as JSON.

use commands::{Command, Runner, Style};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// Runs the command `name` on each of `texts`, and gives a JSON array of the results and errors.
/// `settings` and `options` are JSON objects. It throws only if the command or an option is wrong.
#[wasm_bindgen]
pub fn run(
    name: &str,
    texts: Vec<String>,
    settings: &str,
    options: &str,
) -> Result<String, JsError> {
    let command = command(name, options)?;
    let mut runner = Runner::new(read_options(settings)?);
    let mut results = Vec::new();
    for text in &texts {
        results.push(match command.run(text, &mut runner, Style::Json) {
            Ok(printed) => printed.text,
            Err(complaint) => complaint.json(None),
        });
    }
    Ok(format!("[{}]", results.join(",")))
}

fn command(name: &str, options: &str) -> Result<Box<dyn Command>, JsError> {
    Ok(match name {
        "analyze" => Box::new(read_options::<commands::Analyze>(options)?),
        "board" => Box::new(read_options::<commands::Board>(options)?),
        "compare" => Box::new(read_options::<commands::Compare>(options)?),
        "draw" => Box::new(read_options::<commands::Draw>(options)?),
        "go" => Box::new(read_options::<commands::Go>(options)?),
        "sente" => Box::new(read_options::<commands::Sente>(options)?),
        _ => return Err(JsError::new(&format!("There is no command {name}."))),
    })
}

fn read_options<Options: DeserializeOwned>(json: &str) -> Result<Options, JsError> {
    // An error in a parsed value has no line and column, which would mean nothing to the caller.
    let value: serde_json::Value = serde_json::from_str(json)?;
    serde_path_to_error::deserialize(value).map_err(|error| {
        JsError::new(&format!("The option {} is wrong: {}", error.path(), error.inner()))
    })
}
