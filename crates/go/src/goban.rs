//! A whole board: its stones, and the points that are marked as in play.

use super::region::flood;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Write};
use core::str::FromStr;
use math::{Error, Player};
use rules::{Cell, Grid};

/// Why a move cannot be made. Its `Display` completes "The move is illegal: …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// There is a stone on the point.
    Occupied,
    /// The stone would have no liberty.
    Suicide,
    /// It takes a ko straight back.
    Retake,
    /// The point is off the board, or not in play.
    Outside,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Occupied => "there is a stone there already",
            Self::Suicide => "the stone would have no liberty",
            Self::Retake => "it takes the ko straight back",
            Self::Outside => "the point is not in play",
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Point {
    stone: Option<Player>,
    is_marked: bool,
}

/// The letters of a board's text. A run of empty, unmarked points is its length.
const LETTERS: [(char, Point); 5] = [
    ('x', Point { stone: Some(Player::Left), is_marked: false }),
    ('o', Point { stone: Some(Player::Right), is_marked: false }),
    ('X', Point { stone: Some(Player::Left), is_marked: true }),
    ('O', Point { stone: Some(Player::Right), is_marked: true }),
    ('P', Point { stone: None, is_marked: true }),
];

/// A Go board. Black is Left. As text, `-` parts its rows: `2xPPo3-9-…`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goban {
    columns: usize,
    points: Vec<Point>,
}

impl Goban {
    /// The side of a full board.
    pub const FULL_SIDE: usize = 19;
    /// A diagram may be as wide as that, and still go on at both its sides.
    const MAX_SIDE: usize = Self::FULL_SIDE + 2;

    /// An empty board. Each side is brought within the limits.
    pub fn new(rows: usize, columns: usize) -> Self {
        let [rows, columns] = [rows, columns].map(|side| side.clamp(1, Self::MAX_SIDE));
        Self { columns, points: vec![Point::default(); rows * columns] }
    }

    /// Its rows and its columns.
    pub fn size(&self) -> (usize, usize) {
        (self.points.len() / self.columns, self.columns)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.points.len()).map(move |index| (index / columns, index % columns))
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, (row, column): Cell) -> bool {
        row < self.size().0 && column < self.columns
    }

    fn point(&self, cell: Cell) -> Point {
        if self.contains(cell) {
            self.points[cell.0 * self.columns + cell.1]
        } else {
            Point::default()
        }
    }

    fn change(&mut self, cell: Cell, edit: impl FnOnce(&mut Point)) {
        if self.contains(cell) {
            edit(&mut self.points[cell.0 * self.columns + cell.1]);
        }
    }

    /// Whose stone is on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Player> {
        self.point(cell).stone
    }

    /// Whether `cell` is marked as in play.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.point(cell).is_marked
    }

    /// Puts a stone on `cell`, or clears it, and captures nothing.
    pub fn put(&mut self, cell: Cell, stone: Option<Player>) {
        self.change(cell, |point| point.stone = stone);
    }

    /// Marks `cell` as in play, or as not.
    pub fn mark(&mut self, cell: Cell, is_marked: bool) {
        self.change(cell, |point| point.is_marked = is_marked);
    }

    /// The name of `cell` as Go players give it, such as `E19`.
    pub fn name(&self, (row, column): Cell) -> String {
        format!("{}{}", Self::column_name(column), self.size().0.saturating_sub(row))
    }

    /// The letter of a column. There is no I.
    pub fn column_name(column: usize) -> char {
        char::from(b'A' + (column + usize::from(column >= 8)).min(25) as u8)
    }

    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Grid::neighbours(cell).into_iter().filter(|&beside| self.contains(beside))
    }

    /// The stones that are joined to the one on `cell`, or the empty points that are to it.
    pub(super) fn chain(&self, cell: Cell) -> Vec<Cell> {
        flood(cell, |other| self.contains(other) && self.stone(other) == self.stone(cell))
    }

    pub(super) fn liberties(&self, chain: &[Cell]) -> Vec<Cell> {
        let beside = chain.iter().flat_map(|&cell| self.neighbours(cell));
        let mut liberties = Vec::from_iter(beside.filter(|&cell| self.stone(cell).is_none()));
        liberties.sort_unstable();
        liberties.dedup();
        liberties
    }

    /// The chain on `cell`, if it has no liberty.
    fn captive(&self, cell: Cell) -> Vec<Cell> {
        let chain = self.stone(cell).map(|_| self.chain(cell));
        chain.filter(|chain| self.liberties(chain).is_empty()).unwrap_or_default()
    }

    /// Makes `player`'s move on `cell`, and gives the stones that it captures.
    pub fn play(&mut self, player: Player, cell: Cell) -> Result<Vec<Cell>, IllegalMove> {
        if !self.contains(cell) {
            return Err(IllegalMove::Outside);
        } else if self.stone(cell).is_some() {
            return Err(IllegalMove::Occupied);
        }
        self.put(cell, Some(player));
        let mut taken = Vec::new();
        for beside in Grid::neighbours(cell) {
            if self.stone(beside) == Some(player.opponent()) {
                let chain = self.captive(beside);
                chain.iter().for_each(|&it| self.put(it, None));
                taken.extend(chain);
            }
        }
        if self.captive(cell).is_empty() {
            return Ok(taken);
        }
        self.put(cell, None);
        Err(IllegalMove::Suicide)
    }

    /// Refuses a board on which a marked chain has no liberty, as no game could lead to.
    pub fn check(&self) -> Result<(), Error> {
        match self.cells().find(|&cell| self.is_marked(cell) && !self.captive(cell).is_empty()) {
            Some(cell) => Err(Error::domain(format!(
                "The chain at {} has no liberty. Take it off, or give it one.",
                self.name(cell)
            ))),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Goban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.points.chunks(self.columns).enumerate() {
            f.write_str(if index > 0 { "-" } else { "" })?;
            for run in row.chunk_by(|a, b| a == b && *a == Point::default()) {
                match LETTERS.iter().find(|letter| letter.1 == run[0]) {
                    Some(letter) => f.write_char(letter.0)?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Goban {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let row = |text: &str| {
            let mut points = Vec::new();
            for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
                let length = str::from_utf8(run).ok().and_then(|it| it.parse::<u8>().ok());
                let letter = LETTERS.iter().find(|letter| letter.0 == char::from(run[0]));
                let (point, count) =
                    letter.map(|it| (it.1, 1)).or(length.map(|it| (Point::default(), it)))?;
                points.extend((0..count).map(|_| point).take(Self::MAX_SIDE + 1));
            }
            (1..=Self::MAX_SIDE).contains(&points.len()).then_some(points)
        };
        let rows: Option<Vec<_>> = text.split('-').take(Self::MAX_SIDE + 1).map(row).collect();
        let is_board = |rows: &Vec<Vec<_>>| {
            rows.len() <= Self::MAX_SIDE && rows.iter().all(|it| it.len() == rows[0].len())
        };
        let rows = rows
            .filter(is_board)
            .ok_or_else(|| Error::domain("This is not the text of a Go board."))?;
        Ok(Self { columns: rows[0].len(), points: rows.concat() })
    }
}
