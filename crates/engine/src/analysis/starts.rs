//! How a player fares by moving first, from the values of the terms.

use super::Move;
use super::moves::MoveInTerm;
use crate::{Form, Position, Store};
use alloc::vec::Vec;
use core::cmp::Reverse;
use diagnostics::Error;
use math::{Number, Player, cost};
use theory::Game;

/// Whether a player wins by moving first, and a move that does it, if one is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub wins: bool,
    pub winning_move: Option<Move>,
}

impl Position {
    /// Whether `starter` wins `form` by moving first. It takes the value of each term.
    pub fn wins_starting(
        &mut self,
        form: Form,
        starter: Player,
        store: &mut Store,
    ) -> Result<bool, Error> {
        let parts = self.parts(form, store)?;
        is_won_by_starter(&parts, starter, store)
    }

    /// A move by which `starter` wins `form`, in the hottest term that has one.
    pub fn winning_move_by_values(
        &mut self,
        form: Form,
        starter: Player,
        store: &mut Store,
    ) -> Result<Option<Move>, Error> {
        // This decides which multiples are spread, and so what the terms are.
        self.parts(form, store)?;
        let terms = self.summands(form);
        let mut parts_of_terms = Vec::new();
        for &term in &terms {
            parts_of_terms.push(self.parts(term, store)?);
        }
        for term_index in hottest_first(&parts_of_terms, store)? {
            store.meter.spend_exactly(cost::LIST_MOVE_IN_SUM.of(terms.len()))?;
            let (before, after) = parts_of_terms.split_at(term_index);
            let other_parts = [before.concat(), after[1..].concat()].concat();
            for played in self.moves_in_term(terms[term_index], starter, store)? {
                let mut parts = self.parts(played.to, store)?;
                parts.extend(&other_parts);
                if !is_won_by_starter(&parts, starter.opponent(), store)? {
                    let played = MoveInTerm { term_index, played };
                    return self.as_move_in(form, &terms, played, store).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// The moves in each of `terms` that repeats no earlier one. No diagram is solved for them.
    pub(super) fn moves_in_terms(
        &mut self,
        terms: &[Form],
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<MoveInTerm>, Error> {
        let mut moves = Vec::new();
        for (term_index, &term) in terms.iter().enumerate() {
            store.meter.spend_exactly(cost::FIND_REPEATED_TERM.of(term_index))?;
            if terms[..term_index].contains(&term) {
                continue;
            }
            for played in self.moves_in_term(term, player, store)? {
                moves.push(MoveInTerm { term_index, played });
            }
        }
        Ok(moves)
    }
}

fn is_won_by_starter(parts: &[Game], starter: Player, store: &mut Store) -> Result<bool, Error> {
    if let [only] = parts {
        return Ok(store.outcome(*only).is_won_by_starter(starter));
    }
    Ok(store.sums().wins(parts, starter)?)
}

/// The indices of the terms, by the temperature of their hottest parts.
fn hottest_first(parts_of_terms: &[Vec<Game>], store: &mut Store) -> Result<Vec<usize>, Error> {
    if parts_of_terms.len() == 1 {
        return Ok(alloc::vec![0]);
    }
    let mut temperatures = Vec::new();
    for parts in parts_of_terms {
        let mut hottest = Number::MINUS_ONE;
        for &part in parts {
            hottest = hottest.max(store.thermograph(part)?.temperature.clone());
        }
        temperatures.push(hottest);
    }
    let mut indices: Vec<usize> = (0..parts_of_terms.len()).collect();
    math::sort::by_key(&mut indices, |&index| Reverse(&temperatures[index]));
    // Equal terms can stand for each other, so the moves in one of them are enough.
    indices.dedup_by_key(|index| &parts_of_terms[*index]);
    Ok(indices)
}
