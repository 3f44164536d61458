//! Edits in and under `ko(a, b, n, k)`, whose inner stages have no text of their own.

use super::{Run, Splice, Written};
use crate::Store;
use crate::notation::token::Kind;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use math::{Error, Player, Sides};

/// A ko with more stages is not written out.
const MOST_NAMED: usize = 50;

pub(super) struct WrittenKo {
    ends: Sides<Run>,
    stages: usize,
    taken: usize,
}

impl WrittenKo {
    /// The end that `path` comes to, and in how many steps, unless it stays among the stages.
    pub(super) fn end_along(self, path: &[(Player, usize)]) -> Option<(Run, usize)> {
        let mut taken = self.taken;
        for (steps, &(player, _)) in (1..).zip(path.iter().take_while(|step| step.1 == 0)) {
            if taken == player.pick(0, self.stages) {
                return Some((self.ends[player].clone(), steps));
            }
            taken = taken.checked_add_signed(player.pick(-1, 1))?;
        }
        None
    }
}

impl Written<'_> {
    pub(super) fn has_ko(&self, node: &Run) -> bool {
        self.alone(node, &mut Store::new()).is_some_and(|it| it.needs_komaster(it.root()))
    }

    pub(super) fn short_ko(&self, node: &Run) -> Option<WrittenKo> {
        let is_call = node.len() > 1 && self.tokens[node.start].is_word(self.text, "ko");
        let given = self.options(&self.inside(&is_call.then(|| node.start + 1..node.end)?)?);
        let count = |place: usize, usual| match given.get(place) {
            Some(count) => usize::try_from(self.number(count)?.to_i64()?).ok(),
            None => Some(usual),
        };
        let ends = Sides { left: given.first()?.clone(), right: given.get(1)?.clone() };
        Some(WrittenKo { ends, stages: count(2, 1)?, taken: count(3, 0)? })
    }

    /// Gives each stage of the ko `node` a definition.
    pub(super) fn stages_named(&self, node: &Run) -> Result<Vec<Splice>, Error> {
        let ko = self.short_ko(node).filter(|ko| ko.stages < MOST_NAMED);
        let ko = ko.ok_or_else(|| Error::domain("This ko can be changed only in the text."))?;
        let in_use = self.tokens.iter().filter(|token| token.kind == Kind::Name);
        let is_free = |name: &String| in_use.clone().all(|it| self.text[it.span()] != **name);
        let names =
            Vec::from_iter((1..).map(|it| format!("K{it}")).filter(is_free).take(ko.stages + 1));
        let Sides { left, right } = Sides::new(|player| &self.text[self.span(&ko.ends[player])]);
        let line =
            Vec::from_iter([left].into_iter().chain(names.iter().map(|it| &**it)).chain([right]));
        let definitions = line.windows(3).map(|it| format!("{}={{{}|{}}}; ", it[1], it[0], it[2]));
        Ok([(0..0, definitions.collect()), (self.span(node), names[ko.taken].clone())].into())
    }
}
