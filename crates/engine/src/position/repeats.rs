//! How the forms that repeat were written: by a name, or as the stages of `ko(a, b)`.

use super::node::Node;
use super::{Form, NodeKind, Position};
use alloc::vec::Vec;
use core::ops::Range;
use math::{Limit, Map, Player, Sides, limit};

/// The arguments of `ko(a, b, stages, taken)`.
pub(crate) struct ShortKo {
    /// What is left when each player wins it.
    pub(crate) ends: Sides<Form>,
    pub(crate) stages: u32,
    pub(crate) taken: u32,
}

impl Position {
    pub(crate) fn add_ko(&mut self, ko: &ShortKo, span: Range<usize>) -> Result<Form, Limit> {
        if self.ko_names.stages.len() + ko.stages as usize > limit::KO_STAGES {
            return Err(Limit::Stages);
        }
        let first = self.nodes.len() as u32;
        let stage = |taken: u32| Form { node: first + taken, negated: false };
        for taken in 0..=ko.stages {
            let start = self.links.len() as u32;
            self.links.push(taken.checked_sub(1).map_or(ko.ends.left, stage));
            self.links.push(if taken == ko.stages { ko.ends.right } else { stage(taken + 1) });
            self.ko_names.stages.insert(first + taken, (taken, ko.stages));
            self.nodes.push(Node {
                kind: NodeKind::Braces { lefts: 1 },
                children: start..start + 2,
                span: span.start as u32..span.end as u32,
                height: 0,
                needs_komaster: true,
                value: None,
            });
        }
        Ok(stage(ko.taken))
    }

    /// The arguments that spell `form`, or its negative, if it was written in the short way.
    pub(crate) fn short_ko(&self, form: Form) -> Option<ShortKo> {
        let &(taken, stages) = self.ko_names.stages.get(&form.node)?;
        let end = |player: Player| {
            let node = form.node - taken + player.pick(0, stages);
            self.written_options(Form { node, negated: false }, player)[0]
        };
        Some(ShortKo { ends: Sides::new(end), stages, taken })
    }

    /// Keeps `name` for `form`, if that has a ko and is more than another name.
    pub(crate) fn name_ko(&mut self, form: Form, name: Range<usize>) {
        if self.needs_komaster(form) && !matches!(self.kind(form), NodeKind::Name) {
            self.ko_names.names.insert(form.node, (self.source.text[name].into(), form.negated));
        }
    }

    /// The name of `form` or of its negative, and the form that it stands for.
    pub(crate) fn ko_name(&self, form: Form) -> Option<(&str, Form)> {
        let (name, negated) = self.ko_names.names.get(&form.node)?;
        Some((name, Form { node: form.node, negated: *negated }))
    }

    /// The named forms that the text of `form` needs, the nearest first and at most `most`.
    pub(crate) fn needed_names(&self, form: Form, most: usize) -> Vec<(&str, Form)> {
        let (mut queue, mut seen, mut names) = (Vec::from([form]), Map::default(), Vec::new());
        let mut next = 0;
        while let Some(&form) = queue.get(next).filter(|_| names.len() < most) {
            next += 1;
            if self.needs_komaster(form) && seen.insert(form.node, ()).is_none() {
                names.extend(self.ko_name(form));
                match self.short_ko(form) {
                    Some(ko) => queue.extend([ko.ends.left, ko.ends.right]),
                    None => queue.extend(self.children(form)),
                }
            }
        }
        names
    }

    /// A name for `form` that stands in the text of `within`.
    pub(crate) fn mention(&self, form: Form, within: Form) -> Option<Form> {
        let span = self.span(within);
        let is_mention = |&it: &Form| {
            matches!(self.kind(it), NodeKind::Name)
                && span.contains(&self.span(it).start)
                && self.children(it).any(|meaning| meaning.node == form.node)
        };
        (0..self.nodes.len() as u32).map(|node| Form { node, negated: false }).find(is_mention)
    }
}
