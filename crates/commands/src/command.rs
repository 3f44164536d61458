//! What every command can do.

use crate::complaint::Complaint;
use crate::runner::Runner;
use api::Field;
use present::json::Notice;
use serde::Serialize;

pub trait Command {
    /// Runs the command on `text`, which for most commands is a position.
    fn run(&self, text: &str, runner: &mut Runner, style: Style) -> Result<Printed, Complaint>;

    /// The text that a complaint or a notice about a field points into, after a run on `text`.
    fn text_of(&self, _field: Field, text: &str) -> String {
        text.into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Json,
    ForPeople,
    /// For people, with each result of a batch on a line of its own.
    ForPeopleOnOneLine,
}

/// A command's result as text, and the notices about what it read.
pub struct Printed {
    pub text: String,
    pub notices: Vec<(Field, Notice)>,
}

impl Printed {
    pub(crate) fn new(text: String, notices_about_position: Vec<Notice>) -> Self {
        let notices = notices_about_position.into_iter().map(|notice| (Field::Position, notice));
        Self { text, notices: notices.collect() }
    }
}

pub(crate) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only a map whose keys are not strings can fail")
}
