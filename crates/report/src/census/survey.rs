//! The rows of a census.

use super::inquiry::{Cell, Slots};
use super::{Finding, Pool, Pulse};
use crate::Prediction;
use math::{Number, Player};
use rules::Diagram;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::rc::Rc;

/// The kind of a follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    /// A number, which has no crossover.
    Number,
    /// Temperature 0.
    Tepid,
    /// Hot, with a leaning foot.
    Leaning,
    /// Hot, with a vertical foot.
    Vertical,
}

impl Class {
    /// Every class, in the order of [`Census::classes`](super::Census::classes).
    pub const ALL: [Self; 4] = [Self::Number, Self::Tepid, Self::Leaning, Self::Vertical];

    /// Its name in a table.
    pub fn name(self) -> &'static str {
        ["number", "temperature 0", "leaning foot", "vertical foot"][self as usize]
    }
}

wire_structs! {
    /// One follow-up of one position.
    pub struct Row {
        /// The position, as text that reads back.
        pub position: String,
        /// In a pool that has no template: the follow-up alone, which is the G of formulas.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub game: Option<String>,
        /// The follow-up's picture, in a pool of a ruleset's positions.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub diagram: Option<Diagram>,
        /// The index of the mover's option.
        pub option: usize,
        /// The follow-up in canonical form, with `…` for what does not fit a line.
        pub follow_up: String,
        /// Its kind.
        pub class: Class,
        /// Its temperature.
        pub temperature: Number,
        /// Its foot's height. `None` for a number.
        pub foot_height: Option<Number>,
        /// Its crossover. `None` for a number.
        pub crossover: Option<Number>,
        /// Crossover over temperature. `None` unless it is hot.
        pub factor: Option<Number>,
        /// What each reading says. Empty unless it is hot.
        pub predictions: Vec<Prediction>,
        /// How the claim fares, if there is one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub claim: Option<Finding>,
        /// The value in each added column, if it is defined.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub columns: Vec<Option<String>>,
    }
}

/// One position of a pool.
#[derive(Clone)]
pub(super) struct Member {
    /// Shared by its rows, of which there may be thousands.
    pub(super) text: Rc<str>,
    /// Whether that is the follow-up itself, for which a position has to be made up.
    pub(super) is_follow_up: bool,
    pub(super) diagram: Option<Box<Diagram>>,
    /// For finding the smallest counterexample.
    pub(super) size: Number,
}

pub(super) struct Entry {
    pub(super) member: Member,
    pub(super) option: usize,
    /// Shared by all entries with this follow-up, so its position is left empty.
    pub(super) facts: Rc<Row>,
    pub(super) cells: Box<[Option<Cell>]>,
}

#[derive(Default)]
pub(crate) struct Survey {
    pub(super) template: String,
    pub(super) pool: Pool,
    pub(super) slots: Slots,
    pub(super) positions: usize,
    pub(super) entries: Vec<Entry>,
    pub(super) pulse: Rc<Pulse>,
}

impl Survey {
    pub(super) fn position<'a>(
        &self,
        Member { text, is_follow_up, .. }: &'a Member,
    ) -> Cow<'a, str> {
        match self.pool.mover {
            _ if !is_follow_up => Cow::Borrowed(text),
            Some(Player::Left) => format!("{{{text}|-20}}").into(),
            Some(Player::Right) | None => format!("{{20|{text}}}").into(),
        }
    }

    pub(super) fn row(&self, entry: &Entry) -> Row {
        let Member { text, is_follow_up, diagram, .. } = &entry.member;
        Row {
            position: self.position(&entry.member).into(),
            game: is_follow_up.then(|| text.to_string()),
            diagram: diagram.as_deref().cloned(),
            option: entry.option,
            claim: self.slots.claim.as_ref().map(|it| entry.finding(it)),
            columns: self
                .slots
                .columns
                .iter()
                .map(|it| entry.cell(it).map(Cell::to_string))
                .collect(),
            ..(*entry.facts).clone()
        }
    }
}
