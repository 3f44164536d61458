//! A game record: a tree of moves, with comments.
//!
//! The main line follows the first child of each node. Only it is ever checked against the rules.

use super::errors::{IllegalMove, PlayError};
use super::goban::Goban;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use math::Player;
use rules::Cell;

/// One change of a goban.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordEntry {
    /// A move, or with no cell a pass.
    Move(Player, Option<Cell>),
    /// A stone that is put down or taken off, as in setting up.
    Put(Option<Player>, Cell),
}

impl RecordEntry {
    /// Who moves, if this is a move or a pass.
    pub fn mover(self) -> Option<Player> {
        match self {
            Self::Move(player, _) => Some(player),
            Self::Put(..) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordNode {
    pub entries: Vec<RecordEntry>,
    pub comment: Option<String>,
    /// The indices in [`Record::nodes`] of what may follow. Each but the first starts a variation.
    pub children: Vec<usize>,
}

/// A game, a problem, or a diagram with numbered stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The goban before the root, with its marks.
    pub(crate) goban: Goban,
    /// The root is first, and a child comes after its parent.
    nodes: Vec<RecordNode>,
    /// How many entries the main line has, if it is cut short.
    main_line_limit: Option<usize>,
    /// How many moves lead to the position that the record is about.
    pub shown: usize,
    /// Whose turn it is, if there is no move to tell.
    pub(crate) starter: Player,
}

/// The first illegal move of the main line.
struct Fault {
    #[cfg_attr(not(feature = "files"), expect(dead_code))]
    entry_index: usize,
    move_number: usize,
    player: Player,
    cell: Cell,
    cause: IllegalMove,
}

/// A move that captured exactly one stone, and so may have taken a ko.
#[derive(Clone, Copy, PartialEq)]
struct SingleCapture {
    played: Cell,
    captured: Cell,
}

impl Record {
    /// A record with no variations, which is about its last position.
    pub fn new(goban: Goban, entries: Vec<RecordEntry>) -> Self {
        Self::of_tree(goban, vec![RecordNode { entries, ..RecordNode::default() }])
    }

    pub(crate) fn of_tree(goban: Goban, nodes: Vec<RecordNode>) -> Self {
        let record = Self { goban, nodes, main_line_limit: None, shown: 0, starter: Player::Left };
        Self { shown: record.moves(), ..record }
    }

    /// The whole tree. The root is first.
    pub fn nodes(&self) -> &[RecordNode] {
        &self.nodes
    }

    fn main_entries(&self) -> impl Iterator<Item = RecordEntry> {
        let first_child = |node: &&RecordNode| Some(&self.nodes[*node.children.first()?]);
        core::iter::successors(self.nodes.first(), first_child)
            .flat_map(|node| node.entries.iter().copied())
            .take(self.main_line_limit.unwrap_or(usize::MAX))
    }

    /// The goban as it is set up before the first move.
    pub fn start(&self) -> Goban {
        let mut goban = self.goban.clone();
        for entry in self.main_entries() {
            let RecordEntry::Put(stone, cell) = entry else { break };
            goban.put(cell, stone);
        }
        goban
    }

    /// The main line from the first move on, which leads on from [`Record::start`].
    pub fn main_line(&self) -> Vec<RecordEntry> {
        self.main_entries().skip_while(|entry| entry.mover().is_none()).collect()
    }

    /// How many moves the main line has, passes included.
    pub fn moves(&self) -> usize {
        self.main_entries().filter_map(RecordEntry::mover).count()
    }

    /// Whose turn it is after `moves` moves.
    pub fn turn(&self, moves: usize) -> Player {
        let mut turn = self.starter;
        for (moves_before, mover) in self.main_entries().filter_map(RecordEntry::mover).enumerate()
        {
            if moves_before == moves {
                return mover;
            }
            turn = mover.opponent();
        }
        turn
    }

    /// The goban after `moves` moves, and whatever is set up before the next.
    pub fn after(&self, moves: usize) -> Result<Goban, PlayError> {
        self.replay(moves).map_err(|fault| PlayError::RecordedMove {
            number: fault.move_number,
            player: fault.player,
            point: self.goban.name(fault.cell),
            cause: fault.cause,
        })
    }

    /// Ends the main line before a ko is taken straight back, if that comes after the position that
    /// the record is about. The tree stays whole.
    #[cfg(feature = "files")]
    pub(crate) fn end_before_retake(&mut self) {
        if let Err(fault) = self.replay(self.moves())
            && fault.cause == IllegalMove::Retake
            && fault.move_number > self.shown
        {
            self.main_line_limit = Some(fault.entry_index);
        }
    }

    fn replay(&self, moves: usize) -> Result<Goban, Fault> {
        let mut goban = self.goban.clone();
        let mut move_number = 0;
        let mut last_capture = None;
        for (entry_index, entry) in self.main_entries().enumerate() {
            let capture_before = last_capture.take();
            match entry {
                RecordEntry::Put(stone, cell) => goban.put(cell, stone),
                RecordEntry::Move(..) if move_number == moves => break,
                RecordEntry::Move(_, None) => move_number += 1,
                RecordEntry::Move(player, Some(cell)) => {
                    move_number += 1;
                    last_capture = play_with_ko_rule(&mut goban, player, cell, capture_before)
                        .map_err(|cause| Fault { entry_index, move_number, player, cell, cause })?;
                }
            }
        }
        Ok(goban)
    }
}

fn play_with_ko_rule(
    goban: &mut Goban,
    player: Player,
    played: Cell,
    capture_before: Option<SingleCapture>,
) -> Result<Option<SingleCapture>, IllegalMove> {
    let [captured] = goban.play(player, played)?[..] else { return Ok(None) };
    if capture_before == Some(SingleCapture { played: captured, captured: played }) {
        return Err(IllegalMove::Retake);
    }
    Ok(Some(SingleCapture { played, captured }))
}
