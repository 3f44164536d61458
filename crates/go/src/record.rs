//! A board and the moves that were played on it.

use super::{Goban, IllegalMove};
use alloc::format;
use alloc::vec::Vec;
use math::{Error, Player};
use rules::Cell;

/// One change of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordEntry {
    /// A move, or with no cell a pass.
    Move(Player, Option<Cell>),
    /// A stone that is put down or taken off, as in setting up.
    Put(Option<Player>, Cell),
}

/// A game record, or a diagram with numbered stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The board before the first step, with its marks.
    pub start: Goban,
    /// The steps.
    pub steps: Vec<RecordEntry>,
    /// How many moves lead to the position that it is about.
    pub shown: usize,
    /// Whose turn it is before the first move.
    pub starter: Player,
}

/// An illegal move, with its index among the steps and its number among the moves.
struct Fault {
    step: usize,
    number: usize,
    player: Player,
    cell: Cell,
    cause: IllegalMove,
}

impl Record {
    /// A record that is about its last position.
    pub fn new(start: Goban, steps: Vec<RecordEntry>) -> Self {
        let record = Self { start, steps, shown: 0, starter: Player::Left };
        Self { shown: record.moves(), ..record }
    }

    /// How many moves it has, passes included.
    pub fn moves(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, RecordEntry::Move(..))).count()
    }

    /// Whose turn it is after `moves` moves.
    pub fn turn(&self, moves: usize) -> Player {
        let mover = |step: &RecordEntry| {
            if let RecordEntry::Move(player, _) = step { Some(*player) } else { None }
        };
        let movers = Vec::from_iter(self.steps.iter().filter_map(mover));
        movers.get(moves).copied().or(movers.last().map(|it| it.opponent())).unwrap_or(self.starter)
    }

    /// The board after `moves` moves, and whatever is set up before the next.
    pub fn after(&self, moves: usize) -> Result<Goban, Error> {
        self.replay(moves).map_err(|Fault { number, player, cell, cause, .. }| {
            let (name, colour) = (self.start.name(cell), player.pick("Black", "White"));
            Error::domain(format!("Move {number}, {colour} at {name}, is illegal: {cause}."))
        })
    }

    /// Ends it before a ko is taken straight back, if that comes after the position it is about.
    pub fn end_before_retake(&mut self) {
        if let Err(Fault { step, number, cause: IllegalMove::Retake, .. }) =
            self.replay(self.moves())
            && number > self.shown
        {
            self.steps.truncate(step);
        }
    }

    fn replay(&self, moves: usize) -> Result<Goban, Fault> {
        let (mut goban, mut made, mut last) = (self.start.clone(), 0, None);
        for (index, &step) in self.steps.iter().enumerate() {
            let before = last.take();
            match step {
                RecordEntry::Put(stone, cell) => goban.put(cell, stone),
                RecordEntry::Move(..) if made == moves => break,
                RecordEntry::Move(_, None) => made += 1,
                RecordEntry::Move(player, Some(cell)) => {
                    made += 1;
                    let taken =
                        goban.play(player, cell).and_then(|taken| match (before, &taken[..]) {
                            (Some(capture), &[stone]) if capture == (stone, cell) => {
                                Err(IllegalMove::Retake)
                            }
                            _ => Ok(taken),
                        });
                    let fault = |cause| Fault { step: index, number: made, player, cell, cause };
                    if let [stone] = taken.map_err(fault)?[..] {
                        last = Some((cell, stone));
                    }
                }
            }
        }
        Ok(goban)
    }
}
