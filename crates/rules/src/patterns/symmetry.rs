//! The symmetries that rules have, and one key for all the images of a part under them.

use super::pattern::{Patterns, Replacement};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::geometry::orientation::Orientation;
use crate::search::{Key, SignedKey};
use alloc::vec;
use alloc::vec::Vec;
use math::Player;

/// The bits of a key that hold the length of one side.
const SIDE_BITS: usize = 8;
const WORD_BITS: usize = u64::BITS as usize;

/// For each live symbol, by its index, the one that it becomes.
type Exchange = [u8; Patterns::MOST_LIVE_SYMBOLS];

const NO_EXCHANGE: Exchange = [0, 1, 2, 3, 4, 5, 6, 7];

/// A cell that is no wall, with the index of its live symbol.
pub(super) type Mark = (Cell, usize);

/// A change of every position that keeps its value, or negates it.
#[derive(Clone, Copy)]
struct Symmetry {
    orientation: Orientation,
    exchange: Exchange,
    is_negating: bool,
}

impl Symmetry {
    /// Whether it takes each player's moves to the same player's or, if it negates, to the other's.
    fn holds(&self, patterns: &Patterns, lists: &[Vec<Codes>; 2]) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let target = if self.is_negating { player.opponent() } else { player };
            patterns.replacements[player].iter().all(|replacement| {
                lists[target.pick(0, 1)].contains(&self.codes(patterns, replacement))
            })
        })
    }

    fn codes(&self, patterns: &Patterns, replacement: &Replacement) -> Codes {
        [&replacement.before, &replacement.after].map(|drawing| self.image(patterns, drawing, 0))
    }

    /// Every wall becomes `wall`.
    fn image(&self, patterns: &Patterns, grid: &Grid, wall: u8) -> Grid {
        let (rows, columns) = (grid.rows(), grid.columns());
        let (new_rows, new_columns) = self.size(rows, columns);
        let mut image = Grid::filled(new_rows, new_columns, wall);
        for cell in grid.cells() {
            if let Some(index) = patterns.live_index(grid, cell) {
                let symbol = patterns.live_symbols[usize::from(self.exchange[index])];
                image.set(self.orientation.apply(cell, rows, columns), symbol);
            }
        }
        image
    }

    fn size(&self, rows: usize, columns: usize) -> (usize, usize) {
        if self.orientation.is_transposed { (columns, rows) } else { (rows, columns) }
    }
}

/// The two drawings of a replacement, with all walls alike.
type Codes = [Grid; 2];

#[derive(Clone)]
pub(super) struct Symmetries {
    /// The first changes nothing.
    list: Vec<Symmetry>,
    bits_per_cell: usize,
}

impl Symmetries {
    /// Tries each turn and reflection with each way to swap symbols in pairs.
    pub fn of(patterns: &Patterns) -> Self {
        let unchanged = Symmetry {
            orientation: Orientation::UNCHANGED,
            exchange: NO_EXCHANGE,
            is_negating: false,
        };
        let lists = Player::BOTH.map(|player| {
            let replacements = patterns.replacements[player].iter();
            replacements.map(|replacement| unchanged.codes(patterns, replacement)).collect()
        });
        let symbols = patterns.live_symbols.len();
        let exchanges = swaps_in_pairs(symbols);
        let mut list = Vec::new();
        for orientation in Orientation::all() {
            for is_negating in [false, true] {
                let with = |&exchange| Symmetry { orientation, exchange, is_negating };
                list.extend(exchanges.iter().map(with).find(|tried| tried.holds(patterns, &lists)));
            }
        }
        let bits_per_cell = (symbols.ilog2() as usize + 1).next_power_of_two();
        Self { list, bits_per_cell }
    }

    /// Whether swapping the first two symbols, and moving nothing, negates every position.
    pub fn negate_by_swapping_first_two(&self) -> bool {
        self.list.iter().any(|symmetry| {
            symmetry.is_negating
                && symmetry.orientation == Orientation::UNCHANGED
                && symmetry.exchange[..2] == [1, 0]
        })
    }

    pub fn keep_value_when_half_turned(&self) -> bool {
        self.has(Orientation { is_upended: true, ..Orientation::MIRRORED }, false)
    }

    /// Whether both players have the same moves.
    pub fn are_impartial(&self) -> bool {
        self.has(Orientation::UNCHANGED, true)
    }

    /// Whether one symmetry does only this, and exchanges no symbols.
    fn has(&self, orientation: Orientation, is_negating: bool) -> bool {
        self.list.iter().any(|symmetry| {
            (symmetry.orientation, symmetry.is_negating, symmetry.exchange)
                == (orientation, is_negating, NO_EXCHANGE)
        })
    }

    /// `marks` must touch the top row and the left column.
    pub fn key(&self, marks: &[Mark]) -> SignedKey {
        let rows = marks.iter().map(|&((row, _), _)| row + 1).max().unwrap_or(1);
        let columns = marks.iter().map(|&((_, column), _)| column + 1).max().unwrap_or(1);
        let size = |symmetry: &Symmetry| symmetry.size(rows, columns);
        let least_size = self.list.iter().map(size).min();
        let of_least_size = self.list.iter().filter(|symmetry| Some(size(symmetry)) == least_size);
        let keys = of_least_size.map(|symmetry| self.key_of_image(symmetry, marks, rows, columns));
        keys.min().expect("one symmetry changes nothing")
    }

    /// The size, and then each cell in reading order: 0 for a wall, or one more than its index.
    #[inline]
    fn key_of_image(
        &self,
        symmetry: &Symmetry,
        marks: &[Mark],
        rows: usize,
        columns: usize,
    ) -> SignedKey {
        let (height, width) = symmetry.size(rows, columns);
        let bits = 2 * SIDE_BITS + rows * columns * self.bits_per_cell;
        let mut key = Key::from_elem(0, bits.div_ceil(WORD_BITS));
        let words = key.as_mut_slice();
        words[0] = (height << SIDE_BITS | width) as u64;
        for &(cell, index) in marks {
            let (row, column) = symmetry.orientation.apply(cell, rows, columns);
            let bit = 2 * SIDE_BITS + (row * width + column) * self.bits_per_cell;
            words[bit / WORD_BITS] |= u64::from(symmetry.exchange[index] + 1) << (bit % WORD_BITS);
        }
        SignedKey { key, is_negated: symmetry.is_negating }
    }
}

/// Every way to swap some of the first `count` symbols two by two. The first swaps none.
fn swaps_in_pairs(count: usize) -> Vec<Exchange> {
    let mut exchanges = vec![NO_EXCHANGE];
    for last in 1..count {
        for earlier in exchanges.clone() {
            for partner in (0..last).filter(|&index| earlier[index] == NO_EXCHANGE[index]) {
                let mut exchange = earlier;
                exchange.swap(partner, last);
                exchanges.push(exchange);
            }
        }
    }
    exchanges
}

/// A position of the same game with the negative of the value, if the rules have such a symmetry.
pub(crate) fn negative(patterns: &Patterns, grid: &Grid, wall: u8) -> Option<Grid> {
    let symmetry = Symmetries::of(patterns).list.into_iter().find(|found| found.is_negating)?;
    Some(symmetry.image(patterns, grid, wall))
}
