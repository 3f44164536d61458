//! Guesses which points make up the fight that a user has tapped.

use super::growth::WeakChains;
use crate::board::{CellSet, Goban};
use alloc::vec::Vec;
use math::Sides;
use rules::{Cell, flood_cells};

/// A proposal stops at this many empty points, which are mostly solved at once.
const PROPOSED_POINTS: usize = 14;
/// How many moves a player may need to get to a point of the fight. A monkey jump goes three points
/// in, and is answered one further.
const REACH: usize = 5;
/// How far from the tap the border between the colours is looked for.
const BORDER_RADIUS: usize = 4;

/// For each cell, how many moves the farther player needs to get there from stones that are not weak.
struct Remoteness {
    columns: usize,
    moves: Sides<Vec<usize>>,
}

impl Remoteness {
    const OUT_OF_REACH: usize = usize::MAX;

    fn new(goban: &Goban, weak_stones: CellSet) -> Self {
        let (rows, columns) = goban.size();
        let stones = goban.stones();
        let moves = Sides::new(|player| {
            let mut moves = alloc::vec![Self::OUT_OF_REACH; rows * columns];
            let mut unreached = stones.empty() | weak_stones;
            let mut front = stones.placed[player] & !weak_stones;
            let mut count = 0;
            while !front.is_empty() {
                for (row, column) in front.cells() {
                    moves[row * columns + column] = count;
                }
                front = front.around() & unreached;
                unreached = unreached & !front;
                count += 1;
            }
            moves
        });
        Self { columns, moves }
    }

    fn at(&self, (row, column): Cell) -> usize {
        let index = row * self.columns + column;
        self.moves.left[index].max(self.moves.right[index])
    }

    /// Those of `cells` that both players get to soonest.
    fn least_remote(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let least = cells.iter().map(|&cell| self.at(cell)).min();
        cells.retain(|&cell| Some(self.at(cell)) == least);
        cells
    }
}

impl Goban {
    /// With the points marked that are likeliest to be the fight round `tapped`: the nearest of those
    /// that both players can soon get to, and the weak chains among them.
    pub fn with_proposal(&self, tapped: Cell) -> Self {
        let empty = self.stones().empty();
        let weak_chains = WeakChains::of(self);
        let remoteness = Remoteness::new(self, weak_chains.stones());
        let nearness_to_tap = |&cell: &Cell| (Self::distance(tapped, cell), remoteness.at(cell));
        let Some(start) = empty.cells().min_by_key(nearness_to_tap) else { return self.clone() };

        // Points are ranked from the border, so the same fight gets the same region wherever the tap was.
        let is_near = |cell| empty.contains(cell) && Self::distance(tapped, cell) <= BORDER_RADIUS;
        let border = remoteness.least_remote(flood_cells(start, is_near));
        let rank = |&cell: &Cell| {
            let distances = border.iter().map(|&on_border| Self::distance(cell, on_border));
            distances.min().unwrap_or(0).saturating_add(remoteness.at(cell).saturating_mul(2))
        };

        let candidates = candidates(empty, start, &remoteness);
        let mut chosen = CellSet::EMPTY;
        let mut front = CellSet::of(start);
        while (chosen & empty).len() < PROPOSED_POINTS
            && let Some(next) = front.cells().min_by_key(rank)
        {
            let next = CellSet::of(next);
            chosen = chosen | next | weak_chains.with_liberties_among(next.around());
            front = chosen.around() & candidates & !chosen;
        }
        self.with_marks(self.marks() | chosen)
    }
}

/// The `empty` points that a proposal may spread to: those within reach of both players and, if
/// `start` is in a pocket that is small enough to be proposed whole, those of all such pockets.
fn candidates(empty: CellSet, start: Cell, remoteness: &Remoteness) -> CellSet {
    let in_reach: CellSet = empty.cells().filter(|&cell| remoteness.at(cell) <= REACH).collect();
    let pockets = empty.groups().filter(|area| area.len() <= PROPOSED_POINTS);
    let in_pockets = pockets.fold(CellSet::EMPTY, |points, pocket| points | pocket);
    if in_pockets.contains(start) { in_reach | in_pockets } else { in_reach }
}
