//! Negatives, sums and multiples.

use super::{Game, Options, Small, Store};
use crate::{Limit, Number, Player, Sides, limit};
use alloc::vec::Vec;
use core::ops::Range;
use smallvec::SmallVec;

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

impl Store {
    /// `game` with the players' roles swapped.
    pub fn negative(&mut self, game: Game) -> Result<Game, Limit> {
        if let Some((number, small)) = self.as_number_up_star(game) {
            return Ok(self.intern_small(&-number, Small { ups: -small.ups, ..small }));
        }
        if let Some(&known) = self.negatives.get(&game) {
            return Ok(known);
        }
        let mut options = self.map_options(game, |store, _, option| store.negative(option))?;
        self.spend(30 + 4 * (options.left.len() + options.right.len()) as u64)?;
        core::mem::swap(&mut options.left, &mut options.right);
        let negative = self.intern(&mut options)?;
        self.negatives.insert(game, negative);
        self.negatives.insert(negative, game);
        Ok(negative)
    }

    /// `a + b`.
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
        if let (Some((x, a)), Some((y, b))) = (self.as_number_up_star(a), self.as_number_up_star(b))
        {
            let small = Small { ups: a.ups + b.ups, nimber: a.nimber ^ b.nimber };
            return self.number_up_star(&(x + y), small).map(Some);
        }
        Ok(self.sums.get(&a.pair(b)).copied())
    }

    /// Other deep recursions call this from their bottom, so it keeps a stack of its own.
    #[inline(never)]
    fn new_sum(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        if self.height(a) + self.height(b) > limit::DEPTH {
            return Err(Limit::Depth);
        }
        let mut begun = SmallVec::<[Unfinished; 8]>::new();
        begun.push(self.begin_sum(a, b));
        let mut finished = None;
        'begun: while let Some(sum) = begun.last_mut() {
            while let Some((player, other, links)) = sum.moves.get_mut(sum.next) {
                sum.options[*player].extend(finished.take());
                for link in links {
                    let (option, other) = (self.links[link], *other);
                    let Some(known) = self.known_sum(option, other)? else {
                        begun.push(self.begin_sum(option, other));
                        continue 'begun;
                    };
                    sum.options[*player].push(known);
                }
                sum.next += 1;
            }
            finished = Some(self.finish_sum(sum)?);
            begun.truncate(begun.len() - 1);
        }
        Ok(finished.unwrap_or(Game::ZERO))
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
        self.spend(30 + 6 * (options.left.len() + options.right.len()) as u64)?;
        // By the number translation theorem, adding a number keeps a form canonical.
        let translated = self.height(a) == 0 || self.height(b) == 0;
        let sum = if translated { self.intern(options) } else { self.simplify(options) }?;
        self.sums.insert(a.pair(b), sum);
        Ok(sum)
    }

    /// The sum of all of `games`.
    pub fn total(&mut self, games: &[Game]) -> Result<Game, Limit> {
        games.iter().try_fold(Game::ZERO, |total, &game| self.sum(total, game))
    }

    /// `a − b`.
    pub fn difference(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        let negative = self.negative(b)?;
        self.sum(a, negative)
    }

    /// The sum of `count` copies of `game`, or of its negative.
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

    pub(crate) fn translated(&mut self, game: Game, offset: &Number) -> Result<Game, Limit> {
        let offset = self.number(offset)?;
        self.sum(game, offset)
    }

    /// What `player` gains by moving from `game` to `option`.
    pub(crate) fn incentive(
        &mut self,
        game: Game,
        player: Player,
        option: Game,
    ) -> Result<Game, Limit> {
        let (high, low) = player.pick((option, game), (game, option));
        self.difference(high, low)
    }

    /// `player`'s incentives in canonical form: Gᴸ − G for Left, G − Gᴿ for Right. A number is a
    /// leaf, and has none.
    pub fn incentives(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Limit> {
        let options = self.options(game, player);
        options.into_iter().map(|option| self.incentive(game, player, option)).collect()
    }
}
