//! The points that are in play, and what surrounds them.

use crate::board::{CellSet, IllegalMove, Scoring, SquareGrid, Stones};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;
use math::limit::GO_SIDE;
use math::{Player, Sides};
use rules::{
    Appearance, Cell, CellKind, CensusRange, Description, Grid, GridError, GridErrorKind, Layout,
    Phrase,
};
use serde::{Deserialize, Serialize};

/// What a cell of a region holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Point {
    Empty,
    Stone(Player),
    SafeStone(Player),
    /// An empty point out of play. The rules treat it as a safe stone.
    Territory(Player),
    /// No point at all. Like the edge, it gives neither a liberty nor safety.
    Gap,
}

impl Point {
    fn symbol(self) -> u8 {
        match self {
            Self::Empty => b'.',
            Self::Stone(owner) => owner.pick(b'X', b'O'),
            Self::SafeStone(owner) => owner.pick(b'x', b'o'),
            Self::Territory(owner) => owner.pick(b'b', b'w'),
            Self::Gap => b'_',
        }
    }

    fn of_symbol(symbol: u8) -> Option<Self> {
        Some(match symbol {
            b'.' => Self::Empty,
            b'X' => Self::Stone(Player::Left),
            b'O' => Self::Stone(Player::Right),
            b'x' => Self::SafeStone(Player::Left),
            b'o' => Self::SafeStone(Player::Right),
            b'b' => Self::Territory(Player::Left),
            b'w' => Self::Territory(Player::Right),
            b'_' => Self::Gap,
            _ => return None,
        })
    }

    fn negated(self) -> Self {
        match self {
            Self::Empty | Self::Gap => self,
            Self::Stone(owner) => Self::Stone(owner.opponent()),
            Self::SafeStone(owner) => Self::SafeStone(owner.opponent()),
            Self::Territory(owner) => Self::Territory(owner.opponent()),
        }
    }
}

/// A part of a goban, whose border is the edge. Its `Display` is its rows, as in `Go("…")`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Region {
    grid: Grid,
    scoring: Scoring,
}

/// Why a text is not the rows of a region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RegionError {
    Grid(GridError),
    /// The chain on `cell` has no liberty. The `span` is that of all the rows.
    ChainWithoutLiberty {
        cell: Cell,
        span: Range<usize>,
    },
}

impl Region {
    /// What the notation calls a region that is counted the Japanese way.
    pub const JAPANESE_NAME: &str = "JapaneseGo";

    pub const DESCRIPTION: Description<'static> = Description {
        name: "Go",
        title: "Go",
        rule: Phrase::Fixed("Put a stone on an empty point in play, and capture as in Go."),
        layout: Layout::Grid,
        is_in_cgsuite: false,
        opening: None,
        cell_kinds: &[
            CellKind::new(".·,+", Appearance::Empty, "Empty", "an empty point in play"),
            CellKind::new("X", Appearance::Stone(Player::Left), "Black", "a Black stone in play"),
            CellKind::new("O", Appearance::Stone(Player::Right), "White", "a White one"),
            CellKind::new("x", Appearance::Stone(Player::Left), "Safe Black", "a safe Black stone"),
            CellKind::new("o", Appearance::Stone(Player::Right), "Safe White", "a safe White one"),
            CellKind::new("b", Appearance::Blocked, "Black’s", "Black’s territory out of play"),
            CellKind::new("w", Appearance::Blocked, "White’s", "White’s"),
            CellKind::new("_", Appearance::Blocked, "Gap", "no point at all"),
        ],
        blank: Some(b'.'),
        reach: "14 points",
        census: CensusRange { members: "region", usual: 0, most: 0 },
        sample: "xxxooo|x....o",
        examples: &[],
    };

    pub(super) fn from_fn(rows: usize, columns: usize, point: impl Fn(Cell) -> Point) -> Self {
        let grid = Grid::from_fn(rows, columns, |cell| point(cell).symbol());
        Self { grid, scoring: Scoring::Area }
    }

    /// Reads the rows in `text`, which starts at the byte `offset` of the whole input. It counts area.
    pub fn read_at(text: &str, offset: usize) -> Result<Self, RegionError> {
        let grid = Grid::read(text, offset, &Self::DESCRIPTION).map_err(RegionError::Grid)?;
        let span = offset..offset + text.len();
        if grid.rows().max(grid.columns()) > GO_SIDE {
            return Err(RegionError::Grid(GridError { span, kind: GridErrorKind::TooLarge }));
        }
        let region = Self { grid, scoring: Scoring::Area };
        if let Some(cell) = region.stones().all_without_liberty().cells().next() {
            return Err(RegionError::ChainWithoutLiberty { cell, span });
        }
        Ok(region)
    }

    /// The region as a position of the notation.
    pub fn term(&self) -> String {
        format!("{}(\"{self}\")", self.name())
    }

    /// What stands before its rows in the notation.
    pub fn name(&self) -> &'static str {
        match self.scoring {
            Scoring::Japanese => Self::JAPANESE_NAME,
            Scoring::Area => Self::DESCRIPTION.name,
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// With the figures that `scoring` gives. Where the two cannot differ, it goes on counting area.
    pub fn counted_by(self, scoring: Scoring) -> Self {
        let scoring = if self.has_room_for_eye_in_seki() { scoring } else { Scoring::Area };
        Self { scoring, ..self }
    }

    /// A shared liberty touches no safe stone. Nor does an eye, and the stones round that are not safe.
    fn has_room_for_eye_in_seki(&self) -> bool {
        let Stones { open, anchors, .. } = self.with_safe_chains().stones();
        let inner = open & !(anchors.left | anchors.right);
        inner.cells().map(CellSet::of).any(|eye| {
            let is_clear_of = |owner: Player| !eye.around().meets(anchors[owner]);
            Player::BOTH.into_iter().any(is_clear_of) && inner.meets(!(eye | eye.around()))
        })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    fn point(&self, cell: Cell) -> Option<Point> {
        Point::of_symbol(self.grid.get(cell)?)
    }

    pub(crate) fn is_in_play(&self, cell: Cell) -> bool {
        matches!(self.point(cell), Some(Point::Empty | Point::Stone(_)))
    }

    /// The cells that are in play, in reading order.
    pub fn in_play(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_in_play(cell))
    }

    /// Whose stone in play is on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Player> {
        let Point::Stone(owner) = self.point(cell)? else { return None };
        Some(owner)
    }

    /// Whose safe stone is on `cell`.
    pub fn safe_stone(&self, cell: Cell) -> Option<Player> {
        let Point::SafeStone(owner) = self.point(cell)? else { return None };
        Some(owner)
    }

    /// The region as the rules see it.
    pub(crate) fn stones(&self) -> Stones<CellSet> {
        let mut open = CellSet::EMPTY;
        let mut placed = Sides::<CellSet>::default();
        let mut safe = Sides::<CellSet>::default();
        for cell in self.grid.cells() {
            match self.point(cell) {
                Some(Point::Empty) => open.put(cell, true),
                Some(Point::Stone(owner)) => {
                    open.put(cell, true);
                    placed[owner].put(cell, true);
                }
                Some(Point::SafeStone(owner) | Point::Territory(owner)) => {
                    safe[owner].put(cell, true);
                }
                Some(Point::Gap) | None => {}
            }
        }
        Stones { open, placed, anchors: Sides::new(|owner| safe[owner].around() & open) }
    }

    fn fill(&mut self, cells: CellSet, point: Point) {
        self.grid = self.grid.with(cells.cells().map(|cell| (cell, point.symbol())));
    }

    pub(crate) fn with_safe_stones(&self, cells: CellSet, owner: Player) -> Self {
        let mut region = self.clone();
        region.fill(cells, Point::SafeStone(owner));
        region
    }

    /// With every chain that is joined to a safe stone written as safe.
    pub fn with_safe_chains(&self) -> Self {
        let stones = self.stones();
        let mut region = self.clone();
        for owner in Player::BOTH {
            for chain in stones.placed[owner].groups() {
                if !(chain & stones.anchors[owner]).is_empty() {
                    region.fill(chain, Point::SafeStone(owner));
                }
            }
        }
        region
    }

    /// With the colours swapped.
    pub fn negated(&self) -> Self {
        let swapped = |cell| Some((cell, self.point(cell)?.negated().symbol()));
        Self { grid: self.grid.with(self.grid.cells().filter_map(swapped)), scoring: self.scoring }
    }

    /// The region after `player`'s move on `cell`, and the stones that the move captures.
    pub fn play(&self, player: Player, cell: Cell) -> Result<(Self, Vec<Cell>), IllegalMove> {
        match self.point(cell) {
            Some(Point::Empty) => {}
            Some(Point::Stone(_) | Point::SafeStone(_)) => return Err(IllegalMove::Occupied),
            Some(Point::Territory(_) | Point::Gap) | None => return Err(IllegalMove::Outside),
        }
        let played = CellSet::of(cell);
        let captured =
            self.stones().play(&SquareGrid, player, played).ok_or(IllegalMove::Suicide)?;
        let mut after = self.clone();
        after.fill(played, Point::Stone(player));
        after.fill(captured, Point::Empty);
        Ok((after, captured.cells().collect()))
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(formatter)
    }
}
