//! The command `compare`.

use crate::command::{Command, Printed, Style, json_line};
use crate::complaint::Complaint;
use crate::readable;
use crate::runner::{Effort, Runner};
use api::Field;
use present::json;
use serde::Deserialize;

#[derive(clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Compare {
    /// The second position. Without it, the first is a comparison such as 'G > H' or 'A = B = C'
    #[arg(allow_hyphen_values = true)]
    second: Option<String>,
}

impl Command for Compare {
    fn run(&self, first: &str, runner: &mut Runner, style: Style) -> Result<Printed, Complaint> {
        let comparison = runner.compare(first, self.second.clone(), Effort::Usual)?;
        let has_signs = self.second.is_none();
        let text = if style != Style::Json {
            readable::comparison(&comparison, has_signs).text(style)
        } else if has_signs {
            json_line(&json::Comparison::of_chain(&comparison))
        } else {
            json_line(&json::Comparison::of_two_positions(&comparison))
        };
        let mut printed = Printed::new(text, json::Notice::all(&comparison.notices));
        for notice in json::Notice::all(&comparison.second_notices) {
            printed.notices.push((Field::Second, notice));
        }
        Ok(printed)
    }

    fn text_of(&self, field: Field, first: &str) -> String {
        match &self.second {
            Some(second) if field == Field::Second => second.clone(),
            _ => first.into(),
        }
    }
}
