//! What is drawn on a Go board.

use go::{Endgame, EndgameRegion, Goban, Rectangle, Region};
use math::Player;
use rules::Cell;

/// A board, or a part of one, with its regions and its notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The stones.
    pub goban: Goban,
    /// The first and last row and column on show: top, left, bottom and right.
    pub frame: Rectangle,
    /// The points that are in play, and whether each is in the region that is looked at.
    pub in_play: Vec<(Cell, bool)>,
    /// Words on empty points.
    pub notes: Vec<(Cell, String)>,
    /// A line of play, to be numbered.
    pub line: Vec<(Player, Cell)>,
    /// Where the other player would start.
    pub other_start: Option<(Player, Cell)>,
    /// The last move.
    pub last: Option<Cell>,
}

impl Picture {
    /// All of `goban`, with its marked points as the ones in play.
    pub fn of(goban: Goban) -> Self {
        let ((rows, columns), marked) =
            (goban.size(), goban.cells().filter(|&it| goban.is_marked(it)));
        let in_play = marked.map(|it| (it, true)).collect();
        let (notes, line, other_start, last) = Default::default();
        Self {
            frame: Rectangle { top: 0, left: 0, bottom: rows - 1, right: columns - 1 },
            goban,
            in_play,
            notes,
            line,
            other_start,
            last,
        }
    }

    /// A region by itself.
    pub fn of_region(region: &Region) -> Self {
        let mut goban = Goban::new(region.grid().rows(), region.grid().columns());
        goban
            .cells()
            .for_each(|cell| goban.put(cell, region.stone(cell).or(region.safe_stone(cell))));
        region.with_safe_chains().in_play().for_each(|cell| goban.mark(cell, true));
        Self::of(goban)
    }

    /// The board of `endgame`, when its region with the index `chosen` is looked at.
    pub fn of_endgame(endgame: &Endgame, chosen: usize) -> Self {
        let mut picture =
            Self { in_play: Vec::new(), last: endgame.last, ..Self::of(endgame.now.clone()) };
        for (index, EndgameRegion { name, marked, region, .. }) in
            endgame.regions.iter().enumerate()
        {
            let cells =
                Vec::from_iter(region.with_safe_chains().in_play().map(|it| marked.on_board(it)));
            let first_empty = cells.iter().find(|&&it| endgame.now.stone(it).is_none());
            let is_named = endgame.regions.len() > 1 && index != chosen;
            picture.notes.extend(first_empty.filter(|_| is_named).map(|&it| (it, name.clone())));
            picture.in_play.extend(cells.into_iter().map(|it| (it, index == chosen)));
        }
        picture
    }
}
