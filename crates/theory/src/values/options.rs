//! The canonical options of a value.
//!
//! Most of the theory stops at numbers, so there a number has no options. Some definitions go on
//! into them: m/2^k is `{(m−1)/2^k | (m+1)/2^k}`, and a positive integer n is `{n−1 | }`.

use super::cache::{Node, Values};
use super::game::{Game, Options};
use crate::OperationError;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;
use math::{Limit, Number, Player, Sides, limit};
use smallvec::smallvec;

impl Values<'_> {
    /// The canonical options, simplest first, in an order that depends on their values alone.
    /// Links name options by their place in it, so it must never change.
    pub fn options(&mut self, game: Game, player: Player) -> Vec<Game> {
        let mut options = self.unsorted_options(game, player).into_vec();
        math::sort::by_key(&mut options, |&option| {
            let Node { height, stops, fingerprint, .. } = self.node(option);
            (*height, Reverse((&stops.left, &stops.right)), *fingerprint)
        });
        options
    }

    /// Like [`Values::options`], in an order that depends on what was worked out before.
    pub fn unsorted_options(&mut self, game: Game, player: Player) -> Options {
        let links = self.option_links(game, player);
        Options::from_slice(&self.links[links])
    }

    /// Like [`Values::options`], but only integers are leaves.
    pub(crate) fn options_to_integers(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<Game>, OperationError> {
        let Some(number) = self.as_number(game) else {
            return Ok(self.options(game, player));
        };
        match number.dyadic_exponent() {
            None => Err(OperationError::NotDyadic(number.clone())),
            Some(0) => Ok(Vec::new()),
            Some(_) => Ok(self.moves(game, player)?.into_vec()),
        }
    }

    /// Like [`Values::options`], but only 0 is a leaf.
    pub fn options_to_zero(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<Game>, OperationError> {
        if self.as_number(game).is_some_and(Number::is_integer) {
            return Ok(self.moves(game, player)?.into_vec());
        }
        self.options_to_integers(game, player)
    }

    /// Like [`Values::options_to_zero`], in no order, for a game whose numbers are all dyadic.
    #[inline]
    pub fn moves(&mut self, game: Game, player: Player) -> Result<Options, Limit> {
        let Some(number) = self.as_number(game) else {
            return Ok(self.unsorted_options(game, player));
        };
        let Some(exponent) = number.dyadic_exponent() else { return Ok(Options::new()) };
        if exponent == 0 && !player.gain(number).is_positive() {
            return Ok(Options::new());
        }
        if exponent > limit::HALVINGS {
            return Err(Limit::Halvings);
        }
        let loss = (0..exponent).fold(Number::ONE, |loss, _| loss.half());
        Ok(smallvec![self.number(&(number - player.gain(&loss)))?])
    }

    /// Where `player`'s options are in the cache's `links`. Unlike a slice, that can be kept while
    /// new values are made.
    #[inline]
    pub(super) fn option_links(&mut self, game: Game, player: Player) -> Range<usize> {
        if self.brief(game).lacks_options {
            self.expand_up_star(game);
        }
        self.brief(game).links(player)
    }

    /// Both players' options of `game`, each put through `change`.
    #[inline]
    pub(super) fn map_options(
        &mut self,
        game: Game,
        mut change: impl FnMut(&mut Self, Game) -> Result<Game, Limit>,
    ) -> Result<Sides<Options>, Limit> {
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for link in self.option_links(game, player) {
                options[player].push(change(self, self.links[link])?);
            }
        }
        Ok(options)
    }
}
