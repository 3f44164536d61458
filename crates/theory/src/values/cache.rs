//! Where values are kept, and what can be read off one with no work.
//!
//! - Each value is stored once, in canonical form, so equality of values is equality of ids.
//! - `nodes`, `briefs` and `negatives` each have one entry for each value, and the first is 0.
//! - A number is a leaf: it has no options here, and its height is 0. Every other value has at
//!   least one option for each player.
//! - No value is much taller than [`math::limit::DEPTH`], which bounds every recursion on options.

use super::cut::Cut;
use super::game::Game;
use super::recent::RecentForms;
use super::up_star::UpStar;
use alloc::vec::Vec;
use core::ops::{Deref, Range};
use hashbrown::HashTable;
use math::{Map, Meter, Number, Player, Sides};

/// Room for a typed position, so that a batch of them does not grow every list from nothing.
const USUAL_VALUES: usize = 200;

/// All that is known of a value, but for what is in its [`Brief`].
#[derive(Clone)]
pub(super) struct Node {
    /// The stops, each with who moves last, which settle most comparisons.
    pub(super) stops: Sides<Cut>,
    /// This is set when the value is its stop plus ups and a nimber.
    pub(super) up_star: Option<UpStar>,
    pub(super) height: u32,
    /// A hash of the value that does not depend on ids.
    pub(super) fingerprint: u64,
    /// For each player, whether the form being simplified is as good for them as this value.
    pub(super) against_candidate: Sides<StampedAnswer>,
}

/// The little that a comparison reads of a value, kept apart so that it stays in the processor's
/// cache.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    /// The ranks of the stops, if it `has_ranks`.
    pub(super) ranks: Sides<i32>,
    pub(super) has_ranks: bool,
    /// Left's options are `links[start..middle]` and Right's are `links[middle..end]`.
    pub(super) start: u32,
    pub(super) middle: u32,
    pub(super) end: u32,
    pub(super) is_number_up_star: bool,
    /// A number plus ups and a nimber gets its options only when they are first asked for.
    pub(super) lacks_options: bool,
}

impl Brief {
    #[inline]
    pub(super) fn links(&self, player: Player) -> Range<usize> {
        let middle = self.middle as usize;
        player.pick(self.start as usize..middle, middle..self.end as usize)
    }
}

/// A yes or a no in the lowest bit of a word, under a stamp that says what question it answers.
#[derive(Clone, Copy, Default)]
pub(super) struct StampedAnswer(u64);

impl StampedAnswer {
    /// The `stamp` must be below 2^63.
    #[inline]
    pub(super) fn new(stamp: u64, answer: bool) -> Self {
        Self(stamp << 1 | u64::from(answer))
    }

    #[inline]
    pub(super) fn stamp(self) -> u64 {
        self.0 >> 1
    }

    #[inline]
    pub(super) fn answer(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Every value that has come up, and the results of the operations on them.
#[derive(Clone)]
pub struct ValueCache {
    pub(super) nodes: Vec<Node>,
    pub(super) briefs: Vec<Brief>,
    /// The options of all the values, end to end.
    pub(super) links: Vec<Game>,
    /// Whether every stop so far has a [`Cut::rank`].
    pub(super) is_ranked: bool,
    /// Every value, by its fingerprint.
    pub(super) interned: HashTable<Game>,
    /// Nearly every leaf is a small integer, so these are found by [`Number::small_integer_index`].
    /// `Game::ZERO` marks one that has not come up yet.
    pub(super) integers: [Game; 256],
    /// Whether G ≤ H, stamped with the pair (G, H). This is the largest map, so it is packed.
    pub(super) order: HashTable<StampedAnswer>,
    /// The sum of each pair of terms, the older first.
    pub(super) sums: Map<u64, Game>,
    /// The negative of each value. `Game::ZERO` marks one that has not come up yet.
    pub(super) negatives: Vec<Game>,
    pub(super) recent: RecentForms,
    /// How many forms have been tested for reversible options. It stamps `Node::against_candidate`.
    pub(super) candidates: u64,
}

impl ValueCache {
    /// A cache that does not hold even 0 yet.
    pub(super) fn empty() -> Self {
        Self {
            nodes: Vec::with_capacity(USUAL_VALUES),
            briefs: Vec::with_capacity(USUAL_VALUES),
            links: Vec::with_capacity(USUAL_VALUES),
            is_ranked: true,
            interned: HashTable::with_capacity(USUAL_VALUES),
            integers: [Game::ZERO; _],
            order: HashTable::new(),
            sums: Map::default(),
            negatives: Vec::with_capacity(USUAL_VALUES),
            recent: RecentForms::default(),
            candidates: 0,
        }
    }

    #[inline]
    pub(super) fn node(&self, game: Game) -> &Node {
        &self.nodes[game.slot()]
    }

    #[inline]
    pub(super) fn brief(&self, game: Game) -> &Brief {
        &self.briefs[game.slot()]
    }

    /// The number that `game` equals, if there is one.
    #[inline]
    pub fn as_number(&self, game: Game) -> Option<&Number> {
        let node = self.node(game);
        (node.up_star == Some(UpStar::ZERO)).then_some(&node.stops.left.value)
    }

    /// The number and the infinitesimal of a value that is x + n·↑ + *m.
    #[inline]
    pub fn as_number_up_star(&self, game: Game) -> Option<(&Number, UpStar)> {
        let node = self.node(game);
        Some((&node.stops.left.value, node.up_star?))
    }

    /// The x of a value that is ±x.
    pub fn as_switch(&self, game: Game) -> Option<&Number> {
        let Node { stops, up_star, height, .. } = self.node(game);
        let Brief { start, end, .. } = self.brief(game);
        let is_two_numbers = up_star.is_none() && *height == 1 && end - start == 2;
        (is_two_numbers && stops.left.value == -&stops.right.value).then_some(&stops.left.value)
    }

    /// The number that play ends at when `player` moves first.
    pub fn stop(&self, game: Game, player: Player) -> &Number {
        &self.node(game).stops[player].value
    }

    /// Both stops, each with who moves last.
    pub fn cuts(&self, game: Game) -> &Sides<Cut> {
        &self.node(game).stops
    }

    /// The length of the longest line of play, with no moves in numbers.
    pub fn height(&self, game: Game) -> u32 {
        self.node(game).height
    }

    /// A hash of `game` that is the same in every cache.
    pub fn fingerprint(&self, game: Game) -> u64 {
        self.node(game).fingerprint
    }

    /// The cuts as words, if they fit. Such a *rank* is the [`Number::short_multiple`] of the stop,
    /// plus 1 if the cut is above it.
    #[inline]
    pub fn own_ranks(&self, game: Game) -> Option<Sides<i32>> {
        let Brief { ranks, has_ranks, .. } = *self.brief(game);
        has_ranks.then_some(ranks)
    }

    /// The best that `player` can get by moving to one of `options`, if there are any.
    #[inline]
    pub(super) fn best_stop(&self, options: &[Game], player: Player) -> Option<&Cut> {
        let stop = |option: &Game| &self.node(*option).stops[player.opponent()];
        let rank = |option: &&Game| self.brief(**option).ranks[player.opponent()];
        match player {
            Player::Left if self.is_ranked => options.iter().max_by_key(rank).map(stop),
            Player::Right if self.is_ranked => options.iter().min_by_key(rank).map(stop),
            Player::Left => options.iter().map(stop).max(),
            Player::Right => options.iter().map(stop).min(),
        }
    }
}

/// The cache, with the meter that work on it is charged to.
pub struct Values<'a> {
    pub cache: &'a mut ValueCache,
    pub meter: &'a Meter,
}

impl Deref for Values<'_> {
    type Target = ValueCache;

    #[inline]
    fn deref(&self) -> &ValueCache {
        self.cache
    }
}
