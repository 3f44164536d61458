//! The game on sets of vertices, as the rules of a search.

use crate::geometry::bits::Bits;
use crate::geometry::flood::flood_by_frontier;
use crate::geometry::graph::{Edge, neighbour_sets};
use crate::geometry::grid::Grid;
use crate::search::{Key, Prices, SearchRules, SignedKey, TermStack};
use alloc::vec::Vec;
use math::{Player, Sides, cost};
use smallvec::SmallVec;

// A move costs one more word's price for each so many vertices, and a key one more cell's price for
// each so many pairs of them.
const VERTICES_PER_MOVE_PRICE: usize = 8;
const PAIRS_PER_KEY_PRICE: usize = 16;

/// Whom a move closes the neighbours of its vertex to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Barred {
    Mover,
    Opponent,
}

/// The vertices that each player may take.
pub(super) type OpenVertices<B> = Sides<B>;

/// 0, 1, 2 or 3, as `vertex` is open to nobody, to Left, to Right or to both.
#[inline]
pub(super) fn tint<B: Bits>(open: &OpenVertices<B>, vertex: usize) -> usize {
    usize::from(has(open.left, vertex)) | usize::from(has(open.right, vertex)) << 1
}

#[inline]
fn has<B: Bits>(vertices: B, vertex: usize) -> bool {
    (vertices >> vertex).meets(B::ONE)
}

#[derive(Clone, PartialEq)]
pub(super) struct Graph<B> {
    /// By vertex.
    neighbours: Vec<B>,
    barred: Barred,
}

impl<B: Bits> Graph<B> {
    pub fn new(edges: &[Edge], vertices: usize, barred: Barred) -> Self {
        Self { neighbours: neighbour_sets(edges, vertices), barred }
    }

    /// `taken` is a set of one vertex.
    pub fn after(&self, open: OpenVertices<B>, player: Player, taken: B) -> OpenVertices<B> {
        let barred = if self.barred == Barred::Mover { player } else { player.opponent() };
        let mut after = Sides::new(|side| open[side] & !taken);
        after[barred] = after[barred] & !self.neighbours[taken.lowest()];
        after
    }

    /// The neighbours that a move on `vertex` could close to a player who has them open. Its other
    /// edges have no effect.
    #[inline]
    fn rivals(&self, open: &OpenVertices<B>, vertex: usize) -> B {
        let closable_by_tint = match self.barred {
            Barred::Mover => [B::EMPTY, open.left, open.right, open.left | open.right],
            Barred::Opponent => [B::EMPTY, open.right, open.left, open.left | open.right],
        };
        self.neighbours[vertex] & closable_by_tint[tint(open, vertex)]
    }

    /// The sets of vertices that rivals join, by their lowest vertices.
    pub fn parts(&self, open: OpenVertices<B>) -> impl Iterator<Item = OpenVertices<B>> {
        let rivals_of_any = move |vertices: B| {
            vertices
                .members()
                .fold(B::EMPTY, |rivals, vertex| rivals | self.rivals(&open, vertex.lowest()))
        };
        let mut rest = open.left | open.right;
        core::iter::from_fn(move || {
            let part = flood_by_frontier(rest.members().next()?, rest, rivals_of_any);
            rest = rest ^ part;
            Some(Sides::new(|player| open[player] & part))
        })
    }

    /// The open vertices, in the order of a hash of what lies within two edges of each. Parts that
    /// differ only in their numbering mostly get the same order.
    fn standard_order(&self, open: &OpenVertices<B>) -> SmallVec<[usize; u64::CAPACITY]> {
        let mut order: SmallVec<_> = (open.left | open.right).members().map(Bits::lowest).collect();
        let mut hashes = [0; Grid::MAX_SIDE];
        let mut scrambled = [0; Grid::MAX_SIDE];
        for &vertex in &order {
            hashes[vertex] = tint(open, vertex) as u32;
        }
        for _ in 0..2 {
            for &vertex in &order {
                scrambled[vertex] = scramble(hashes[vertex]);
            }
            for &vertex in &order {
                for rival in self.rivals(open, vertex).members() {
                    hashes[vertex] = hashes[vertex].wrapping_add(scrambled[rival.lowest()]);
                }
            }
        }
        order.sort_unstable_by_key(|&vertex| (hashes[vertex], vertex));
        order
    }
}

/// Fibonacci hashing, with the well-mixed high bits brought round to the low end.
fn scramble(hash: u32) -> u32 {
    hash.wrapping_mul(0x9e37_79b9).rotate_left(13)
}

impl<B: Bits> SearchRules<B> for Graph<B> {
    fn list_options(&self, open: OpenVertices<B>, player: Player, terms: &mut TermStack<B>) {
        for taken in open[player].members() {
            for part in self.parts(self.after(open, player, taken)) {
                terms.push(part);
            }
            terms.end_option();
        }
    }

    /// For each vertex in the standard order: two bits for its tint, and one for each earlier
    /// vertex, which is set if the two are rivals.
    fn key(&self, part: OpenVertices<B>) -> SignedKey {
        let is_negated = part.right.count() > part.left.count();
        let open = if is_negated { Sides { left: part.right, right: part.left } } else { part };
        let order = self.standard_order(&open);
        let bits = order.len() * (order.len() + 3) / 2;
        let mut key = Key::from_elem(0, bits.div_ceil(u64::CAPACITY));
        let words = key.as_mut_slice();
        let mut written = 0;
        let mut write_membership = |set: B, vertex: usize| {
            words[written / u64::CAPACITY] |=
                u64::from(has(set, vertex)) << (written % u64::CAPACITY);
            written += 1;
        };
        for (place, &vertex) in order.iter().enumerate() {
            write_membership(open.left, vertex);
            write_membership(open.right, vertex);
            let rivals = self.rivals(&open, vertex);
            for &earlier in &order[..place] {
                write_membership(rivals, earlier);
            }
        }
        SignedKey { key, is_negated }
    }

    fn prices(&self, part: OpenVertices<B>) -> Prices {
        let vertices = (part.left | part.right).count() as usize;
        Prices {
            option: cost::TRY_MOVE.of(1 + vertices / VERTICES_PER_MOVE_PRICE),
            key: cost::KEY_DIAGRAM.of(vertices + vertices * vertices / PAIRS_PER_KEY_PRICE),
        }
    }
}
