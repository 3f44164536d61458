//! From marks on a board to regions, and ways to choose the marks.

use super::region::{flood, in_play, safe, territory};
use super::{Goban, Region};
use alloc::vec::Vec;
use math::Player;
use rules::{Cell, Grid};

/// A chain with no more liberties than this is not plainly safe.
const FEW_LIBERTIES: usize = 2;
/// A proposal stops at this many empty points, which are mostly solved at once.
const PROPOSED_POINTS: usize = 14;

/// A region, and where on the board its first cell lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedRegion {
    /// The row and the column of the board.
    pub origin: Cell,
    /// The region.
    pub region: Region,
}

impl MarkedRegion {
    /// The cell of the board that the region's `cell` is.
    pub fn on_board(&self, cell: Cell) -> Cell {
        (self.origin.0 + cell.0, self.origin.1 + cell.1)
    }

    /// The cell of the board that stands for the region: its first in play.
    pub fn first_point(&self) -> Cell {
        self.on_board(self.region.in_play().next().unwrap_or_default())
    }

    /// The cell of the region that the board's `cell` is, if it is in play there.
    pub fn within(&self, cell: Cell) -> Option<Cell> {
        let own = (cell.0.checked_sub(self.origin.0)?, cell.1.checked_sub(self.origin.1)?);
        (self.region.is_empty(own) || self.region.stone(own).is_some()).then_some(own)
    }
}

/// The first and last row and column of a part of a goban.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl From<[usize; 4]> for Rectangle {
    fn from([top, left, bottom, right]: [usize; 4]) -> Self {
        Self { top, left, bottom, right }
    }
}

fn distance(a: Cell, b: Cell) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

impl Goban {
    /// Each group of marked points that has a point in play, in reading order.
    pub fn regions(&self) -> Vec<MarkedRegion> {
        let (mut seen, mut regions) = (Vec::new(), Vec::new());
        for cell in self.cells().filter(|&cell| self.is_marked(cell)) {
            if !seen.contains(&cell) {
                let group = flood(cell, |other| self.is_marked(other));
                regions.extend(self.region_of(&group));
                seen.extend(group);
            }
        }
        regions
    }

    /// Whether the chain on `cell` has a stone or a liberty that is not marked.
    pub fn is_safe(&self, cell: Cell) -> bool {
        let chain = self.chain(cell);
        self.stone(cell).is_some()
            && chain.iter().chain(&self.liberties(&chain)).any(|&it| !self.is_marked(it))
    }

    fn region_of(&self, group: &[Cell]) -> Option<MarkedRegion> {
        let [top, left, bottom, right] = self.frame(group.iter().copied(), 1)?;
        let symbol = |(row, column): Cell| {
            let cell = (top + row, left + column);
            match (self.stone(cell), group.contains(&cell)) {
                (None, true) => b'.',
                (Some(owner), true) if !self.is_safe(cell) => in_play(owner),
                (Some(owner), _) => safe(owner),
                (None, false) => territory(self.nearest_colour(cell)),
            }
        };
        let region = Region(Grid::from_fn(bottom + 1 - top, right + 1 - left, symbol));
        let has_play = region.in_play().next().is_some();
        has_play.then_some(MarkedRegion { origin: (top, left), region })
    }

    /// The first and last row and column of `cells` with a `margin`, as top, left, bottom and right.
    pub fn frame(&self, cells: impl Iterator<Item = Cell>, margin: usize) -> Option<[usize; 4]> {
        let (rows, columns) = self.size();
        let around = |(row, column): Cell| {
            [
                row.saturating_sub(margin),
                column.saturating_sub(margin),
                (row + margin).min(rows - 1),
                (column + margin).min(columns - 1),
            ]
        };
        cells
            .map(around)
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }

    /// The colour that has more of the nearest stones, or on a tie more of the next nearest.
    fn nearest_colour(&self, cell: Cell) -> Player {
        let mut leads = [0; 2 * (Self::FULL_SIDE + 2)];
        for other in self.cells() {
            leads[distance(cell, other)] += self.stone(other).map_or(0, |owner| owner.pick(1, -1));
        }
        if leads.into_iter().find(|&lead| lead != 0) < Some(0) {
            Player::Right
        } else {
            Player::Left
        }
    }

    /// With one more ring of points marked round the region that has `within`, or round all. The ring
    /// stops at safe stones, so the territory behind them stays out. It takes in a chain that is short
    /// of liberties, which may not be as safe as it was taken to be.
    pub fn grown(&self, within: Option<Cell>) -> Self {
        let group = within.map(|cell| flood(cell, |other| self.is_marked(other)));
        let is_meant =
            |cell: &Cell| group.as_ref().map_or(self.is_marked(*cell), |it| it.contains(cell));
        let open = self.cells().filter(is_meant).filter(|&cell| !self.is_safe(cell));
        let mut grown = self.clone();
        for cell in open.flat_map(|cell| self.neighbours(cell)) {
            match self.stone(cell) {
                Some(_) => self.weak_chain(cell).into_iter().for_each(|it| grown.mark(it, true)),
                None => grown.mark(cell, true),
            }
        }
        grown
    }

    /// With the marks gone from the region that has `cell`.
    pub fn without_region(&self, cell: Cell) -> Self {
        let mut cleared = self.clone();
        flood(cell, |other| self.is_marked(other))
            .into_iter()
            .for_each(|it| cleared.mark(it, false));
        cleared
    }

    /// The chain on `cell` with its liberties, if it has few.
    fn weak_chain(&self, cell: Cell) -> Vec<Cell> {
        let chain = self.chain(cell);
        let liberties = self.liberties(&chain);
        if liberties.len() <= FEW_LIBERTIES { [chain, liberties].concat() } else { Vec::new() }
    }

    /// For each cell, how many moves `player` needs to get there from stones that are not weak.
    fn walk(&self, player: Player) -> impl Fn(Cell) -> usize + use<> {
        let columns = self.size().1;
        let is_weak = Vec::from_iter(
            self.cells().map(|it| self.stone(it).is_some() && !self.weak_chain(it).is_empty()),
        );
        let is_source =
            |&cell: &Cell| self.stone(cell) == Some(player) && !is_weak[cell.0 * columns + cell.1];
        let mut front = Vec::from_iter(self.cells().filter(is_source));
        let mut steps = alloc::vec![usize::MAX; is_weak.len()];
        for count in 0..steps.len() {
            front.retain(|cell| {
                steps[cell.0 * columns + cell.1] > count && {
                    steps[cell.0 * columns + cell.1] = count;
                    true
                }
            });
            let is_passable =
                |it: &Cell| self.stone(*it).is_none() || is_weak[it.0 * columns + it.1];
            front =
                front.iter().flat_map(|&cell| self.neighbours(cell)).filter(is_passable).collect();
        }
        move |cell| steps[cell.0 * columns + cell.1]
    }

    /// With the points marked that are likeliest to be the fight round `cell`: the nearest of those
    /// that both players can soon get to, and the weak chains among them.
    pub fn with_proposal(&self, cell: Cell) -> Self {
        /// A monkey jump goes three points in, and is answered one further.
        const REACH: usize = 5;
        const NEAR: usize = 4;
        let walks = Player::BOTH.map(|player| self.walk(player));
        let remoteness = |cell| walks.iter().map(|walk| walk(cell)).max().unwrap_or(0);
        let start = self
            .cells()
            .filter(|&it| self.stone(it).is_none())
            .min_by_key(|&it| (distance(cell, it), remoteness(it)));
        let (mut chosen, mut front) = (Vec::new(), Vec::from_iter(start));
        // The same fight gets the same region, wherever in it the tap was.
        let near =
            |it: Cell| self.contains(it) && self.stone(it).is_none() && distance(cell, it) <= NEAR;
        let near = start.map(|it| flood(it, near)).unwrap_or_default();
        let closest = near.iter().map(|&it| remoteness(it)).min();
        let border = Vec::from_iter(near.into_iter().filter(|&it| Some(remoteness(it)) == closest));
        let urgency = |it: Cell| {
            let gap = border.iter().map(|&other| distance(it, other)).min().unwrap_or(0);
            (gap.saturating_add(remoteness(it).saturating_mul(2)), it)
        };
        let is_pocket = start.is_some_and(|it| self.chain(it).len() <= PROPOSED_POINTS);
        while chosen.iter().filter(|&&it| self.stone(it).is_none()).count() < PROPOSED_POINTS
            && let Some(&next) = front.iter().min_by_key(|&&it| urgency(it))
        {
            let stones = self.neighbours(next).filter(|&it| self.stone(it).is_some());
            for taken in [next].into_iter().chain(stones.flat_map(|it| self.weak_chain(it))) {
                chosen.extend((!chosen.contains(&taken)).then_some(taken));
            }
            let beside = chosen.iter().flat_map(|&it| self.neighbours(it));
            let is_near = |it: Cell| {
                remoteness(it) <= REACH || (is_pocket && self.chain(it).len() <= PROPOSED_POINTS)
            };
            front = beside
                .filter(|&it| self.stone(it).is_none() && !chosen.contains(&it) && is_near(it))
                .collect();
        }
        let mut marked = self.clone();
        chosen.into_iter().for_each(|it| marked.mark(it, true));
        marked
    }
}
