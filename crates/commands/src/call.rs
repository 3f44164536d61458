//! A command as a package calls it: by its name, with its options in a JSON object.

use crate::analyze::Analyze;
use crate::board::Board;
use crate::call_options::{self, BadCall, Casing};
use crate::command::Command;
use crate::compare::Compare;
use crate::draw::Draw;
use crate::go::Go;
use crate::outcome::Outcome;
use crate::runner::Settings;
use crate::sente::Sente;
use crate::table::Table;
use serde::de::DeserializeOwned;

pub struct Call {
    pub command: Box<dyn Command>,
    pub settings: Settings,
}

impl Call {
    pub fn new(name: &str, options: &str, casing: Casing) -> Result<Self, BadCall> {
        match name {
            "analyze" => Self::of::<Analyze>(options, casing),
            "board" => Self::of::<Board>(options, casing),
            "census" => Self::of::<Table>(options, casing),
            "compare" => Self::of::<Compare>(options, casing),
            "draw" => Self::of::<Draw>(options, casing),
            "go" => Self::of::<Go>(options, casing),
            "outcome" => Self::of::<Outcome>(options, casing),
            "sente" => Self::of::<Sente>(options, casing),
            _ => Err(BadCall::UnknownCommand(name.into())),
        }
    }

    fn of<Options: Command + DeserializeOwned + 'static>(
        options: &str,
        casing: Casing,
    ) -> Result<Self, BadCall> {
        let (command, settings) = call_options::read::<Options>(options, casing)?;
        Ok(Self { command: Box::new(command), settings })
    }
}
