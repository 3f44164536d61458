//! Games in which every move covers a rectangle of free cells, as Domineering and Cram do. What can
//! be told of a region of one without playing it.

use super::pattern::Patterns;
use crate::geometry::bits::Bits;
use crate::prover::Estimate;
use alloc::vec::Vec;
use math::{Player, Sides};

// What each of these adds to a player's guessed lead, which only orders the prover's moves.
const FITTING_TILE_WEIGHT: i32 = 8;
const SAFE_TILE_WEIGHT: i32 = 8;
const MOVE_WEIGHT: i32 = 2;

pub(super) fn is_covering_game(patterns: &Patterns) -> bool {
    let leaves_only_walls =
        |after: &crate::Grid| after.cells().all(|cell| patterns.live_index(after, cell).is_none());
    patterns.live_symbols.len() == 1
        && patterns.all_replacements().all(|replacement| leaves_only_walls(&replacement.after))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tile {
    rows: usize,
    columns: usize,
}

impl Tile {
    /// The top left corner of each place in `cells` that it fits.
    #[inline]
    fn corners<B: Bits>(self, mut cells: B, stride: usize) -> B {
        for _ in 1..self.columns {
            cells = cells & cells >> 1;
        }
        for _ in 1..self.rows {
            cells = cells & cells >> stride;
        }
        cells
    }

    /// The cells that it covers from `corners`.
    #[inline]
    fn covered<B: Bits>(self, mut corners: B, stride: usize) -> B {
        for _ in 1..self.columns {
            corners = corners | corners << 1;
        }
        for _ in 1..self.rows {
            corners = corners | corners << stride;
        }
        corners
    }

    fn is_line(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    /// Lays copies in `cells`, in reading order, and counts them. No more lines could be laid.
    #[inline]
    fn pack<B: Bits>(self, cells: &mut B, stride: usize) -> i32 {
        let step = if self.rows == 1 { 1 } else { stride };
        let mut count = 0;
        loop {
            let corners = self.corners(*cells, stride);
            let Some(first) = corners.members().next() else { return count };
            let laid = if self.is_line() { corners & !(corners << step) } else { first };
            count += laid.signed_count();
            *cells = *cells ^ self.covered(laid, stride);
        }
    }
}

#[derive(Clone)]
pub(super) struct Tiles {
    of_player: Sides<Vec<Tile>>,
    stride: usize,
}

impl Tiles {
    pub fn new(patterns: &Patterns, stride: usize) -> Self {
        let of_player = Sides::new(|player| {
            let drawings = patterns.replacements[player].iter().map(|made| &made.before);
            let mut tiles: Vec<_> =
                drawings.map(|grid| Tile { rows: grid.rows(), columns: grid.columns() }).collect();
            tiles.sort_unstable();
            tiles.dedup();
            tiles
        });
        Self { of_player, stride }
    }

    pub fn are_shared(&self) -> bool {
        self.of_player.left == self.of_player.right
    }

    /// The fewest cells that any move covers.
    pub fn least_area(&self) -> u32 {
        let tiles = self.of_player.left.iter().chain(&self.of_player.right);
        tiles.map(|tile| (tile.rows * tile.columns) as u32).min().unwrap_or(1)
    }

    /// The player who lays upright dominoes, if the other lays them flat and neither lays anything else.
    pub fn upright_player_of_domineering(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| {
            self.of_player[player] == [Tile { rows: 2, columns: 1 }]
                && self.of_player[player.opponent()] == [Tile { rows: 1, columns: 2 }]
        })
    }

    /// A player is sure of the moves on cells that the opponent cannot cover.
    pub fn estimate<B: Bits>(&self, cells: B) -> Estimate {
        let mut moves = Sides::<i32>::default();
        let mut reach = Sides::<B>::default();
        for player in Player::BOTH {
            for tile in &self.of_player[player] {
                let corners = tile.corners(cells, self.stride);
                moves[player] += corners.signed_count();
                reach[player] = reach[player] | tile.covered(corners, self.stride);
            }
        }
        let fitting = Sides::new(|player| self.most_that_fit(player, reach[player]));
        let safe = Sides::new(|player| {
            let mut safe_cells = cells & !reach[player.opponent()];
            let tiles = self.of_player[player].iter();
            tiles.map(|tile| tile.pack(&mut safe_cells, self.stride)).sum::<i32>()
        });
        let prospects = Sides::new(|player| {
            FITTING_TILE_WEIGHT * fitting[player]
                + SAFE_TILE_WEIGHT * safe[player]
                + MOVE_WEIGHT * moves[player]
        });
        Estimate {
            size: cells.count(),
            sure_lead: Sides::new(|player| safe[player] - fitting[player.opponent()]),
            guess: prospects.left - prospects.right,
        }
    }

    /// `player` can make no more moves than this in `cells`.
    #[inline]
    fn most_that_fit<B: Bits>(&self, player: Player, mut cells: B) -> i32 {
        let tiles = &self.of_player[player];
        if let [only] = tiles[..]
            && only.is_line()
        {
            return only.pack(&mut cells, self.stride);
        }
        let least_area = tiles.iter().map(|tile| tile.rows * tile.columns).min();
        least_area.map_or(0, |area| cells.signed_count() / area as i32)
    }
}
