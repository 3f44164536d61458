//! Canonical forms, interned, with their comparisons, sums and negatives cached.

mod atomic;
mod canonical;
mod cut;
mod fate;
mod heating;
mod named;
mod nus;
mod order;
mod products;
mod rebuild;
mod recent;
mod reduced;
mod relation;
mod sums;

pub use cut::{Cut, simplest_number};
pub use fate::Fate;
pub use named::{NamedInfinitesimal, Uptimal};
pub use nus::UpStar;
pub use order::Outcome;
pub use rebuild::{Rule, rebuild};
pub use relation::{Comparator, Relation};

use crate::OperationError;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::{Deref, Range};
use hashbrown::HashTable;
use math::Meter;
use math::{Limit, Map, Number, Player, Sides, cost, limit};
use smallvec::{SmallVec, smallvec};

/// A value in canonical form. Equal values have equal ids.
///
/// An id means something only to the [`Store`](crate::Store) that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game(u32);

impl Game {
    /// The value 0, in every store.
    pub const ZERO: Self = Self(0);

    #[inline]
    pub fn index(self) -> u32 {
        self.0
    }

    #[inline]
    fn pair(self, other: Self) -> u64 {
        u64::from(self.0) << 32 | u64::from(other.0)
    }
}

/// Room for a typed position, so that a batch of them does not grow every table from nothing.
const USUAL_VALUES: usize = 100;

/// What an operation has made of each position so far.
pub type Memo = Map<Game, Game>;
pub type Options = SmallVec<[Game; 8]>;

#[derive(Clone)]
struct Node {
    /// The stops, each with who moves last, which settle most comparisons.
    stops: Sides<Cut>,
    /// Set when the value is its stop plus ups and a nimber.
    small: Option<UpStar>,
    height: u32,
    /// A hash of the value that does not depend on ids.
    fingerprint: u64,
    /// Comparisons with the form being simplified; see `canonical`.
    memo: Sides<u64>,
}

/// The little that a comparison reads of a value, kept apart so that it stays in the cache.
#[derive(Clone, Copy)]
struct Brief {
    /// The ranks of the stops, if it `has_ranks`.
    ranks: Sides<i32>,
    has_ranks: bool,
    /// Left's options are `links[start..middle]` and Right's `links[middle..end]`. A small
    /// value gets its options only when they are first asked for.
    start: u32,
    middle: u32,
    end: u32,
    is_small: bool,
    lacks_options: bool,
}

#[derive(Clone)]
pub struct ValueCache {
    nodes: Vec<Node>,
    briefs: Vec<Brief>,
    /// Whether every stop so far has a [`Cut::rank`].
    is_ranked: bool,
    links: Vec<Game>,
    interned: HashTable<Game>,
    /// Nearly every leaf is a small integer. `Game::ZERO` marks one that has not come up yet.
    integers: [Game; 256],
    /// Whether a ≤ b, as `a.pair(b) << 1 | answer`. This is the largest table, so it is packed.
    order: HashTable<u64>,
    recent: recent::RecentForms,
    sums: Map<u64, Game>,
    /// By id. `Game::ZERO` marks one that has not come up yet.
    negatives: Vec<Game>,
    simplifications: u64,
}

impl ValueCache {
    pub fn new(meter: &Meter) -> Self {
        let mut table = Self {
            nodes: Vec::with_capacity(USUAL_VALUES),
            briefs: Vec::with_capacity(USUAL_VALUES),
            is_ranked: true,
            recent: Default::default(),
            links: Vec::with_capacity(USUAL_VALUES),
            interned: HashTable::with_capacity(USUAL_VALUES),
            integers: [Game::ZERO; 256],
            order: HashTable::new(),
            sums: Map::default(),
            negatives: Vec::with_capacity(USUAL_VALUES),
            simplifications: 0,
        };
        Values { cache: &mut table, meter }.intern_small(&Number::ZERO, UpStar::ZERO);
        table
    }

    #[inline]
    fn node(&self, game: Game) -> &Node {
        &self.nodes[game.0 as usize]
    }

    #[inline]
    fn brief(&self, game: Game) -> &Brief {
        &self.briefs[game.0 as usize]
    }

    #[inline]
    pub fn as_number(&self, game: Game) -> Option<&Number> {
        let node = self.node(game);
        (node.small == Some(UpStar::ZERO)).then_some(&node.stops.left.value)
    }

    /// The x of a value that is ±x.
    pub fn as_switch(&self, game: Game) -> Option<&Number> {
        let (Node { stops, small, height, .. }, Brief { start, end, .. }) =
            (self.node(game), self.brief(game));
        let is_plain = small.is_none() && *height == 1 && end - start == 2;
        (is_plain && stops.left.value == -&stops.right.value).then_some(&stops.left.value)
    }

    pub fn stop(&self, game: Game, player: Player) -> &Number {
        &self.node(game).stops[player].value
    }

    /// The length of the longest line of play, with no moves in numbers.
    pub fn height(&self, game: Game) -> u32 {
        self.node(game).height
    }

    #[inline]
    pub fn as_number_up_star(&self, game: Game) -> Option<(&Number, UpStar)> {
        let node = self.node(game);
        Some((&node.stops.left.value, node.small?))
    }

    #[inline]
    pub fn ranks(&self, game: Game) -> Option<Sides<i32>> {
        self.is_ranked.then(|| self.brief(game).ranks)
    }

    /// Like `ranks`, whatever the other values are.
    #[inline]
    pub fn own_ranks(&self, game: Game) -> Option<Sides<i32>> {
        let Brief { ranks, has_ranks, .. } = *self.brief(game);
        has_ranks.then_some(ranks)
    }

    pub fn cuts(&self, game: Game) -> &Sides<Cut> {
        &self.node(game).stops
    }
}

/// The table, with the meter that work on it is charged to.
pub struct Values<'a> {
    pub cache: &'a mut ValueCache,
    pub meter: &'a Meter,
}

impl Deref for Values<'_> {
    type Target = ValueCache;

    fn deref(&self) -> &ValueCache {
        self.cache
    }
}

impl Values<'_> {
    #[inline]
    pub fn number(&mut self, number: &Number) -> Result<Game, Limit> {
        let Some(index) = number.small_integer_index().map(usize::from) else {
            return self.number_up_star(number, UpStar::ZERO);
        };
        if self.integers[index] == Game::ZERO && !number.is_zero() {
            self.cache.integers[index] = self.intern_small(number, UpStar::ZERO);
        }
        Ok(self.integers[index])
    }

    /// The canonical options, simplest first, in an order that depends on their values alone.
    pub fn options(&mut self, game: Game, player: Player) -> Vec<Game> {
        let mut options = self.unsorted_options(game, player).into_vec();
        options.sort_unstable_by_key(|&option| {
            let Node { height, stops, fingerprint, .. } = self.node(option);
            (*height, Reverse((&stops.left, &stops.right)), *fingerprint)
        });
        options
    }

    /// Like `options`, but only integers are leaves: m/2^k is `{(m−1)/2^k | (m+1)/2^k}`.
    pub fn options_to_integers(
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

    /// Like `options_to_integers`, but only 0 is a leaf: an integer has a move towards it.
    pub fn options_to_zero(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<Game>, OperationError> {
        match self.as_number(game).is_some_and(Number::is_integer) {
            true => Ok(self.moves(game, player)?.into_vec()),
            false => self.options_to_integers(game, player),
        }
    }

    /// Like `options_to_zero`, in no order, for a game whose numbers are all dyadic.
    #[inline]
    pub fn moves(&mut self, game: Game, player: Player) -> Result<Options, Limit> {
        let Some(number) = self.as_number(game) else {
            return Ok(self.unsorted_options(game, player));
        };
        match number.dyadic_exponent().filter(|&it| it > 0 || player.gain(number).is_positive()) {
            None => Ok(Options::new()),
            Some(exponent) if exponent > limit::HALVINGS => Err(Limit::Halvings),
            Some(exponent) => {
                let step = (0..exponent).fold(Number::ONE, |step, _| step.half());
                Ok(smallvec![self.number(&(number - player.gain(&step)))?])
            }
        }
    }

    pub fn unsorted_options(&mut self, game: Game, player: Player) -> Options {
        let range = self.option_range(game, player);
        Options::from_slice(&self.links[range])
    }

    #[inline]
    fn option_range(&mut self, game: Game, player: Player) -> Range<usize> {
        if self.brief(game).lacks_options {
            self.expand_small(game);
        }
        let Brief { start, middle, end, .. } = *self.brief(game);
        player.pick(start as usize..middle as usize, middle as usize..end as usize)
    }

    fn link(&mut self, game: Game, options: &Sides<Options>) {
        self.meter.hold(cost::OPTION_BYTES.of(count(options)));
        let (node, links) = (&mut self.cache.briefs[game.0 as usize], &mut self.cache.links);
        node.lacks_options = false;
        node.start = links.len() as u32;
        links.extend_from_slice(&options.left);
        node.middle = links.len() as u32;
        links.extend_from_slice(&options.right);
        node.end = links.len() as u32;
    }

    fn push(&mut self, stops: Sides<Cut>, small: Option<UpStar>, height: u32, hash: u64) -> Game {
        let game = Game(self.nodes.len() as u32);
        let ValueCache { nodes, briefs, negatives, interned, is_ranked, .. } = self.cache;
        let ranks = stops.left.rank().zip(stops.right.rank());
        let has_ranks = ranks.is_some();
        *is_ranked &= has_ranks;
        let ((left, right), is_small) = (ranks.unwrap_or_default(), small.is_some());
        let (ranks, lacks_options) = (Sides { left, right }, height > 0);
        briefs.push(Brief {
            ranks,
            has_ranks,
            start: 0,
            middle: 0,
            end: 0,
            is_small,
            lacks_options,
        });
        negatives.push(Game::ZERO);
        nodes.push(Node { stops, small, height, fingerprint: hash, memo: Sides::default() });
        interned.insert_unique(hash, game, |game| nodes[game.0 as usize].fingerprint);
        game
    }

    /// The id of a form that is canonical already, and is not a number plus ups and a nimber.
    fn intern(&mut self, options: &mut Sides<Options>) -> Result<Game, Limit> {
        let (mut hash, mut height) = (0, 0);
        for player in Player::BOTH {
            options[player].sort_unstable_by_key(|option| option.0);
            for &option in &options[player] {
                let node = self.node(option);
                hash = node.fingerprint.wrapping_add(hash);
                height = height.max(node.height + 1);
            }
            hash = scramble(hash);
        }
        let is_same = |&game: &Game| {
            let Brief { start, middle, end, is_small, .. } = *self.brief(game);
            !is_small
                && self.links[start as usize..middle as usize] == *options.left
                && self.links[middle as usize..end as usize] == *options.right
        };
        if let Some(&game) = self.interned.find(hash, is_same) {
            return Ok(game);
        }
        if height > limit::DEPTH {
            return Err(Limit::Depth);
        }
        let stop = |player| self.best_stop(&options[player], player).cloned().unwrap_or_default();
        let game = self.push(Sides::new(stop), None, height, hash);
        self.meter.hold(cost::VALUE_BYTES);
        self.link(game, options);
        Ok(game)
    }

    /// The best that `player` can get by moving to one of `options`.
    #[inline]
    fn best_stop(&self, options: &[Game], player: Player) -> Option<&Cut> {
        let stop = |option: &Game| &self.node(*option).stops[player.opponent()];
        let rank = |option: &&Game| self.brief(**option).ranks[player.opponent()];
        match (player, self.is_ranked) {
            (Player::Left, true) => options.iter().max_by_key(rank).map(stop),
            (Player::Right, true) => options.iter().min_by_key(rank).map(stop),
            (Player::Left, false) => options.iter().map(stop).max(),
            (Player::Right, false) => options.iter().map(stop).min(),
        }
    }

    /// Both players' options of `game`, each put through `change`.
    #[inline]
    pub fn map_options<E>(
        &mut self,
        game: Game,
        mut change: impl FnMut(&mut Self, Player, Game) -> Result<Game, E>,
    ) -> Result<Sides<Options>, E> {
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for link in self.option_range(game, player) {
                options[player].push(change(self, player, self.links[link])?);
            }
        }
        Ok(options)
    }
}

#[inline]
fn count(options: &Sides<Options>) -> usize {
    options.left.len() + options.right.len()
}

/// Links name options by their place in the order of fingerprints, so this must never change.
#[inline]
fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 31)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ (word >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(27)
}
