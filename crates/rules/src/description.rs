//! A ruleset's spelling and picture, as data.

use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::phrase::Phrase;
use alloc::string::String;
use math::{Limit, Player};

/// How the cells of a position are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// In rows and columns.
    Grid,
    /// In one row.
    Strip,
    /// As vertices, joined by edges.
    Graph,
    /// As edges, which stand on the ground and on one another.
    Drawing,
}

impl Layout {
    /// Its name, which is also the middle of CGSuite's prefix: `game.grid.`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Strip => "strip",
            Self::Graph => "graph",
            Self::Drawing => "drawing",
        }
    }

    /// The limit that a position with too many cells is past.
    pub fn size_limit(self) -> Limit {
        match self {
            Self::Grid | Self::Strip => Limit::Grid,
            Self::Graph => Limit::Vertices,
            Self::Drawing => Limit::Edges,
        }
    }
}

/// What is on the board before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Empty,
    /// Stones of both colours in turn, with Left's at the top left.
    Chequered,
}

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    Empty,
    /// The cell is out of play.
    Blocked,
    /// A round piece.
    Stone(Player),
    /// A crowned piece.
    Queen(Player),
    /// A piece that faces the way that it moves: Left's to the right.
    Walker(Player),
    /// A standing tile, which is one player's or is shared.
    Tile(Option<Player>),
    /// The cell is kept for one player.
    Tint(Player),
    /// An edge of a drawing, which is one player's or is shared.
    Edge(Option<Player>),
}

impl Appearance {
    /// The one player whose it is.
    pub const fn owner(self) -> Option<Player> {
        match self {
            Self::Empty | Self::Blocked => None,
            Self::Stone(owner) | Self::Queen(owner) | Self::Walker(owner) | Self::Tint(owner) => {
                Some(owner)
            }
            Self::Tile(owner) | Self::Edge(owner) => owner,
        }
    }
}

/// Something that a cell may hold.
#[derive(Debug)]
pub struct CellKind {
    /// The ASCII character that it is written as.
    pub symbol: u8,
    /// The other characters that are read as it.
    pub aliases: &'static str,
    pub appearance: Appearance,
    /// Its name on a button.
    pub name: Phrase,
    /// Completes "Write x for …".
    pub meaning: &'static str,
}

impl CellKind {
    /// `spellings` start with the symbol, and go on with its aliases.
    pub const fn new(
        spellings: &'static str,
        appearance: Appearance,
        name: &'static str,
        meaning: &'static str,
    ) -> Self {
        let (symbol, aliases) = spellings.split_at(1);
        Self {
            symbol: symbol.as_bytes()[0],
            aliases,
            appearance,
            name: Phrase::Fixed(name),
            meaning,
        }
    }

    /// Like [`new`](Self::new), for a piece that goes by its owner's name.
    pub const fn of_player(
        spellings: &'static str,
        appearance: Appearance,
        meaning: &'static str,
    ) -> Self {
        let owner = appearance.owner().expect("such a piece has an owner");
        Self { name: Phrase::NameOf(owner), ..Self::new(spellings, appearance, "", meaning) }
    }
}

/// What a cell may hold in a game of plain stones.
pub(crate) const STONES: &[CellKind] = &[
    CellKind::new(".·", Appearance::Empty, "Empty", "an empty cell"),
    CellKind::of_player("xXbB●", Appearance::Stone(Player::Left), "Left’s stone"),
    CellKind::of_player("oOwW○", Appearance::Stone(Player::Right), "Right’s"),
];

/// Which positions a census takes.
#[derive(Clone, Copy, Debug)]
pub struct CensusRange {
    /// Completes "Each …".
    pub members: &'static str,
    /// A number of cells whose census takes a moment.
    pub usual: usize,
    /// The most cells that a census may ask for.
    pub most: usize,
}

/// All that the notation, the editor and the figures know of a ruleset.
#[derive(Clone, Copy, Debug)]
pub struct Description<'a> {
    /// Its name in the notation.
    pub name: &'a str,
    /// Its name in a sentence.
    pub title: &'a str,
    /// How to move, in a sentence or two.
    pub rule: Phrase,
    pub layout: Layout,
    /// Whether CGSuite 2 has the game under the same name.
    pub is_in_cgsuite: bool,
    /// What a size alone, such as 4×5, is taken to mean, if there is a custom.
    pub opening: Option<Opening>,
    /// What a cell may hold. A new cell holds the first.
    pub cell_kinds: &'a [CellKind],
    /// The symbol that can stand for a cell outside an independent part, if one can.
    pub blank: Option<u8>,
    /// A text that shows how a position is written.
    pub sample: &'a str,
    /// Positions worth a look, each after its title. The ruleset opens on the first.
    pub examples: &'static [(Phrase, &'static str)],
    /// The sizes that are solved in a second or so. Completes "The winner is found for about …".
    pub reach: &'static str,
    pub census: CensusRange,
}

impl<'a> Description<'a> {
    /// What the symbols mean: “. for a free cell and # for a filled one”.
    pub fn legend(&self) -> String {
        let mut legend = String::new();
        // Nobody needs to write an edge that is gone.
        let kinds = &self.cell_kinds[usize::from(self.layout == Layout::Drawing)..];
        for (index, kind) in kinds.iter().enumerate() {
            if index > 0 {
                let is_last = index + 1 == kinds.len();
                legend += if is_last { " and " } else { ", " };
            }
            legend.push(kind.symbol.into());
            legend += " for ";
            legend += kind.meaning;
        }
        legend
    }

    /// What `typed` spells.
    pub fn cell_kind(&self, typed: char) -> Option<&'a CellKind> {
        let is_spelled =
            |kind: &&CellKind| typed == kind.symbol.into() || kind.aliases.contains(typed);
        self.cell_kinds.iter().find(is_spelled)
    }

    pub(crate) fn new_cell_symbol(&self) -> u8 {
        self.cell_kinds[0].symbol
    }

    /// What fills the cells that a shape, or a row that is too short, leaves over.
    pub fn padding_symbol(&self) -> u8 {
        self.blank.unwrap_or(self.new_cell_symbol())
    }

    /// What is drawn in `cell`. One that is off the grid is blocked.
    pub(crate) fn appearance(&self, grid: &Grid, cell: Cell) -> Appearance {
        let kind = grid.get(cell).and_then(|symbol| self.cell_kind(symbol.into()));
        kind.map_or(Appearance::Blocked, |kind| kind.appearance)
    }

    /// `grid`, with each piece that one player owns given to the other.
    pub(crate) fn with_colours_swapped(&self, grid: &Grid) -> Grid {
        let swapped = |cell| {
            let new_owner = self.appearance(grid, cell).owner()?.opponent();
            let mut kinds = self.cell_kinds.iter();
            let new_kind = kinds.find(|kind| kind.appearance.owner() == Some(new_owner))?;
            Some((cell, new_kind.symbol))
        };
        grid.with(grid.cells().filter_map(swapped))
    }
}
