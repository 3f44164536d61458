//! Canonical forms, interned, with everything computed about them cached.

mod atomic;
mod budget;
mod canonical;
mod cooling;
mod cut;
mod nus;
mod order;
mod reduced;
mod sums;
mod walls;

pub(crate) use cut::Cut;
pub(crate) use nus::Small;
pub use order::Outcome;

use crate::board::Search;
use crate::domineering::Known;
use crate::{Limit, Map, Number, Player, Sides, Thermograph, limit};
use alloc::rc::Rc;
use alloc::vec::Vec;
use budget::Budget;
use core::cmp::Reverse;
use core::ops::Range;
use hashbrown::HashTable;
use smallvec::SmallVec;

/// A value in canonical form. Equal values have equal ids.
///
/// An id means something only to the [`Store`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game(u32);

impl Game {
    /// The value 0, in every store.
    pub const ZERO: Self = Self(0);

    #[inline]
    fn pair(self, other: Self) -> u64 {
        u64::from(self.0) << 32 | u64::from(other.0)
    }
}

pub(crate) type Options = SmallVec<[Game; 8]>;

struct Node {
    /// The stops, each with who moves last, which settle most comparisons.
    stops: Sides<Cut>,
    /// Set when the value is its stop plus ups and a nimber.
    small: Option<Small>,
    /// Left's options are `links[start..middle]` and Right's `links[middle..end]`. A `small`
    /// value gets its options only when they are first asked for.
    start: u32,
    middle: u32,
    end: u32,
    height: u32,
    /// A hash of the value that does not depend on ids.
    fingerprint: u64,
    /// Comparisons with the form being simplified; see `canonical`.
    memo: Sides<u64>,
}

/// Owns values and the caches over them. Drop it to free them.
pub struct Store {
    nodes: Vec<Node>,
    links: Vec<Game>,
    interned: HashTable<Game>,
    /// Nearly every leaf is a small integer. `Game::ZERO` marks one that has not come up yet.
    integers: [Game; 256],
    /// Whether a ≤ b, as `a.pair(b) << 1 | answer`. This is the largest table, so it is packed.
    order: HashTable<u64>,
    sums: Map<u64, Game>,
    negatives: Map<Game, Game>,
    thermographs: Map<(Game, bool), Rc<Thermograph>>,
    simplifications: u64,
    budget: Budget,
    pub(crate) search: Search,
    pub(crate) regions: Known,
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}

impl Store {
    /// An empty store with the default budget.
    pub fn new() -> Self {
        let mut store = Self {
            nodes: Vec::new(),
            links: Vec::new(),
            interned: HashTable::new(),
            integers: [Game::ZERO; 256],
            order: HashTable::new(),
            sums: Map::default(),
            negatives: Map::default(),
            thermographs: Map::default(),
            simplifications: 0,
            budget: Budget::new(),
            search: Search::default(),
            regions: Known::default(),
        };
        store.intern_small(&Number::ZERO, Small::NONE);
        store
    }

    /// Forgets every value, which makes all ids invalid. The budget runs on.
    pub fn clear(&mut self) {
        self.budget = core::mem::take(self).budget.emptied();
    }

    #[inline]
    fn node(&self, game: Game) -> &Node {
        &self.nodes[game.0 as usize]
    }

    /// The value of `number`.
    #[inline]
    pub fn number(&mut self, number: &Number) -> Result<Game, Limit> {
        let Some(index) = number.small_integer_index().map(usize::from) else {
            return self.number_up_star(number, Small::NONE);
        };
        if self.integers[index] == Game::ZERO && !number.is_zero() {
            self.integers[index] = self.intern_small(number, Small::NONE);
        }
        Ok(self.integers[index])
    }

    /// The number that `game` equals, if there is one.
    #[inline]
    pub fn as_number(&self, game: Game) -> Option<&Number> {
        let node = self.node(game);
        (node.small == Some(Small::NONE)).then_some(&node.stops.left.value)
    }

    /// The number that play ends at when `player` moves first.
    pub fn stop(&self, game: Game, player: Player) -> &Number {
        &self.node(game).stops[player].value
    }

    /// The length of the longest line of play, with no moves in numbers.
    pub(crate) fn height(&self, game: Game) -> u32 {
        self.node(game).height
    }

    /// The canonical options, simplest first, in an order that depends on their values alone.
    /// A number is a leaf, and has none.
    pub fn options(&mut self, game: Game, player: Player) -> Vec<Game> {
        let mut options = self.unsorted_options(game, player).into_vec();
        options.sort_unstable_by_key(|&option| {
            let Node { height, stops, fingerprint, .. } = self.node(option);
            (*height, Reverse((&stops.left, &stops.right)), *fingerprint)
        });
        options
    }

    pub(crate) fn unsorted_options(&mut self, game: Game, player: Player) -> Options {
        let range = self.option_range(game, player);
        Options::from_slice(&self.links[range])
    }

    #[inline]
    fn option_range(&mut self, game: Game, player: Player) -> Range<usize> {
        let node = self.node(game);
        if node.start == node.end && node.height > 0 {
            self.expand_small(game);
        }
        let Node { start, middle, end, .. } = *self.node(game);
        player.pick(start as usize..middle as usize, middle as usize..end as usize)
    }

    fn link(&mut self, game: Game, options: &Sides<Options>) {
        let node = &mut self.nodes[game.0 as usize];
        node.start = self.links.len() as u32;
        self.links.extend_from_slice(&options.left);
        node.middle = self.links.len() as u32;
        self.links.extend_from_slice(&options.right);
        node.end = self.links.len() as u32;
    }

    fn push(&mut self, stops: Sides<Cut>, small: Option<Small>, height: u32, hash: u64) -> Game {
        let game = Game(self.nodes.len() as u32);
        let (start, middle, end, memo) = (0, 0, 0, Sides::default());
        self.nodes.push(Node { stops, small, start, middle, end, height, fingerprint: hash, memo });
        let nodes = &self.nodes;
        self.interned.insert_unique(hash, game, |game| nodes[game.0 as usize].fingerprint);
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
            let Node { start, middle, end, small, .. } = *self.node(game);
            small.is_none()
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
        self.link(game, options);
        Ok(game)
    }

    /// The best that `player` can get by moving to one of `options`.
    #[inline]
    fn best_stop(&self, options: &[Game], player: Player) -> Option<&Cut> {
        player.best(options.iter().map(|&option| &self.node(option).stops[player.opponent()]))
    }

    /// Both players' options of `game`, each put through `change`.
    #[inline]
    fn map_options<E>(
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

/// Links name options by their place in the order of fingerprints, so this must never change.
#[inline]
fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 31)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ (word >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(27)
}
