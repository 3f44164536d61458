//! Sums of terms, and their options.
//!
//! The terms and the large parts of all the positions on a line of play, and of their options, lie
//! in stacks. A [`Mark`] is how high those stood.

use super::arena::{Arena, Listing, Piece};
use super::key::PositionKey;
use super::outlook::Outlook;
use super::value_terms::ValueTerms;
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Limit, Player, cost};
use theory::Game;
use theory::values::{Options, Values};

const TALLEST_SIMPLE_VALUE: u32 = 2;

/// A sum that a search starts from.
pub(crate) struct Entry<'a> {
    pub values: Vec<Game>,
    /// The index of each part's arena, with its grid and its cells there.
    pub parts: Vec<(usize, &'a Grid, &'a [Cell])>,
}

#[derive(Clone, Copy)]
enum Term {
    /// It is never a number.
    Value(Game),
    /// The number of a large part.
    Large(usize),
}

#[derive(Clone)]
pub(super) struct Position {
    /// Where its terms are in the stack. No two are opposite.
    terms: Range<usize>,
    /// The sum of its simple values.
    simple: Game,
}

/// A position that a player can move to.
#[derive(Clone)]
pub(super) struct Candidate {
    pub position: Position,
    /// With the other player to move.
    pub key: PositionKey,
    /// Whether the other player wins, if that is known.
    pub is_won_by_starter: Option<bool>,
    pub appeal: i32,
}

impl Candidate {
    /// Whether the player who moves to it is known to win.
    #[inline]
    pub fn is_won_by_mover(&self) -> bool {
        self.is_won_by_starter == Some(false)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    terms: usize,
    large_parts: usize,
}

/// All that one thread knows of the terms of sums. Every call must pass the same `values`.
#[derive(Default)]
pub(crate) struct Positions {
    pub arenas: Vec<Box<dyn Arena>>,
    value_terms: ValueTerms,
    terms: Vec<Term>,
    listing: Listing,
}

// Building positions.
impl Positions {
    pub(super) fn mark(&self) -> Mark {
        Mark { terms: self.terms.len(), large_parts: self.listing.large_parts.len() }
    }

    /// Forgets every position that was made since `mark`.
    pub(super) fn go_back_to(&mut self, mark: Mark) {
        self.terms.truncate(mark.terms);
        self.listing.large_parts.truncate(mark.large_parts);
        self.listing.pieces.clear();
    }

    /// `entry`, as a position that `mover` can move to.
    pub(super) fn enter(
        &mut self,
        entry: &Entry,
        mover: Player,
        values: &mut Values,
    ) -> Result<Candidate, Limit> {
        self.listing.is_opening = true;
        self.listing.pieces.extend(entry.values.iter().copied().map(Piece::Value));
        for &(arena, grid, cells) in &entry.parts {
            self.listing.arena = arena;
            self.arenas[arena].list_part(grid, cells, &mut self.listing, values)?;
        }
        let zero = Position { terms: self.terms.len()..self.terms.len(), simple: Game::ZERO };
        self.with_listed_pieces(zero, mover, values)
    }

    /// Takes the pieces out of the listing. `position` must be the last that was made.
    #[inline]
    fn with_listed_pieces(
        &mut self,
        mut position: Position,
        mover: Player,
        values: &mut Values,
    ) -> Result<Candidate, Limit> {
        for index in 0..self.listing.pieces.len() {
            self.add(&mut position, self.listing.pieces[index], values)?;
        }
        self.listing.pieces.clear();
        self.candidate(position, mover, values)
    }

    #[inline]
    fn copy_without(&mut self, position: &Position, left_out: usize) -> Position {
        let start = self.terms.len();
        for index in position.terms.clone().filter(|&index| index != left_out) {
            self.terms.push(self.terms[index]);
        }
        Position { terms: start..self.terms.len(), simple: position.simple }
    }

    /// `position` must be the last that was made.
    #[inline]
    fn add(
        &mut self,
        position: &mut Position,
        piece: Piece,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let term = match piece {
            Piece::Value(value) if is_simple(value, values) => {
                position.simple = values.sum(position.simple, value)?;
                return Ok(());
            }
            Piece::Value(value) => {
                self.value_terms.study(value, values)?;
                Term::Value(value)
            }
            Piece::Large(number) => Term::Large(number),
        };
        let opposite_key = self.outlook(term).keys.right;
        let is_opposite =
            |&index: &usize| self.outlook(self.terms[index]).keys.left == opposite_key;
        match position.terms.clone().find(is_opposite) {
            Some(index) => _ = self.terms.remove(index),
            None => self.terms.push(term),
        }
        position.terms.end = self.terms.len();
        Ok(())
    }

    #[inline]
    fn outlook(&self, term: Term) -> &Outlook {
        match term {
            Term::Value(value) => self.value_terms.outlook(value),
            Term::Large(number) => &self.listing.large_parts[number].outlook,
        }
    }

    #[inline]
    fn candidate(
        &mut self,
        position: Position,
        mover: Player,
        values: &mut Values,
    ) -> Result<Candidate, Limit> {
        self.value_terms.study(position.simple, values)?;
        let mut outlook = *self.value_terms.outlook(position.simple);
        for &term in &self.terms[position.terms.clone()] {
            outlook.add(self.outlook(term));
        }
        let starter = mover.opponent();
        let is_won_by_starter = if position.terms.is_empty() {
            Some(!values.as_good(mover, position.simple, Game::ZERO)?)
        } else {
            outlook.is_won_by_starter(starter)
        };
        let appeal = outlook.appeal(mover);
        Ok(Candidate { position, key: outlook.keys[starter], is_won_by_starter, appeal })
    }

    /// `position` with more of its large parts replaced by their values, if any is worth that.
    #[inline]
    pub(super) fn with_more_values(
        &mut self,
        position: &Position,
        mover: Player,
        values: &mut Values,
    ) -> Result<Option<Candidate>, Limit> {
        let Some(index) = self.term_worth_its_value(position, values) else { return Ok(None) };
        let Term::Large(number) = self.terms[index] else { return Ok(None) };
        let value = self.arenas[self.listing.large_parts[number].arena].value(number, values)?;
        let mut simpler = self.copy_without(position, index);
        self.add(&mut simpler, Piece::Value(value), values)?;
        self.candidate(simpler, mover, values).map(Some)
    }

    #[inline]
    fn term_worth_its_value(&self, position: &Position, values: &Values) -> Option<usize> {
        let large_parts = position.terms.clone().filter_map(|index| match self.terms[index] {
            Term::Large(number) => Some((index, &self.listing.large_parts[number])),
            Term::Value(_) => None,
        });
        let (index, smallest) = large_parts.clone().min_by_key(|(_, part)| part.size)?;
        let has_larger = large_parts.count() > 1;
        // There is no move in such a number to fall back on, as `list_options` may have to.
        let is_beside_odd_fraction = values
            .as_number(position.simple)
            .is_some_and(|number| number.dyadic_exponent().is_none());
        (has_larger && smallest.is_within_reach || is_beside_odd_fraction).then_some(index)
    }
}

// Listing options.
impl Positions {
    /// Appends `mover`'s options to `candidates`, as far as one that is sure to win. Tells whether
    /// there is such a one.
    #[inline]
    pub(super) fn list_options(
        &mut self,
        position: &Position,
        mover: Player,
        is_opening: bool,
        candidates: &mut Vec<Candidate>,
        values: &mut Values,
    ) -> Result<bool, Limit> {
        let first_candidate = candidates.len();
        self.listing.is_opening = is_opening;
        let mut has_won = false;
        for index in position.terms.clone() {
            let key = self.outlook(self.terms[index]).keys.left;
            let earlier = &self.terms[position.terms.start..index];
            let is_repeat = earlier.iter().any(|&earlier| self.outlook(earlier).keys.left == key);
            if !has_won && !is_repeat {
                has_won = self.list_moves_in_term(position, index, mover, candidates, values)?;
            }
        }
        has_won = has_won || self.list_moves_in_simple(position, mover, candidates, values)?;
        let summed = (candidates.len() - first_candidate) * (1 + position.terms.len());
        values.meter.spend_exactly(cost::LIST_SUMS.of(summed))?;
        Ok(has_won)
    }

    #[inline]
    fn list_moves_in_term(
        &mut self,
        position: &Position,
        index: usize,
        mover: Player,
        candidates: &mut Vec<Candidate>,
        values: &mut Values,
    ) -> Result<bool, Limit> {
        let mut add_listed_option = |positions: &mut Self, values: &mut Values| {
            let rest = positions.copy_without(position, index);
            let candidate = positions.with_listed_pieces(rest, mover, values)?;
            let wins = candidate.is_won_by_mover();
            candidates.push(candidate);
            Ok(wins)
        };
        match self.terms[index] {
            Term::Value(value) => {
                for option in values.unsorted_options(value, mover) {
                    self.listing.pieces.push(Piece::Value(option));
                    if add_listed_option(self, values)? {
                        return Ok(true);
                    }
                }
            }
            Term::Large(number) => {
                let arena = self.listing.large_parts[number].arena;
                self.listing.arena = arena;
                self.arenas[arena].find_options(number, mover, values.meter)?;
                while self.arenas[arena].list_next_option(&mut self.listing, values)? {
                    if add_listed_option(self, values)? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    #[inline]
    fn list_moves_in_simple(
        &mut self,
        position: &Position,
        mover: Player,
        candidates: &mut Vec<Candidate>,
        values: &mut Values,
    ) -> Result<bool, Limit> {
        for simple in self.moves_in_simple(position, mover, values)? {
            let option = Position { terms: position.terms.clone(), simple };
            let mut candidate = self.candidate(option, mover, values)?;
            if candidate.is_won_by_mover() {
                return Ok(true);
            }
            if values.as_number(position.simple).is_some() {
                candidate.appeal = i32::MIN;
            }
            candidates.push(candidate);
        }
        Ok(false)
    }

    /// Nobody need move in a number beside a game that is not one. A large part may be one, though.
    #[inline]
    fn moves_in_simple(
        &self,
        position: &Position,
        mover: Player,
        values: &mut Values,
    ) -> Result<Options, Limit> {
        let terms = &self.terms[position.terms.clone()];
        if position.simple == Game::ZERO || terms.iter().any(|term| matches!(term, Term::Value(_)))
        {
            return Ok(values.unsorted_options(position.simple, mover));
        }
        values.moves(position.simple, mover)
    }
}

/// Whether `value` is added to the others of its kind. A sum of more complicated values costs more
/// to work out than to play.
#[inline]
fn is_simple(value: Game, values: &Values) -> bool {
    values.height(value) <= TALLEST_SIMPLE_VALUE || values.as_number_up_star(value).is_some()
}
