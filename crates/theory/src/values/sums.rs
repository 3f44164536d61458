//! Negatives, sums and multiples.

use super::{Game, Options, UpStar, Values, count};
use crate::OperationError;
use core::ops::Range;
use math::descent::{Continuation, descend};
use math::{Limit, Number, Player, Sides, cost, limit};

/// A sum whose options are being worked out.
struct Unfinished {
    terms: (Game, Game),
    /// The mover, the term left alone, and the links to the options not yet tried in the other.
    moves: [(Player, Game, Range<usize>); 4],
    next: usize,
    options: Sides<Options>,
}

fn oldest_first(a: Game, b: Game) -> (Game, Game) {
    if a.0 <= b.0 { (a, b) } else { (b, a) }
}

impl Values<'_> {
    #[inline]
    pub fn negative(&mut self, game: Game) -> Result<Game, Limit> {
        match self.negatives[game.0 as usize] {
            Game::ZERO if game != Game::ZERO => self.new_negative(game),
            known => Ok(known),
        }
    }

    #[inline(never)]
    fn new_negative(&mut self, game: Game) -> Result<Game, Limit> {
        let negative = if let Some((number, small)) = self.as_number_up_star(game) {
            self.intern_small(&-number, UpStar { ups: -small.ups, ..small })
        } else {
            let mut options =
                self.map_options(game, |values, _, option| values.negative(option))?;
            self.meter.spend(cost::NEGATE.of(count(&options)))?;
            core::mem::swap(&mut options.left, &mut options.right);
            self.intern(&mut options)?
        };
        self.cache.negatives[game.0 as usize] = negative;
        self.cache.negatives[negative.0 as usize] = game;
        Ok(negative)
    }

    #[inline]
    pub fn sum(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        match self.known_sum(a, b)? {
            Some(known) => Ok(known),
            None => self.new_sum(a, b),
        }
    }

    #[inline(always)]
    fn known_sum(&mut self, a: Game, b: Game) -> Result<Option<Game>, Limit> {
        let (a, b) = oldest_first(a, b);
        if a == Game::ZERO {
            return Ok(Some(b));
        }
        if self.brief(a).is_small & self.brief(b).is_small
            && let (Some((x, a)), Some((y, b))) =
                (self.as_number_up_star(a), self.as_number_up_star(b))
        {
            let small = UpStar { ups: a.ups + b.ups, nimber: a.nimber ^ b.nimber };
            return self.number_up_star(&(x + y), small).map(Some);
        }
        Ok(self.sums.get(&a.pair(b)).copied())
    }

    #[inline(never)]
    fn new_sum(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        if self.height(a) + self.height(b) > limit::DEPTH {
            return Err(Limit::Depth);
        }
        descend(self.begin_sum(a, b), |sum, mut finished| {
            while let Some((player, other, links)) = sum.moves.get_mut(sum.next) {
                sum.options[*player].extend(finished.take());
                for link in links {
                    let option = self.links[link];
                    match self.known_sum(option, *other)? {
                        Some(known) => sum.options[*player].push(known),
                        None => return Ok(Continuation::Call(self.begin_sum(option, *other))),
                    }
                }
                sum.next += 1;
            }
            self.finish_sum(sum).map(Continuation::Return)
        })
    }

    fn begin_sum(&mut self, a: Game, b: Game) -> Unfinished {
        let (a, b) = oldest_first(a, b);
        let mut moves = |player, moved, other| (player, other, self.option_range(moved, player));
        let [left, right] = Player::BOTH;
        let moves = [moves(left, a, b), moves(left, b, a), moves(right, a, b), moves(right, b, a)];
        Unfinished { terms: (a, b), moves, next: 0, options: Sides::default() }
    }

    fn finish_sum(&mut self, sum: &mut Unfinished) -> Result<Game, Limit> {
        let ((a, b), options) = (sum.terms, &mut sum.options);
        self.meter.spend(cost::ADD.of(count(options)))?;
        // By the number translation theorem, adding a number keeps a form canonical.
        let translated = self.height(a) == 0 || self.height(b) == 0;
        let sum = if translated { self.intern(options) } else { self.simplify(options) }?;
        self.cache.sums.insert(a.pair(b), sum);
        self.meter.hold(cost::ENTRY_BYTES);
        Ok(sum)
    }

    pub fn difference(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        let negative = self.negative(b)?;
        self.sum(a, negative)
    }

    pub fn multiple(&mut self, count: i64, game: Game) -> Result<Game, Limit> {
        if let Some(number) = self.as_number(game) {
            return self.number(&(number * Number::from(count)));
        }
        if count.unsigned_abs() > limit::MULTIPLE.unsigned_abs() {
            return Err(Limit::Multiple);
        }
        let unit = if count < 0 { self.negative(game)? } else { game };
        let count = count.unsigned_abs();
        let mut total = Game::ZERO;
        for bit in (0..u64::BITS - count.leading_zeros()).rev() {
            total = self.sum(total, total)?;
            if count >> bit & 1 == 1 {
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
        Ok(self.multiple(factor.to_i64().ok_or(Limit::Multiple)?, game)?)
    }

    pub fn translated(&mut self, game: Game, offset: &Number) -> Result<Game, Limit> {
        let offset = self.number(offset)?;
        self.sum(game, offset)
    }

    /// What `player` gains by moving from `game` to `option`.
    pub fn incentive(&mut self, game: Game, player: Player, option: Game) -> Result<Game, Limit> {
        let (high, low) = player.pick((option, game), (game, option));
        self.difference(high, low)
    }
}
