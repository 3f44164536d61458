//! Small values that add up to a form, for the searches that need no canonical form of the sum.

use crate::Store;
use crate::position::{Form, MOST_COPIES, MOST_SUMMANDS, NodeKind, Position};
use alloc::vec::Vec;
use diagnostics::Error;
use math::cost;
use theory::Game;

/// The thousandths of the budget for a quarter of a multiple. If a quarter takes a sixteenth of the
/// budget, the whole takes all of it.
const SAMPLE_EFFORT: u32 = 1000 / 16;

impl Position {
    /// Values that add up to `form`, each as small as can be had without any search.
    pub fn parts(&mut self, form: Form, store: &mut Store) -> Result<Vec<Game>, Error> {
        let mut summands = self.summands(form);
        for summand in summands.clone() {
            if self.spread_if_too_large(summand, store)? {
                summands = self.summands(form);
            }
        }
        let mut parts = Vec::new();
        for summand in summands {
            store.meter.spend_exactly(cost::SPREAD_TERM)?;
            if let Some(diagram) = self.diagram(summand) {
                let values = store.part_values(diagram);
                parts.extend(values.map_err(|error| error.at(self.span(summand)))?);
            } else {
                parts.push(self.value(summand, store)?);
            }
        }
        Ok(parts)
    }

    /// The parts of `form`, if it is a sum whose canonical form is not known.
    pub(super) fn unsummed_parts(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Option<Vec<Game>>, Error> {
        if self.node_value(form).is_some() {
            return Ok(None);
        }
        let parts = self.parts(form, store)?;
        Ok((parts.len() > 1).then_some(parts))
    }

    /// Decides, once, whether to take the large multiple `form` copy by copy. It tells whether this
    /// call has spread it.
    fn spread_if_too_large(&mut self, form: Form, store: &mut Store) -> Result<bool, Error> {
        let NodeKind::Multiple(factor) = self.kind(form) else { return Ok(false) };
        let Some(copies) = factor.to_i64().map(i64::unsigned_abs) else { return Ok(false) };
        let has_choice = MOST_COPIES < copies && copies <= MOST_SUMMANDS as u64;
        if !has_choice || self.spreading_decision(form).is_some() {
            return Ok(false);
        }
        let unit = self.children(form).next().expect("a multiple has one child");
        let unit = self.value(unit, store)?;
        let is_too_large = would_run_out_of_memory(copies as i64, unit, store)?;
        self.decide_spreading(form, is_too_large);
        Ok(is_too_large)
    }
}

/// Whether doubling `unit` up to so many `copies` would pass the limit on memory. Each doubling
/// multiplies the memory by at least what the last one did, so a quarter of the copies tells.
fn would_run_out_of_memory(copies: i64, unit: Game, store: &mut Store) -> Result<bool, Error> {
    let bytes_before = store.bytes();
    let sample = store.attempt(SAMPLE_EFFORT, |store| {
        store.multiple(copies / 8, unit)?;
        let bytes_for_eighth = store.bytes() - bytes_before;
        store.multiple(copies / 4, unit)?;
        Ok((bytes_for_eighth, store.bytes() - bytes_before))
    })?;
    let Some((bytes_for_eighth, bytes_for_quarter)) = sample else { return Ok(true) };
    if bytes_for_eighth == 0 {
        return Ok(false);
    }
    let growth = bytes_for_quarter as f64 / bytes_for_eighth as f64;
    Ok(bytes_for_quarter as f64 * growth * growth > store.meter.room() as f64)
}
