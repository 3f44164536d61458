//! The Go regions of a position, and what has been found out about them.

use super::{Form, NodeKind, Position};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;
use diagnostics::Error;
use go::{BandObserver, Region, SearchState, SensibleMove};
use math::{Map, Sides};
use theory::Thermograph;

#[derive(Clone, Default)]
pub(crate) struct GoRegions {
    /// The one form that stands for each region, however often it is written.
    pub(super) forms: Map<Rc<Region>, Form>,
    /// How many different regions are written. They share the budget.
    pub(crate) written: u32,
    /// For each komaster.
    pub(crate) walls: Map<Form, Sides<Thermograph>>,
    pub(crate) moves: Map<Form, Sides<Vec<SensibleMove<Form>>>>,
    pub(crate) search: SearchState,
    pub(crate) band_observer: Option<Rc<BandObserver>>,
}

impl Position {
    /// Whether there is a Go region anywhere in it. That has walls for each komaster, but no value.
    pub fn has_go(&self) -> bool {
        !self.go.forms.is_empty()
    }

    /// The region that `form` is, if it is one.
    pub fn go_region(&self, form: Form) -> Option<Region> {
        let NodeKind::Go(region) = self.kind(form) else { return None };
        Some(if form.is_negated() { region.negated() } else { Region::clone(region) })
    }

    /// Adds a region that is written at `span` of the text.
    pub(crate) fn add_go(&mut self, region: Region, span: Range<usize>) -> Result<Form, Error> {
        let is_new = !self.go.forms.contains_key(&region);
        let form = self.add_go_node(region, span)?;
        self.go.written += u32::from(is_new);
        Ok(form)
    }

    /// The one form that stands for `region`, which need not be written anywhere.
    pub(crate) fn form_of_go_region(&mut self, region: Region) -> Result<Form, Error> {
        match self.go.forms.get(&region) {
            Some(&known) => Ok(known),
            None => self.add_go_node(region, 0..0),
        }
    }

    /// The one form that stands for `form`, if that is a region.
    pub(crate) fn go_form(&mut self, form: Form) -> Result<Form, Error> {
        self.go_region(form).map_or(Ok(form), |region| self.form_of_go_region(region))
    }

    fn add_go_node(&mut self, region: Region, span: Range<usize>) -> Result<Form, Error> {
        let region = Rc::new(region);
        let form = self.add(NodeKind::Go(Rc::clone(&region)), &[], span)?;
        self.mark_as_needing_komaster(form);
        self.go.forms.entry(region).or_insert(form);
        Ok(form)
    }
}
