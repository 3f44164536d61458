//! Leaves out of a sum each diagram whose negative is there too. The two add up to 0, so nobody
//! needs a move in them, and the search would take long to find that out move by move.

use crate::{Form, Position};
use alloc::vec;
use alloc::vec::Vec;
use math::Map;
use rules::Diagram;

impl Position {
    /// Forms that add up to `form`, and of which no two are opposite diagrams.
    pub(super) fn uncancelled_summands(&self, form: Form) -> Vec<Form> {
        let terms = self.summands(form);
        self.uncancelled_indices(&terms).into_iter().map(|index| terms[index]).collect()
    }

    pub(super) fn uncancelled_indices(&self, terms: &[Form]) -> Vec<usize> {
        let mut is_cancelled = vec![false; terms.len()];
        // For each diagram, the earlier terms that it would cancel.
        let mut waiting_for: Map<Diagram, Vec<usize>> = Map::default();
        for (index, &term) in terms.iter().enumerate() {
            let Some(diagram) = self.diagram_to_search(term) else { continue };
            let mut own = diagram.clone();
            let mut opposite = diagram.negative();
            if term.is_negated() {
                core::mem::swap(&mut own, &mut opposite);
            }
            if let Some(earlier) = waiting_for.get_mut(&own).and_then(Vec::pop) {
                is_cancelled[earlier] = true;
                is_cancelled[index] = true;
            } else {
                waiting_for.entry(opposite).or_default().push(index);
            }
        }
        (0..terms.len()).filter(|&index| !is_cancelled[index]).collect()
    }
}
