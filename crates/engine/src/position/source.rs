//! What a position remembers of its text: names to resolve, and the terms to edit it by.

use super::building::Inherited;
use super::{Form, NodeKind, Position, Term};
use crate::notation;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;
use math::descent::{Continuation, descend};
use math::{Error, Limit, limit};

const CIRCULAR: &str = "This is defined by itself, with no move between. In a ko, each name is an option of the other.";

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Not,
    Open,
    Done,
}

/// Whether a minus before `term` negates all of it. `-1↑` would read as −1 + ↑, and `-G:H` as (−G):H.
pub(crate) fn takes_sign(term: &str) -> bool {
    (term.starts_with(['{', '(']) && !term.contains([':', '：']))
        || notation::read_number(term).is_ok()
}

impl Position {
    pub(crate) fn written_terms(&self) -> &[Term] {
        &self.source.terms
    }

    /// The terms of the outermost sum, each with text that can be joined to the others by ` + `.
    pub fn terms(&self) -> Result<Vec<(Form, String)>, Limit> {
        if self.source.terms.len() > limit::LISTED_TERMS {
            return Err(Limit::Terms);
        }
        let text = |term: &Term| {
            let typed = notation::as_term(&self.source.text[term.span.clone()]);
            match (term.subtracted, takes_sign(&typed)) {
                (false, _) => typed,
                (true, true) => format!("-{typed}"),
                (true, false) => format!("-({typed})"),
            }
        };
        Ok(self.source.terms.iter().map(|term| (term.form, text(term))).collect())
    }

    /// The definitions that the terms may use, each followed by `; `.
    pub fn definitions(&self) -> String {
        self.source
            .definitions
            .iter()
            .flat_map(|span| [&self.source.text[span.clone()], "; "])
            .collect()
    }

    pub(crate) fn definition_spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.source.definitions.iter().cloned()
    }

    /// `text` with the position named at its end, if it is one of definitions that use each other.
    /// An edit can then tell the position from its definition.
    pub(crate) fn text_to_edit(&self) -> Option<String> {
        let name = self.source.terms.first()?.span.clone();
        let is_implied = self.source.definitions.iter().any(|it| it.start == name.start);
        let gap = if self.source.text.lines().last()?.contains("//") { "\n" } else { "" };
        is_implied.then(|| {
            format!(
                "{}{gap}; {}",
                self.source.text.trim_end_matches([' ', ';']),
                &self.source.text[name]
            )
        })
    }

    pub(crate) fn bind(&mut self, name: Form, meaning: Form) {
        let link = self.link_range(name).start;
        self.links[link] = meaning;
    }

    pub(crate) fn finish(
        &mut self,
        root: Form,
        mut terms: Vec<Term>,
        definitions: Vec<Range<usize>>,
        has_names: bool,
    ) -> Result<(), Error> {
        self.root = if has_names { self.resolved(root)? } else { root };
        for term in &mut terms {
            term.form = self.meaning(term.form)?;
        }
        (self.source.terms, self.source.definitions) = (terms, definitions);
        Ok(())
    }

    /// What `form` stands for, once every name in it is linked past.
    pub(crate) fn resolved(&mut self, form: Form) -> Result<Form, Error> {
        let form = self.meaning(form)?;
        self.remove_names(form)?;
        Ok(form)
    }

    /// What `form` stands for if it is a name. Names can chain without limit, so each on the way
    /// is bound straight to the end.
    fn meaning(&mut self, form: Form) -> Result<Form, Error> {
        let (mut names, mut meaning) = (Vec::new(), form);
        while matches!(self.kind(meaning), NodeKind::Name) {
            if names.len() > self.nodes.len() {
                return Err(Error::notation(self.span(meaning), CIRCULAR));
            }
            names.push(meaning);
            let bound = self.children(meaning).next();
            meaning = bound.unwrap_or(meaning);
        }
        for name in names {
            self.bind(name, meaning.negated_if(name.negated));
        }
        Ok(meaning)
    }

    /// Links past every name under `root`, and marks the forms from which a cycle can be reached.
    fn remove_names(&mut self, root: Form) -> Result<(), Error> {
        let mut visits = vec![Visit::Not; self.nodes.len()];
        descend((root, self.link_range(root)), |&mut (form, ref mut unvisited), _| {
            visits[form.node as usize] = Visit::Open;
            for link in unvisited {
                let child = self.meaning(self.links[link])?;
                self.links[link] = child;
                match visits[child.node as usize] {
                    Visit::Done => {}
                    Visit::Not => return Ok(Continuation::Call((child, self.link_range(child)))),
                    Visit::Open => self.nodes[child.node as usize].needs_komaster = true,
                }
            }
            let Inherited { height, needs_komaster } =
                self.inherited_from(&self.links[self.link_range(form)]);
            if height > limit::DEPTH {
                return Err(Error::limit(self.span(form), Limit::Depth));
            }
            let node = &mut self.nodes[form.node as usize];
            (node.height, node.needs_komaster) =
                (height, needs_komaster || matches!(node.kind, NodeKind::Go(_)));
            visits[form.node as usize] = Visit::Done;
            Ok(Continuation::Return(()))
        })
    }
}
