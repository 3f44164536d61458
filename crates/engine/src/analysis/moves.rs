//! The options of a form as written.

use crate::Store;
use crate::position::{Form, NodeKind, Position};
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Error, Limit, Player, cost, limit};
use rules::Action;

/// Where in a form a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLocation {
    /// The move is one of the form's own options.
    Whole,
    /// The move is in one term of a sum.
    Term {
        /// The term before the move.
        from: Form,
        /// The term after it.
        to: Form,
    },
}

/// An option of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The whole position after the move.
    pub to: Form,
    /// Where the move is made.
    pub location: MoveLocation,
    /// The move under its ruleset, if the form is a diagram.
    pub action: Option<Action>,
    /// The move under its ruleset, if it is made in a term that is a diagram.
    pub action_in_term: Option<Action>,
    /// Whether it takes a ko: the opponent has a move straight back.
    pub is_ko: bool,
}

impl Move {
    pub(super) fn whole(to: Form) -> Self {
        Self { to, location: MoveLocation::Whole, action: None, action_in_term: None, is_ko: false }
    }
}

type Moves = Result<Vec<Move>, Error>;

impl Position {
    /// `player`'s options of `form`, as written. Nobody moves in a term that is a number.
    pub fn moves(&mut self, form: Form, player: Player, store: &mut Store) -> Moves {
        let moves = self.moves_where(form, player, false, store)?;
        if moves.len() > limit::LISTED_MOVES { Err(Limit::Moves.into()) } else { Ok(moves) }
    }

    /// Like [`Position::moves`], but in a sum it leaves out each move whose incentive is at most
    /// another's. The walls are the same without them.
    pub fn sensible_moves(&mut self, form: Form, player: Player, store: &mut Store) -> Moves {
        self.moves_where(form, player, true, store)
    }

    fn moves_where(
        &mut self,
        form: Form,
        player: Player,
        pruned: bool,
        store: &mut Store,
    ) -> Moves {
        if self.needs_komaster(form) {
            return self.ko_moves(form, player, store);
        }
        let summands = self.summands(form);
        if !self.convention.suits_any_form() || summands == [form] {
            return self.own_moves(form, player, store);
        }
        let values: Result<Vec<_>, _> =
            summands.iter().map(|&term| self.value(term, store)).collect();
        let values = values?;
        let mut local = Vec::new();
        if pruned {
            for played in store.sums().sensible_moves(&values, player)? {
                local.push((played.region, Move::whole(self.form_of(played.to))));
            }
        } else {
            for (place, &term) in summands.iter().enumerate() {
                store.meter.spend_exactly(cost::FIND_REPEATED_TERM.of(place / 4))?;
                if store.as_number(values[place]).is_none() && !summands[..place].contains(&term) {
                    let moves = self.own_moves(term, player, store)?;
                    local.extend(moves.into_iter().map(|played| (place, played)));
                }
            }
        }
        self.in_sum(&summands, local, store)
    }

    /// The moves inside the terms of `form`, if those are all numbers.
    pub(super) fn moves_in_numbers(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Moves {
        let (summands, mut local) = (self.summands(form), Vec::new());
        for (place, &term) in summands.iter().enumerate() {
            let game = self.value(term, store)?;
            let Some(number) = store.as_number(game) else { return Ok(Vec::new()) };
            let is_dyadic = number.dyadic_exponent().is_some();
            let mut moves = self.own_moves(term, player, store)?;
            if moves.is_empty() && is_dyadic {
                let options = store.values().options_to_zero(game, player)?;
                moves.extend(options.into_iter().map(|option| Move::whole(self.form_of(option))));
            }
            local.extend(moves.into_iter().map(|played| (place, played)));
        }
        if summands == [form] {
            return Ok(local.into_iter().map(|(_, played)| played).collect());
        }
        self.in_sum(&summands, local, store)
    }

    /// Moves in single `summands`, each with its place, as moves in their sum.
    fn in_sum(&mut self, summands: &[Form], local: Vec<(usize, Move)>, store: &Store) -> Moves {
        let whole = |(place, Move { to, action, .. }): (usize, Move)| {
            store.meter.spend_exactly(cost::LIST_MOVE_IN_SUM.of(summands.len()))?;
            let mut after = summands.to_vec();
            let from = core::mem::replace(&mut after[place], to);
            Ok(Move {
                to: self.add(NodeKind::Sum, &after, 0..0)?,
                location: MoveLocation::Term { from, to },
                action: None,
                action_in_term: action,
                is_ko: false,
            })
        };
        local.into_iter().map(whole).collect()
    }

    fn own_moves(&mut self, form: Form, player: Player, store: &mut Store) -> Moves {
        let whole = Move::whole;
        let is_as_written = self.convention.suits_any_form();
        if is_as_written && matches!(self.kind(form), NodeKind::Braces { .. }) {
            return Ok(self.written_options(form, player).into_iter().map(whole).collect());
        }
        if is_as_written && let NodeKind::Diagram(diagram) = self.kind(form).clone() {
            let owner = if form.is_negated() { player.opponent() } else { player };
            let played = |action| {
                let after = NodeKind::Diagram(Rc::new(diagram.after(action)));
                let to = self.add(after, &[], self.span(form))?.negated_if(form.is_negated());
                Ok(Move { action: Some(action), ..whole(to) })
            };
            return diagram.actions(owner).into_iter().map(played).collect();
        }
        let game = self.value(form, store)?;
        let options = self.convention.options(game, player, &mut store.values())?;
        Ok(options.into_iter().map(|option| whole(self.form_of(option))).collect())
    }
}
