//! Widening a marked region by a ring of points, and clearing one.

use crate::board::{CellSet, Goban};
use alloc::vec::Vec;
use rules::Cell;

/// A chain with no more liberties than this is not plainly safe.
const FEW_LIBERTIES: usize = 2;

struct WeakChain {
    stones: CellSet,
    liberties: CellSet,
}

/// The chains of a goban that are short of liberties.
pub(super) struct WeakChains(Vec<WeakChain>);

impl WeakChains {
    pub(super) fn of(goban: &Goban) -> Self {
        let all = goban.stones();
        let chains =
            all.chains().map(|stones| WeakChain { stones, liberties: all.liberties(stones) });
        Self(chains.filter(|chain| chain.liberties.len() <= FEW_LIBERTIES).collect())
    }

    pub(super) fn stones(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |stones, chain| stones | chain.stones)
    }

    /// The stones and the liberties of those that have a stone among `cells`.
    pub(super) fn with_liberties_among(&self, cells: CellSet) -> CellSet {
        let met = self.0.iter().filter(|chain| !(chain.stones & cells).is_empty());
        met.fold(CellSet::EMPTY, |points, chain| points | chain.stones | chain.liberties)
    }
}

impl Goban {
    /// With one more ring of points marked round the region that has `within`, or round all. The ring
    /// stops at safe stones, so the territory behind them stays out. It takes in a chain that is short
    /// of liberties, which may not be as safe as it was taken to be.
    pub fn grown(&self, within: Option<Cell>) -> Self {
        let marks = self.marks();
        let meant = within.map_or(marks, |cell| marks.group_at(cell));
        let ring = (meant & self.in_play()).around();
        let weak_chains = WeakChains::of(self).with_liberties_among(ring);
        self.with_marks(marks | ring & self.stones().empty() | weak_chains)
    }

    /// With the marks gone from the region that has `cell`.
    pub fn without_region(&self, cell: Cell) -> Self {
        self.with_marks(self.marks() & !self.marks().group_at(cell))
    }
}
