//! How a player fares by moving first, by a search that takes no value of a large diagram.

use super::moves::has_moves;
use super::starts::Start;
use crate::position::NodeKind;
use crate::{Form, Position, Store};
use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use diagnostics::Error;
use math::{Player, cost};
use rules::{Diagram, Layout, Sum};

/// How many braces deep the search follows written options, on its way to the diagrams in them.
const MOST_LEVELS_OF_BRACES: usize = 16;

impl Position {
    /// Whether `form` has a diagram that the search could take, among its terms or in their braces.
    pub fn has_diagram_to_search(&self, form: Form) -> bool {
        !self.needs_komaster(form) && !self.diagrams_to_search(form).is_empty()
    }

    /// How many fights `form` is the sum of: its hot terms that are no diagrams, and the parts of
    /// its diagrams that are at least half as large as the largest.
    pub fn count_fights(&mut self, form: Form, store: &mut Store) -> Result<usize, Error> {
        let mut sizes = Vec::new();
        let mut hot_terms = 0;
        for term in self.uncancelled_summands(form) {
            if let Some(&(_, first)) = self.diagrams_to_search(term).first() {
                store.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(first.grid.area()))?;
                sizes.extend(first.parts().iter().map(Vec::len));
                continue;
            }
            for part in self.parts(term, store)? {
                let is_hot = store.stop(part, Player::Left) != store.stop(part, Player::Right);
                hot_terms += usize::from(is_hot);
            }
        }
        let largest = sizes.iter().copied().max().unwrap_or(0);
        Ok(hot_terms + sizes.iter().filter(|&&size| 2 * size >= largest).count())
    }

    /// How `starter` fares in `form`. The store keeps what is found, so a search that has run out of
    /// budget goes on from about where it was when it is asked for again.
    pub fn start_by_search(
        &mut self,
        form: Form,
        starter: Player,
        store: &mut Store,
    ) -> Result<Start, Error> {
        for (term, diagram) in self.diagrams_to_search(form) {
            diagram.check().map_err(|fault| self.placed_at(term, fault.into()))?;
        }
        self.start_within_braces(form, starter, MOST_LEVELS_OF_BRACES, store)
    }

    fn start_within_braces(
        &mut self,
        form: Form,
        starter: Player,
        levels: usize,
        store: &mut Store,
    ) -> Result<Start, Error> {
        let terms = self.summands(form);
        let mut moves = Vec::new();
        let mut options = Vec::new();
        let uncancelled = self.uncancelled_indices(&terms);
        let terms_in_play: Vec<Form> = uncancelled.iter().map(|&index| terms[index]).collect();
        for mut in_term in self.moves_in_terms(&terms_in_play, starter, store)? {
            in_term.term_index = uncancelled[in_term.term_index];
            let played = self.as_move_in(form, &terms, in_term, store)?;
            if levels > 0 && self.is_braces_around_diagram(played.to, store) {
                let reply =
                    self.start_within_braces(played.to, starter.opponent(), levels - 1, store)?;
                if !reply.wins {
                    return Ok(Start { wins: true, winning_move: Some(played) });
                }
            } else {
                options.push(self.as_sum(played.to, store)?);
                moves.push(played);
            }
        }
        if let Some(index) = store.winning_option(&options, starter)? {
            return Ok(Start { wins: true, winning_move: Some(moves[index]) });
        }
        let mut wins = false;
        if self.has_number_without_moves(&terms, store) {
            let whole = self.as_sum(form, store)?;
            wins = store.winning_option(&[whole], starter.opponent())?.is_none();
        }
        Ok(Start { wins, winning_move: None })
    }

    /// The diagrams among the terms of `form`, and the values of the other terms.
    fn as_sum(&mut self, form: Form, store: &mut Store) -> Result<Sum, Error> {
        let mut sum = Sum::default();
        for term in self.uncancelled_summands(form) {
            let Some(diagram) = self.diagram_to_search(term) else {
                sum.values.push(self.value(term, store)?);
                continue;
            };
            store.meter.spend_exactly(cost::KEY_DIAGRAM.of(diagram.grid.area()))?;
            sum.diagrams.push(if term.is_negated() { diagram.negative() } else { diagram.clone() });
        }
        Ok(sum)
    }

    /// The diagram that `form` is, or is the negative of. A drawing has a quicker way to its value.
    pub(super) fn diagram_to_search(&self, form: Form) -> Option<&Diagram> {
        let diagram = self.diagram(form.unsigned())?;
        (diagram.rules.description().layout != Layout::Drawing).then_some(diagram)
    }

    fn diagrams_to_search(&self, form: Form) -> Vec<(Form, &Diagram)> {
        let mut diagrams = Vec::new();
        let mut seen = BTreeSet::new();
        let mut pending = vec![form];
        while let Some(next) = pending.pop() {
            if !seen.insert(next.unsigned()) {
                continue;
            }
            diagrams.extend(self.diagram_to_search(next).map(|diagram| (next, diagram)));
            if self.has_written_options(next) {
                pending.extend(self.children(next));
            } else if matches!(self.kind(next), NodeKind::Sum | NodeKind::Multiple(_)) {
                pending.extend(self.summands(next));
            }
        }
        diagrams
    }

    /// Whether `form` is braces with a diagram somewhere inside, and no other term but numbers.
    fn is_braces_around_diagram(&self, form: Form, store: &Store) -> bool {
        let mut terms = self.summands(form);
        terms.retain(|&term| self.literal_number(term, store).is_none());
        let [only] = terms[..] else { return false };
        self.has_written_options(only) && self.has_diagram_to_search(only)
    }

    /// Whether a term is a number such as 1/3, which can win a game although no move in it is listed.
    fn has_number_without_moves(&self, terms: &[Form], store: &Store) -> bool {
        let mut numbers = terms.iter().filter_map(|&term| store.as_number(self.node_value(term)?));
        numbers.any(|number| !has_moves(number))
    }
}
