//! The group of values: −G = `{−Gᴿ | −Gᴸ}` and G + H = `{Gᴸ + H, G + Hᴸ | Gᴿ + H, G + Hᴿ}`, and the
//! differences, multiples and incentives that are made from those.
//!
//! A number is a leaf here, so no move in it is tried. The number translation theorem allows that.

use super::cache::Values;
use super::game::{Game, Options, option_count};
use crate::OperationError;
use core::ops::Range;
use math::descent::{Continuation, descend};
use math::{Limit, Number, Player, Sides, cost, limit};

/// A sum whose options are being worked out.
struct UnfinishedSum {
    older: Game,
    newer: Game,
    /// Each player's moves in each term.
    groups: [MovesInTerm; 4],
    next_group: usize,
    options: Sides<Options>,
}

/// One player's moves in one term of a sum.
struct MovesInTerm {
    player: Player,
    /// The links to the options that are not yet tried.
    links: Range<usize>,
    other_term: Game,
}

/// Addition is commutative, so each pair of terms is cached in this order alone.
#[inline]
fn older_first(first: Game, second: Game) -> (Game, Game) {
    if first.index() <= second.index() { (first, second) } else { (second, first) }
}

impl Values<'_> {
    /// `game` with the players' roles swapped.
    #[inline]
    pub fn negative(&mut self, game: Game) -> Result<Game, Limit> {
        match self.negatives[game.slot()] {
            Game::ZERO if game != Game::ZERO => self.new_negative(game),
            known => Ok(known),
        }
    }

    #[inline(never)]
    fn new_negative(&mut self, game: Game) -> Result<Game, Limit> {
        let negative = if let Some((number, up_star)) = self.as_number_up_star(game) {
            self.intern_up_star(&-number, up_star.negative())
        } else {
            let mut options = self.map_options(game, Self::negative)?;
            self.meter.spend(cost::NEGATE.of(option_count(&options)))?;
            core::mem::swap(&mut options.left, &mut options.right);
            self.intern(&mut options)?
        };
        self.cache.negatives[game.slot()] = negative;
        self.cache.negatives[negative.slot()] = game;
        Ok(negative)
    }

    #[inline]
    pub fn sum(&mut self, first: Game, second: Game) -> Result<Game, Limit> {
        match self.known_sum(first, second)? {
            Some(known) => Ok(known),
            None => self.new_sum(first, second),
        }
    }

    /// The sum, if it needs no look at the options.
    #[inline(always)]
    fn known_sum(&mut self, first: Game, second: Game) -> Result<Option<Game>, Limit> {
        let (older, newer) = older_first(first, second);
        if older == Game::ZERO {
            return Ok(Some(newer));
        }
        if self.brief(older).is_number_up_star & self.brief(newer).is_number_up_star
            && let Some((number, up_star)) = self.as_number_up_star(older)
            && let Some((other_number, other_up_star)) = self.as_number_up_star(newer)
        {
            let sum = self.number_up_star(&(number + other_number), up_star.plus(other_up_star))?;
            return Ok(Some(sum));
        }
        Ok(self.sums.get(&older.pair(newer)).copied())
    }

    #[inline(never)]
    fn new_sum(&mut self, first: Game, second: Game) -> Result<Game, Limit> {
        if self.height(first) + self.height(second) > limit::DEPTH {
            return Err(Limit::Depth);
        }
        descend(self.begin_sum(first, second), |sum, mut finished_option| {
            while let Some(group) = sum.groups.get_mut(sum.next_group) {
                let options = &mut sum.options[group.player];
                if let Some(option) = finished_option.take() {
                    options.push(option);
                }
                for link in &mut group.links {
                    let moved = self.links[link];
                    let Some(option) = self.known_sum(moved, group.other_term)? else {
                        return Ok(Continuation::Call(self.begin_sum(moved, group.other_term)));
                    };
                    options.push(option);
                }
                sum.next_group += 1;
            }
            self.finish_sum(sum).map(Continuation::Return)
        })
    }

    fn begin_sum(&mut self, first: Game, second: Game) -> UnfinishedSum {
        let (older, newer) = older_first(first, second);
        let mut moves_in = |term, other_term, player| MovesInTerm {
            player,
            links: self.option_links(term, player),
            other_term,
        };
        let groups = [
            moves_in(older, newer, Player::Left),
            moves_in(newer, older, Player::Left),
            moves_in(older, newer, Player::Right),
            moves_in(newer, older, Player::Right),
        ];
        UnfinishedSum { older, newer, groups, next_group: 0, options: Sides::default() }
    }

    fn finish_sum(&mut self, sum: &mut UnfinishedSum) -> Result<Game, Limit> {
        self.meter.spend(cost::ADD.of(option_count(&sum.options)))?;
        // By the number translation theorem, adding a number keeps a form canonical.
        let is_translation = self.height(sum.older) == 0 || self.height(sum.newer) == 0;
        let total = if is_translation {
            self.intern(&mut sum.options)?
        } else {
            self.simplify(&mut sum.options)?
        };
        self.cache.sums.insert(sum.older.pair(sum.newer), total);
        self.meter.hold(cost::ENTRY_BYTES);
        Ok(total)
    }

    /// `game` − `other`.
    pub fn difference(&mut self, game: Game, other: Game) -> Result<Game, Limit> {
        let negative = self.negative(other)?;
        self.sum(game, negative)
    }

    /// `game` plus the number `offset`.
    pub fn translated(&mut self, game: Game, offset: &Number) -> Result<Game, Limit> {
        let offset = self.number(offset)?;
        self.sum(game, offset)
    }

    /// What `player` gains by moving from `game` to `option`: Gᴸ − G for Left, G − Gᴿ for Right.
    pub fn incentive(&mut self, game: Game, player: Player, option: Game) -> Result<Game, Limit> {
        match player {
            Player::Left => self.difference(option, game),
            Player::Right => self.difference(game, option),
        }
    }

    /// The sum of `count` copies of `game`, or of its negative if `count` is below 0.
    pub fn multiple(&mut self, count: i64, game: Game) -> Result<Game, Limit> {
        if let Some(number) = self.as_number(game) {
            return self.number(&(number * Number::from(count)));
        }
        let copies = count.unsigned_abs();
        if copies > limit::MULTIPLE.unsigned_abs() {
            return Err(Limit::Multiple);
        }
        let unit = if count < 0 { self.negative(game)? } else { game };
        // Double and add, from the highest bit down.
        let mut total = Game::ZERO;
        for bit in (0..u64::BITS - copies.leading_zeros()).rev() {
            total = self.sum(total, total)?;
            if copies >> bit & 1 == 1 {
                total = self.sum(total, unit)?;
            }
        }
        Ok(total)
    }

    /// `factor × game`, where either `factor` is whole or `game` is a number.
    pub fn scaled(&mut self, factor: &Number, game: Game) -> Result<Game, OperationError> {
        if let Some(number) = self.as_number(game) {
            return Ok(self.number(&(number * factor))?);
        }
        if !factor.is_integer() {
            return Err(OperationError::FractionalCopies(factor.clone()));
        }
        let count = factor.to_i64().ok_or(Limit::Multiple)?;
        Ok(self.multiple(count, game)?)
    }
}
