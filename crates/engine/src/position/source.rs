//! What a position remembers of its text: names to resolve, and the terms to edit it by.

use super::{Form, Position, Syntax};
use crate::descent::{Step, descend};
use crate::{Error, Limit, Number, limit, notation};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

/// A term of the outermost sum.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) form: Form,
    pub(crate) span: Range<usize>,
    pub(crate) subtracted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Not,
    Open,
    Done,
}

/// Whether a minus before `term` negates all of it. `-1↑` would read as −1 + ↑, and `-G:H` as (−G):H.
pub(crate) fn takes_sign(term: &str) -> bool {
    (term.starts_with(['{', '(']) && !term.contains([':', '：'])) || term.parse::<Number>().is_ok()
}

impl Position {
    pub(crate) fn written_terms(&self) -> &[Term] {
        &self.terms
    }

    /// The terms of the outermost sum, each with text that can be joined to the others by ` + `.
    pub fn terms(&self) -> Result<Vec<(Form, String)>, Limit> {
        if self.terms.len() > limit::LISTED_TERMS {
            return Err(Limit::Terms);
        }
        let text = |term: &Term| {
            let typed = notation::as_term(&self.text[term.span.clone()]);
            match (term.subtracted, takes_sign(&typed)) {
                (false, _) => typed,
                (true, true) => format!("-{typed}"),
                (true, false) => format!("-({typed})"),
            }
        };
        Ok(self.terms.iter().map(|term| (term.form, text(term))).collect())
    }

    /// The definitions that the terms may use, each followed by `; `.
    pub fn definitions(&self) -> String {
        self.definitions.iter().flat_map(|span| [&self.text[span.clone()], "; "]).collect()
    }

    pub(crate) fn definition_spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.definitions.iter().cloned()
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
        if has_names {
            self.remove_names(root)?;
        }
        terms.iter_mut().for_each(|term| term.form = self.meaning(term.form));
        (self.root, self.terms, self.definitions) = (self.meaning(root), terms, definitions);
        Ok(())
    }

    /// What `form` stands for, once every name in it is linked past.
    pub(crate) fn resolved(&mut self, form: Form) -> Result<Form, Error> {
        self.remove_names(form)?;
        Ok(self.meaning(form))
    }

    fn meaning(&self, form: Form) -> Form {
        let is_name = matches!(self.syntax(form), Syntax::Name);
        self.children(form).next().filter(|_| is_name).unwrap_or(form)
    }

    /// Links past every name. Names can chain without limit.
    fn remove_names(&mut self, root: Form) -> Result<(), Error> {
        let mut visits = vec![Visit::Not; self.nodes.len()];
        descend((root, self.link_range(root)), |&mut (form, ref mut unvisited), _| {
            visits[form.node as usize] = Visit::Open;
            for child in unvisited.map(|link| self.links[link]) {
                match visits[child.node as usize] {
                    Visit::Done => {}
                    Visit::Not => return Ok(Step::Call((child, self.link_range(child)))),
                    Visit::Open => {
                        let message = "The position repeats here, as in a ko. \
                                       Loopy games are not supported.";
                        return Err(Error::notation(self.span(form), message));
                    }
                }
            }
            for link in self.link_range(form) {
                self.links[link] = self.meaning(self.links[link]);
            }
            let height = self.height_over(&self.links[self.link_range(form)]);
            if height > limit::DEPTH && !matches!(self.syntax(form), Syntax::Name) {
                return Err(Error::limit(self.span(form), Limit::Depth));
            }
            self.nodes[form.node as usize].height = height;
            visits[form.node as usize] = Visit::Done;
            Ok(Step::Return(()))
        })
    }
}
