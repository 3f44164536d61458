//! The options of a form as written. Their order is in users' links, and must not change.

use super::{Move, MoveLocation};
use crate::Store;
use crate::position::{Form, NodeKind, Position};
use alloc::rc::Rc;
use alloc::vec::Vec;
use diagnostics::Error;
use math::{Limit, Number, Player, cost, limit};
use rules::Diagram;
use theory::Game;

/// So many terms are compared for one unit of `cost::FIND_REPEATED_TERM`.
const TERMS_PER_COST_UNIT: usize = 4;

/// Which of the moves in a sum are wanted.
#[derive(Clone, Copy)]
enum Selection {
    All,
    Sensible,
}

/// A move in one term of a sum, as a move of that term alone.
pub(super) struct MoveInTerm {
    pub(super) term_index: usize,
    pub(super) played: Move,
}

/// Whether the moves inside `number` can be listed.
pub(super) fn has_moves(number: &Number) -> bool {
    number.dyadic_exponent().is_some_and(|exponent| exponent <= limit::HALVINGS)
}

impl Position {
    /// `player`'s options of `form`, as written. Nobody moves in a term that is a number.
    pub fn moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let moves = self.selected_moves(form, player, Selection::All, store)?;
        if moves.len() > limit::LISTED_MOVES { Err(Limit::Moves.into()) } else { Ok(moves) }
    }

    /// Like [`Position::moves`], but in a sum it leaves out each move whose incentive is at most
    /// another's. The walls are the same without them.
    pub fn sensible_moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        self.selected_moves(form, player, Selection::Sensible, store)
    }

    /// The moves inside the terms of `form`, if those are all numbers.
    pub(super) fn moves_in_numbers(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let terms = self.summands(form);
        let mut moves_in_terms = Vec::new();
        for (term_index, &term) in terms.iter().enumerate() {
            let game = self.value(term, store)?;
            let Some(number) = store.as_number(game) else { return Ok(Vec::new()) };
            let is_dyadic = number.dyadic_exponent().is_some();
            let mut moves = self.own_moves(term, player, store)?;
            if moves.is_empty() && is_dyadic {
                for option in store.values().options_to_zero(game, player)? {
                    moves.push(self.move_to_value(option));
                }
            }
            for played in moves {
                moves_in_terms.push(MoveInTerm { term_index, played });
            }
        }
        if terms == [form] {
            return Ok(moves_in_terms.into_iter().map(|in_term| in_term.played).collect());
        }
        self.as_moves_in_sum(&terms, moves_in_terms, store)
    }

    /// The moves of `term` taken as a whole, also if it is a number. It solves no diagram.
    pub(super) fn moves_in_term(
        &mut self,
        term: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = self.own_moves(term, player, store)?;
        let is_spelled_out =
            self.has_written_options(term) || matches!(self.kind(term), NodeKind::Diagram(_));
        if moves.is_empty() && !is_spelled_out {
            let game = self.value(term, store)?;
            if store.as_number(game).is_some_and(has_moves) {
                for option in store.values().options_to_zero(game, player)? {
                    moves.push(self.move_to_value(option));
                }
            }
        }
        Ok(moves)
    }

    /// A move in one of the `terms` of `form`, as a move of `form`.
    pub(super) fn as_move_in(
        &mut self,
        form: Form,
        terms: &[Form],
        in_term: MoveInTerm,
        store: &Store,
    ) -> Result<Move, Error> {
        if terms == [form] {
            return Ok(in_term.played);
        }
        Ok(self.as_moves_in_sum(terms, alloc::vec![in_term], store)?[0])
    }

    fn selected_moves(
        &mut self,
        form: Form,
        player: Player,
        selection: Selection,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        if self.needs_komaster(form) {
            return self.moves_in_graph(form, player, store);
        }
        let terms = self.summands(form);
        if !self.convention.suits_any_form() || terms == [form] {
            return self.own_moves(form, player, store);
        }
        let mut values = Vec::with_capacity(terms.len());
        for &term in &terms {
            values.push(self.value(term, store)?);
        }
        let moves_in_terms = match selection {
            Selection::All => self.all_moves_in_terms(&terms, &values, player, store)?,
            Selection::Sensible => self.sensible_moves_in_terms(&values, player, store)?,
        };
        self.as_moves_in_sum(&terms, moves_in_terms, store)
    }

    /// The moves in each term that is no number. A term that repeats an earlier one adds none.
    fn all_moves_in_terms(
        &mut self,
        terms: &[Form],
        values: &[Game],
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<MoveInTerm>, Error> {
        let mut moves = Vec::new();
        for (term_index, &term) in terms.iter().enumerate() {
            let search_cost = cost::FIND_REPEATED_TERM.of(term_index / TERMS_PER_COST_UNIT);
            store.meter.spend_exactly(search_cost)?;
            let is_number = store.as_number(values[term_index]).is_some();
            if is_number || terms[..term_index].contains(&term) {
                continue;
            }
            for played in self.own_moves(term, player, store)? {
                moves.push(MoveInTerm { term_index, played });
            }
        }
        Ok(moves)
    }

    fn sensible_moves_in_terms(
        &mut self,
        values: &[Game],
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<MoveInTerm>, Error> {
        let mut moves = Vec::new();
        for sensible in store.sums().sensible_moves(values, player)? {
            let played = self.move_to_value(sensible.to);
            moves.push(MoveInTerm { term_index: sensible.region, played });
        }
        Ok(moves)
    }

    fn as_moves_in_sum(
        &mut self,
        terms: &[Form],
        moves_in_terms: Vec<MoveInTerm>,
        store: &Store,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::with_capacity(moves_in_terms.len());
        for MoveInTerm { term_index, played } in moves_in_terms {
            store.meter.spend_exactly(cost::LIST_MOVE_IN_SUM.of(terms.len()))?;
            let mut terms_after = terms.to_vec();
            terms_after[term_index] = played.to;
            moves.push(Move {
                to: self.add_sum(&terms_after)?,
                location: MoveLocation::Term { from: terms[term_index], to: played.to },
                action: None,
                action_in_term: played.action,
                is_ko: false,
            });
        }
        Ok(moves)
    }

    /// The moves of `form` taken as a whole: those in its braces, diagram or call if the convention
    /// allows, and otherwise those of its canonical form.
    fn own_moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        if self.convention.suits_any_form() {
            if self.has_written_options(form) {
                let options = self.written_options(form, player);
                return Ok(options.into_iter().map(Move::to_option).collect());
            }
            if let NodeKind::Diagram(diagram) = self.kind(form) {
                let diagram = Rc::clone(diagram);
                return self.moves_in_diagram(form, &diagram, player);
            }
            if let NodeKind::Function(call) = self.kind(form) {
                let call = Rc::clone(call);
                return self.moves_in_call(form, &call, player, store);
            }
        }
        let game = self.value(form, store)?;
        let options = self.convention.options(game, player, &mut store.values())?;
        Ok(options.into_iter().map(|option| self.move_to_value(option)).collect())
    }

    /// `player`'s moves in `form`, which is `diagram` or its negative.
    pub(super) fn moves_in_diagram(
        &mut self,
        form: Form,
        diagram: &Diagram,
        player: Player,
    ) -> Result<Vec<Move>, Error> {
        let mover = if form.is_negated() { player.opponent() } else { player };
        let mut moves = Vec::new();
        for action in diagram.actions(mover) {
            let after = NodeKind::Diagram(Rc::new(diagram.after(action)));
            let option = self.add(after, &[], self.span(form))?.negated_if(form.is_negated());
            moves.push(Move { action: Some(action), ..Move::to_option(option) });
        }
        Ok(moves)
    }

    fn move_to_value(&mut self, option: Game) -> Move {
        Move::to_option(self.form_of(option))
    }
}
