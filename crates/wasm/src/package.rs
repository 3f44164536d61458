//! The one function under the JavaScript package. Many texts cross in a call, and come back as JSON.

use api::Failure;
use commands::Drawing;
use commands::{Extras, GoSettings, Json, Script};
use math::{Number, Player};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

type Command = Box<dyn Fn(&mut Script, &str) -> Result<String, Failure>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

struct Options(Map<String, Value>);

impl Options {
    fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, JsError> {
        let value = self.0.remove(name).unwrap_or_default();
        serde_json::from_value(value)
            .map_err(|error| JsError::new(&format!("The option {name} is wrong: {error}.")))
    }

    fn rest<T: DeserializeOwned>(self) -> Result<T, JsError> {
        serde_json::from_value(self.0.into())
            .map_err(|error| JsError::new(&format!("An option is wrong: {error}.")))
    }
}

fn command(name: &str, mut options: Options) -> Result<Command, JsError> {
    Ok(match name {
        "analyze" => {
            let extras: Extras = options.rest()?;
            Box::new(move |script, text| Ok(script.analyze(text, &extras)?.json()))
        }
        "compare" => {
            let (second, Nothing {}) = (options.take::<String>("second")?, options.rest()?);
            Box::new(move |script, text| Ok(script.compare(text, second.as_deref())?.json()))
        }
        "sente" => {
            let (mover, Nothing {}) =
                (options.take("mover")?.unwrap_or(Player::Right), options.rest()?);
            Box::new(move |script, text| Ok(script.sente(text, mover)?.json()))
        }
        "board" => {
            let Nothing {} = options.rest()?;
            Box::new(|script, text| Ok(script.board(text)?.json()))
        }
        "go" => {
            let settings: GoSettings = options.rest()?;
            Box::new(move |script, text| script.go_json(&settings.table(text)?))
        }
        "draw" => {
            #[derive(Deserialize, PartialEq)]
            #[serde(rename_all = "lowercase")]
            enum Format {
                Svg,
                Tikz,
            }
            let is_tikz = options.take("format")? == Some(Format::Tikz);
            let drawing: Drawing = options.rest()?;
            Box::new(move |script, text| {
                let (scene, _) = drawing.scene(script, text)?;
                Ok(Value::from(if is_tikz { scene.tikz() } else { scene.svg() }).to_string())
            })
        }
        _ => return Err(JsError::new(&format!("There is no command {name}."))),
    })
}

/// Runs the command `name` on each of `texts`, and gives a JSON array of the results and errors.
/// `options` is a JSON object. It throws only if the command or an option is wrong.
#[wasm_bindgen]
pub fn run(name: &str, texts: Vec<String>, options: &str) -> Result<String, JsError> {
    let mut options = Options(serde_json::from_str(options)?);
    if let Some(tax) = options.take::<String>("tax")? {
        let exact = syntax::read_number(&tax)
            .map_err(|it| JsError::new(&format!("The option tax is wrong. {it}")))?;
        options.0.insert("tax".into(), exact.to_string().into());
    }
    let (budget, komaster) = (options.take("budget")?, options.take("komaster")?);
    let mut script = Script::new(budget.unwrap_or(1), komaster.unwrap_or(Player::Left));
    let command = command(name, options)?;
    let results =
        texts.iter().map(|text| command(&mut script, text).unwrap_or_else(|it| it.json()));
    Ok(format!("[{}]", Vec::from_iter(results).join(",")))
}
