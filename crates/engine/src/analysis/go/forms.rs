//! Gives Go regions their forms, whether they are written in a text or come from a goban.

use crate::Store;
use crate::position::{Form, NodeKind, Position, Term, TermSpelling};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;
use diagnostics::Error;
use go::{Region, RegionWithPrisoners};

impl Position {
    /// The sum of `regions`, each with its prisoners added. It has no text, but is otherwise just what
    /// [`RegionWithPrisoners::sum`] would be read as.
    pub fn of_go_regions(
        regions: &[RegionWithPrisoners],
        store: &mut Store,
    ) -> Result<Self, Error> {
        let mut position = Self::with_room("", 0, 0);
        let mut terms = Vec::new();
        for region in regions {
            let form = position.add_go_with_prisoners(region, store)?;
            position.source.terms.push(Term { form, spelling: TermSpelling::Given(region.term()) });
            terms.push(form);
        }
        let root = if let [only] = terms[..] { only } else { position.add_sum(&terms)? };
        position.set_root(root);
        position.rank_new_forms(store);
        Ok(position)
    }

    fn add_go_with_prisoners(
        &mut self,
        RegionWithPrisoners { region, prisoners }: &RegionWithPrisoners,
        store: &mut Store,
    ) -> Result<Form, Error> {
        let form = self.add_go(region.clone(), 0..0)?;
        if *prisoners == 0 {
            return Ok(form);
        }
        let count = self.form_of(store.number(&prisoners.saturating_abs().into())?);
        self.add_sum(&[form, if *prisoners < 0 { count.negative() } else { count }])
    }

    /// Whether there is a Go region anywhere in it. That needs a komaster until it is given a value.
    pub fn has_go(&self) -> bool {
        !self.go.forms.is_empty()
    }

    /// The region that `form` is, if it is one.
    pub fn go_region(&self, form: Form) -> Option<Region> {
        let NodeKind::Go(region) = self.kind(form) else { return None };
        Some(if form.is_negated() { region.negated() } else { Region::clone(region) })
    }

    /// Adds a region that is a part of the position as it is given, at `span` of any text.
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
