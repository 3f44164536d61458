//! A position that has been read, with the store that it was read into.

use crate::{BRIEF_EFFORT, SHORT_LABEL, WHOLE_BUDGET};
use math::{Error, Interval, Limit, Sides};
use rules::Diagram;
use std::rc::Rc;
use theory::{Game, Thermograph};
use thermograph::{Form, Move, MoveLocation, Position, Store};

#[derive(Clone)]
pub(crate) struct Study {
    pub(crate) position: Position,
    pub(crate) store: Store,
    pub(crate) stops_watcher: Option<Rc<StopsWatcher>>,
}

pub(crate) type StopsWatcher = dyn Fn(&Sides<Interval>);

/// The effort for a canonical form that the page could do without. Some budget is always left.
pub(crate) fn canonical_effort(insist: bool) -> u32 {
    if insist { WHOLE_BUDGET * 3 / 4 } else { BRIEF_EFFORT }
}

impl Study {
    pub(crate) fn new(position: Position, store: Store) -> Self {
        Self { position, store, stops_watcher: None }
    }

    pub(crate) fn has_ko(&self) -> bool {
        self.position.needs_komaster(self.position.root())
    }

    pub(crate) fn value(&mut self, form: Form) -> Result<Game, Error> {
        self.position.value(form, &mut self.store)
    }

    /// The value of `form`, unless it has a ko, or is a sum that takes more than `effort`
    /// thousandths of the budget.
    pub(crate) fn value_within(&mut self, form: Form, effort: u32) -> Result<Option<Game>, Error> {
        if self.position.needs_komaster(form) {
            return Ok(None);
        }
        if self.parts(form)?.len() <= 1 {
            return self.value(form).map(Some);
        }
        self.store.attempt(effort, |store| self.position.value(form, store))
    }

    pub(crate) fn attempt<T>(
        &mut self,
        effort: u32,
        job: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        Store::attempt_within(self, |study| &study.store, effort, job)
    }

    pub(crate) fn parts(&mut self, form: Form) -> Result<Vec<Game>, Error> {
        self.position.parts(form, &mut self.store)
    }

    /// The values of the terms of the outermost sum.
    pub(crate) fn regions(&mut self) -> Result<Vec<Game>, Error> {
        self.regions_in_reach()?.ok_or(Limit::Depth.into())
    }

    /// `None` if a region is so many copies of a fight that it has walls but no canonical form.
    pub(crate) fn regions_in_reach(&mut self) -> Result<Option<Vec<Game>>, Error> {
        let terms = self.position.terms()?;
        terms.into_iter().map(|(form, _)| self.value_within(form, WHOLE_BUDGET)).collect()
    }

    pub(crate) fn thermograph(&mut self, form: Form) -> Result<Thermograph, Error> {
        Ok(Thermograph::clone(&*self.position.thermograph(form, &mut self.store)?))
    }

    pub(crate) fn recurring(&mut self, form: Form) -> Result<Form, Error> {
        self.position.recurring(form, &mut self.store)
    }

    /// The diagram that `played` leaves, in the whole position or in the term that it is made in.
    pub(crate) fn picture_after(&self, played: Move) -> Option<Diagram> {
        let form = if let MoveLocation::Term { to, .. } = played.location { to } else { played.to };
        self.position.diagram(form).cloned()
    }

    pub(crate) fn label(&mut self, form: Form) -> String {
        self.position.label(form, SHORT_LABEL, &mut self.store)
    }
}
