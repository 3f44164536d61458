//! An environment of evenly spaced switches: ±δ, ±2δ, …, ±t.

use math::Number;

const MOST_SWITCHES: i64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnvironmentError {
    SpacingNotPositive,
    TopNotPositive,
    /// The top is not a multiple of the spacing, or is too large a one.
    TopNotAMultiple,
}

impl EnvironmentError {
    pub fn message(self) -> String {
        match self {
            Self::SpacingNotPositive => "δ must be a number above 0, such as 1/2.".into(),
            Self::TopNotPositive => "t must be a number above 0, such as 1/2.".into(),
            Self::TopNotAMultiple => {
                format!("t must be a whole multiple of δ, and at most {MOST_SWITCHES} times it.")
            }
        }
    }
}

/// The sum of the switches, from the `spacing` δ and the `top` t as they were typed.
pub fn environment(spacing: &str, top: &str) -> Result<String, EnvironmentError> {
    let spacing = read_positive(spacing).ok_or(EnvironmentError::SpacingNotPositive)?;
    let top = read_positive(top).ok_or(EnvironmentError::TopNotPositive)?;
    let count = top.checked_div(&spacing).and_then(|quotient| quotient.to_i64());
    let Some(count @ ..=MOST_SWITCHES) = count else {
        return Err(EnvironmentError::TopNotAMultiple);
    };
    let switches: Vec<String> =
        (1..=count).map(|times| format!("±{}", &spacing * Number::from(times))).collect();
    Ok(switches.join(" + "))
}

fn read_positive(text: &str) -> Option<Number> {
    syntax::read_number(text).ok().filter(Number::is_positive)
}
