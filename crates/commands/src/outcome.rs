//! The command `outcome`.

use crate::command::{Command, Printed, Style, json_line};
use crate::complaint::Complaint;
use crate::readable;
use crate::runner::Runner;
use api::{Failure, Winner};
use math::Limit;
use present::json;
use serde::Deserialize;

#[derive(clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {}

impl Command for Outcome {
    fn run(&self, position: &str, runner: &mut Runner, style: Style) -> Result<Printed, Complaint> {
        let winner = runner.winner(position)?;
        let Some(outcome) = winner.outcome() else { return Err(half_answered(&winner, position)) };
        let text = if style == Style::Json {
            json_line(&json::Winner::of(outcome, &winner))
        } else {
            readable::winner(outcome, &winner, style)
        };
        Ok(Printed::new(text, json::Notice::all(&winner.notices)))
    }
}

/// The refusal tells of the one start that is known.
fn half_answered(winner: &Winner, position: &str) -> Complaint {
    let mut complaint = Complaint::from(Failure::from_error(&Limit::Work.into(), position));
    complaint.cause += &format!(" {}", readable::half_of_winner(winner));
    complaint
}

#[cfg(test)]
mod tests {
    use super::*;
    use api::Start;
    use math::Sides;

    #[test]
    fn a_refusal_keeps_the_start_that_was_settled() {
        let starts = Sides { left: None, right: Some(Start { wins: false, opening: None }) };
        let winner = Winner { starts, read_as: "G".into(), notices: Vec::new() };
        let complaint = half_answered(&winner, "G");
        assert!(complaint.is_over_budget);
        assert!(complaint.cause.ends_with("allows. Only this is known: Right loses by starting."));
    }
}
