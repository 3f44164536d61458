//! Reads the values of options, from the command line and from JavaScript.

use crate::refusal::Refusal;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use math::{Number, Player};
use present::words::Numbers;
use serde::de::value::{Error as NameError, StrDeserializer};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use syntax::read_number;

pub(crate) fn player() -> impl TypedValueParser<Value = Player> {
    one_of(["left", "right"])
}

pub(crate) fn numbers() -> impl TypedValueParser<Value = Numbers> {
    one_of(["fractions", "mixed", "decimals"])
}

/// A flag's value has the name that it has in JSON.
fn one_of<Value, const COUNT: usize>(
    names: [&'static str; COUNT],
) -> impl TypedValueParser<Value = Value>
where
    Value: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names)
        .try_map(|name| Value::deserialize(StrDeserializer::<NameError>::new(&name.to_lowercase())))
}

/// A number as people type it, such as `1/2` or `0.25`.
pub(crate) fn number(text: &str) -> Result<Number, String> {
    read_number(text).map_err(|error| present::errors::syntax_fault(error.fault()))
}

pub(crate) fn tax_from_zero(text: &str) -> Result<Number, String> {
    let tax = number(text)?;
    if tax.is_negative() {
        return Err(Refusal::TaxBelow(Number::ZERO).to_string());
    }
    Ok(tax)
}

pub(crate) fn number_in_json<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Number>, D::Error> {
    number(&String::deserialize(deserializer)?).map(Some).map_err(D::Error::custom)
}

/// A flag may be repeated where an option of the package is one string.
pub(crate) fn one_string<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<String>, D::Error> {
    Ok(vec![String::deserialize(deserializer)?])
}

pub(crate) fn default_mover() -> Player {
    Player::Right
}
