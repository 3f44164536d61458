//! The options of a form as written, and what becomes of them in the canonical form.

use super::{Form, Position, Shape};
use crate::domineering::Domino;
use crate::{Error, Game, Limit, Player, Store, limit};
use alloc::rc::Rc;
use alloc::vec::Vec;

/// Where in a form a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Site {
    /// The move is one of the form's own options.
    Whole,
    /// The move is in one term of a sum.
    Term {
        /// The term before the move.
        from: Form,
        /// The term after it.
        to: Form,
    },
    /// The move places a domino.
    Domino(Domino),
}

/// An option of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The whole position after the move.
    pub to: Form,
    /// Where the move is made.
    pub site: Site,
}

/// What simplifying to canonical form does to an option. Other options are given by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It stays.
    Kept,
    /// An earlier option has the same value.
    Repeats(usize),
    /// Another option is better.
    Dominated(usize),
    /// It reverses out through this reply.
    Reverses(Game),
    /// An option that comes in when another reverses out is better.
    Superseded,
}

impl Position {
    /// `player`'s options of `form`, as written. Nobody moves in a term that is a number.
    pub fn moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let moves = self.moves_where(form, player, false, store)?;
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
        self.moves_where(form, player, true, store)
    }

    fn moves_where(
        &mut self,
        form: Form,
        player: Player,
        pruned: bool,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let summands = self.summands(form);
        if self.below_zero || summands == [form] {
            return self.own_moves(form, player, store);
        }
        let values: Result<Vec<_>, _> =
            summands.iter().map(|&term| self.value(term, store)).collect();
        let values = values?;
        let mut local = Vec::new();
        if pruned {
            for played in store.sensible_moves(&values, player)? {
                local.push((played.region, self.form_of(played.to)));
            }
        } else {
            for (place, &term) in summands.iter().enumerate() {
                store.spend_exactly(place as u64 / 4)?;
                if store.as_number(values[place]).is_none() && !summands[..place].contains(&term) {
                    let moves = self.own_moves(term, player, store)?;
                    local.extend(moves.into_iter().map(|played| (place, played.to)));
                }
            }
        }
        let whole = |(place, to): (usize, Form)| {
            store.spend_exactly(20 * summands.len() as u64)?;
            let mut after = summands.clone();
            let from = core::mem::replace(&mut after[place], to);
            Ok(Move { to: self.add(Shape::Sum, &after, 0..0)?, site: Site::Term { from, to } })
        };
        local.into_iter().map(whole).collect()
    }

    fn own_moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let whole = |to| Move { to, site: Site::Whole };
        match self.shape(form).clone() {
            Shape::Braces { .. } if !self.below_zero => {
                Ok(self.listed(form, player).into_iter().map(whole).collect())
            }
            Shape::Grid(grid) if !self.below_zero => {
                let owner = if form.negated { player.opponent() } else { player };
                let placed = |domino| {
                    let after = Shape::Grid(Rc::new(grid.after(domino)));
                    let to = self.add(after, &[], self.span(form))?.negated_if(form.negated);
                    Ok(Move { to, site: Site::Domino(domino) })
                };
                grid.dominoes(owner).map(placed).collect()
            }
            _ => {
                let game = self.value(form, store)?;
                let options = match self.below_zero {
                    true => store.options_to_integers(game, player)?,
                    false => store.options(game, player),
                };
                Ok(options.into_iter().map(|option| whole(self.form_of(option))).collect())
            }
        }
    }
}

impl Store {
    /// The fate of each of `player`'s `options`, in a form whose value is `game`.
    pub fn fates(
        &mut self,
        game: Game,
        player: Player,
        options: &[Game],
    ) -> Result<Vec<Fate>, Limit> {
        let canonical = self.unsorted_options(game, player);
        let fate = |(index, &option): (usize, &Game)| {
            self.spend(2 * options.len() as u64)?;
            if let Some(first) = options[..index].iter().position(|&other| other == option) {
                return Ok(Fate::Repeats(first));
            }
            if canonical.contains(&option) {
                return Ok(Fate::Kept);
            }
            let mut best = index;
            for (other, &rival) in options.iter().enumerate() {
                if rival != options[best] && self.as_good(player, rival, options[best])? {
                    best = other;
                }
            }
            if best != index {
                return Ok(Fate::Dominated(best));
            }
            for reply in self.options(option, player.opponent()) {
                if self.as_good(player, game, reply)? {
                    return Ok(Fate::Reverses(reply));
                }
            }
            Ok(Fate::Superseded)
        };
        options.iter().enumerate().map(fate).collect()
    }
}
