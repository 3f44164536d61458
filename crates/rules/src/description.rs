//! A ruleset's spelling and picture, as data.

use alloc::format;
use alloc::string::String;
use math::Player;

/// How the cells of a position are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// In rows and columns.
    Grid,
    /// In one row.
    Strip,
    /// As vertices, joined by edges.
    Graph,
}

impl Layout {
    /// Its name, which is also the middle of CGSuite's prefix: `game.grid.`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Strip => "strip",
            Self::Graph => "graph",
        }
    }
}

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Nothing.
    Empty,
    /// It is out of play.
    Blocked,
    /// A round piece.
    Stone(Player),
    /// A crowned piece.
    Queen(Player),
    /// A piece that faces the way that it moves: Left's to the right.
    Walker(Player),
    /// A standing tile, which is one player's or both's.
    Tile(Option<Player>),
    /// It is kept for one player.
    Tint(Player),
}

impl Look {
    /// The one player whose it is.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Empty | Self::Blocked => None,
            Self::Stone(it) | Self::Queen(it) | Self::Walker(it) | Self::Tint(it) => Some(it),
            Self::Tile(owner) => owner,
        }
    }
}

/// Something that a cell may hold.
#[derive(Debug)]
pub struct Content {
    /// The ASCII character that it is written as.
    pub symbol: u8,
    /// The other characters that are read as it.
    pub aliases: &'static str,
    /// How it is drawn.
    pub look: Look,
    /// Its name on a button.
    pub name: &'static str,
    /// Completes "Write x for …".
    pub meaning: &'static str,
}

impl Content {
    /// `spellings` start with the symbol, and go on with its aliases.
    pub const fn new(
        spellings: &'static str,
        look: Look,
        name: &'static str,
        meaning: &'static str,
    ) -> Self {
        let (symbol, aliases) = spellings.split_at(1);
        Self { symbol: symbol.as_bytes()[0], aliases, look, name, meaning }
    }
}

/// Which positions a census takes.
#[derive(Debug)]
pub struct CensusRange {
    /// Completes "Each …".
    pub members: &'static str,
    /// A number of cells that takes a moment.
    pub usual: usize,
    /// The most cells.
    pub most: usize,
}

/// All that the notation, the editor and the figures know of a ruleset.
#[derive(Debug)]
pub struct Description {
    /// Its name in the notation.
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// How to move.
    pub rule: &'static str,
    /// How its cells are arranged.
    pub layout: Layout,
    /// What a cell may hold. A new cell holds the first.
    pub contents: &'static [Content],
    /// The symbol that can stand for a cell outside an independent part, if one can.
    pub blank: Option<u8>,
    /// A text that shows how a position is written.
    pub sample: &'static str,
    /// Positions worth a look, each after its title. The ruleset opens on the first.
    pub examples: &'static [(&'static str, &'static str)],
    /// The size that is solved in a second, from the benchmark. Completes "About … take a second".
    pub reach: &'static str,
    /// Which positions a census takes.
    pub census: CensusRange,
}

impl Description {
    /// What the symbols mean: “. for a free cell and # for a filled one”.
    pub fn legend(&self) -> String {
        let entry = |(left, content): (usize, &Content)| {
            let joint = ["", " and ", ", "][left.min(2)];
            format!("{} for {}{joint}", char::from(content.symbol), content.meaning)
        };
        (0..self.contents.len()).rev().zip(self.contents).map(entry).collect()
    }

    /// What `typed` spells.
    pub fn content(&self, typed: char) -> Option<&Content> {
        self.contents.iter().find(|it| typed == it.symbol.into() || it.aliases.contains(typed))
    }
}
