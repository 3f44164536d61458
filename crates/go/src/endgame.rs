//! A marked board, with the moves that have been tried on it.

use super::{Goban, IllegalMove, MarkedRegion, RecordEntry, Region};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use math::Error;
use math::Player;
use rules::{Cell, column_name};

/// One region of a [`Endgame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndgameRegion {
    /// Its letter.
    pub name: String,
    /// Where it lies, and what it was before any move was tried.
    pub marked: MarkedRegion,
    /// What it is now.
    pub region: Region,
    /// The prisoners that Black has taken in it since, less White's.
    pub prisoners: i64,
}

impl EndgameRegion {
    /// The fight as a position of the notation.
    pub fn term(&self) -> String {
        match self.prisoners {
            0 => self.region.term(),
            count => format!("({}{count:+})", self.region.term()),
        }
    }
}

/// What is safe is settled before the first move is tried, so that the moves do not change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endgame {
    /// The board before those moves.
    pub before: Goban,
    /// The board after them.
    pub now: Goban,
    /// Its regions, in reading order.
    pub regions: Vec<EndgameRegion>,
    /// The last move, unless that was a pass.
    pub last: Option<Cell>,
    /// The one stone that it captured, if it captured one.
    pub taken: Option<Cell>,
}

impl Endgame {
    /// `goban` after the moves in `tried`.
    pub fn new(goban: Goban, tried: &[RecordEntry]) -> Result<Self, Error> {
        goban.check().map_err(|error| Error::domain(error.to_string()))?;
        let fight = |(index, marked): (usize, MarkedRegion)| EndgameRegion {
            name: column_name(index).to_ascii_uppercase(),
            region: marked.region.clone(),
            prisoners: 0,
            marked,
        };
        let regions = goban.regions().into_iter().enumerate().map(fight).collect();
        let mut table =
            Self { now: goban.clone(), before: goban, regions, last: None, taken: None };
        for step in tried {
            (table.last, table.taken) = (None, None);
            if let &RecordEntry::Move(player, Some(cell)) = step {
                table.play(player, cell)?;
            }
        }
        Ok(table)
    }

    /// The index of the region in which `cell` is in play.
    pub fn region_at(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|fight| fight.marked.within(cell).is_some())
    }

    /// Makes a move in a region.
    pub fn play(&mut self, player: Player, cell: Cell) -> Result<(), Error> {
        let name = self.now.name(cell);
        let refusal = |cause| {
            Error::domain(format!("{} cannot play {name}: {cause}.", player.pick("Black", "White")))
        };
        let outside = if self.now.stone(cell).is_some() {
            IllegalMove::Occupied
        } else {
            IllegalMove::Outside
        };
        let mut found =
            self.regions.iter_mut().filter_map(|it| Some((it.marked.within(cell)?, it)));
        let (own, fight) = found.next().ok_or_else(|| refusal(outside))?;
        let (region, taken) = fight.region.play(player, own).map_err(refusal)?;
        (fight.region, fight.prisoners) =
            (region, fight.prisoners + player.pick(1, -1) * taken.len() as i64);
        let taken = Vec::from_iter(taken.into_iter().map(|it| fight.marked.on_board(it)));
        taken.iter().for_each(|&it| self.now.put(it, None));
        self.now.put(cell, Some(player));
        (self.last, self.taken) = (Some(cell), taken.first().copied().filter(|_| taken.len() == 1));
        Ok(())
    }

    /// All the regions as one sum.
    pub fn sum(&self) -> String {
        Vec::from_iter(self.regions.iter().map(EndgameRegion::term)).join(" + ")
    }
}
