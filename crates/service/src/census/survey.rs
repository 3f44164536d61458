//! The rows of a census.

use super::inquiry::{Cell, Slots};
use super::{Pool, Pulse};
use api::census::Row;
use math::{Number, Player};
use rules::Diagram;
use std::borrow::Cow;
use std::rc::Rc;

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
