//! A board as a few machine words, for searches that go through millions of them.
//!
//! A [`Packing`] lists all the fights that some board can come to, the hottest first, and names each
//! by its *place* in that list. Each has a field of bits, in the same order, that counts its copies
//! and is wide enough never to overflow. Scores are whole numbers of the packing's *unit*.

use super::fights::FightId;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use math::{Map, Number, Player, Sides};

const WORDS: usize = 4;
pub(super) const WORD_BITS: usize = u64::BITS as usize;
pub(super) const BOARD_BITS: usize = WORDS * WORD_BITS;
/// Means and temperatures are counted in 2^−`FINE_BITS` of a unit.
pub(super) const FINE_BITS: u32 = 16;

/// Where the count of one fight lies. It is within one word.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    pub(super) word: usize,
    pub(super) mask: u64,
}

impl Field {
    /// The word that counts one copy.
    #[inline]
    fn one(self) -> u64 {
        self.mask & self.mask.wrapping_neg()
    }

    fn capacity(self) -> u64 {
        self.mask / self.one()
    }
}

/// How many copies of each fight there are. The lowest bit belongs to no fight.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Counts([u64; WORDS]);

impl Counts {
    /// A key for the board with `player` to move, who is told by the lowest bit.
    #[inline]
    pub(super) fn with_mover(mut self, player: Player) -> Self {
        self.0[0] |= player.pick(0, 1);
        self
    }

    /// Sets every bit of `field`, so that this meets any board that has that fight.
    pub(super) fn fill(&mut self, field: Field) {
        self.0[field.word] |= field.mask;
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        let shared =
            self.0.iter().zip(&other.0).fold(0, |shared, (ours, theirs)| shared | ours & theirs);
        shared != 0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct PackedBoard {
    pub(super) counts: Counts,
    /// The sum of its fights' means.
    pub(super) mean: i64,
}

impl PackedBoard {
    #[inline]
    fn has(&self, fight: &PackedFight) -> bool {
        self.counts.0[fight.field.word] & fight.field.mask != 0
    }

    #[inline]
    fn put(&mut self, fight: &PackedFight) {
        self.counts.0[fight.field.word] += fight.field.one();
        self.mean += fight.mean;
    }

    #[inline]
    fn take(&mut self, fight: &PackedFight) {
        self.counts.0[fight.field.word] -= fight.field.one();
        self.mean -= fight.mean;
    }
}

#[derive(Clone)]
pub(super) struct PackedMove {
    /// The place of the fight that it leaves, unless it leaves a number.
    pub(super) to: Option<usize>,
    /// The units that it carries outside.
    pub(super) gain: i32,
    /// The fights that have a move with a better incentive, or an equal one that comes earlier.
    pub(super) dominated_by: Counts,
}

/// The fight that another cancels against.
#[derive(Clone, Copy)]
pub(super) struct PackedOpposite {
    pub(super) place: usize,
    /// The units that the two add up to.
    pub(super) total: i32,
}

#[derive(Clone)]
pub(super) struct PackedFight {
    pub(super) field: Field,
    pub(super) mean: i64,
    pub(super) temperature: i64,
    /// The tax from which it cools to a plain switch or a number, but for an infinitesimal. It is
    /// at most the temperature.
    pub(super) plain_from: i64,
    pub(super) opposite: Option<PackedOpposite>,
    pub(super) moves: Sides<Vec<PackedMove>>,
    /// The places of the fights that it can become, its own included.
    pub(super) reach: Vec<usize>,
}

/// All the fights that a board can come to.
#[derive(Clone)]
pub(super) struct Packing {
    /// Every score is a multiple of this, and it is above 0.
    pub(super) unit: Number,
    pub(super) places: Map<FightId, usize>,
    pub(super) fights: Vec<PackedFight>,
    /// For each bit, the place of the fight that it belongs to.
    pub(super) owners: [u8; BOARD_BITS],
}

impl Packing {
    /// `board`, in which no two fights cancel, if all that it can come to has room here.
    pub(super) fn pack(&self, board: &[FightId]) -> Option<PackedBoard> {
        for (fight, copies) in self.fights.iter().zip(self.most_copies(board)?) {
            if copies > fight.field.capacity() {
                return None;
            }
        }
        let mut packed = PackedBoard::default();
        for fight in board {
            self.add(&mut packed, self.places[fight]);
        }
        Some(packed)
    }

    /// For each fight, the most copies that `board` can come to. It is `None` if `board` has a
    /// fight that is not here.
    pub(super) fn most_copies(&self, board: &[FightId]) -> Option<Vec<u64>> {
        let mut copies = vec![0; self.fights.len()];
        for fight in board {
            for &reached in &self.fights[*self.places.get(fight)?].reach {
                copies[reached] += 1;
            }
        }
        // Two copies of a fight that cancels itself are never on a board together.
        for (place, fight) in self.fights.iter().enumerate() {
            if fight.opposite.is_some_and(|opposite| opposite.place == place) {
                copies[place] = copies[place].min(1);
            }
        }
        Some(copies)
    }

    /// Adds the fight at `place` to `board`, and gives the units that are carried outside.
    #[inline]
    fn add(&self, board: &mut PackedBoard, place: usize) -> i32 {
        let fight = &self.fights[place];
        if let Some(opposite) = fight.opposite
            && board.has(&self.fights[opposite.place])
        {
            board.take(&self.fights[opposite.place]);
            return opposite.total;
        }
        board.put(fight);
        0
    }

    /// Each fight on `board` with its number of copies, the hottest first.
    #[inline]
    fn fights_on(&self, board: &PackedBoard) -> impl Iterator<Item = (&PackedFight, u64)> {
        let Counts(mut words) = board.counts;
        let mut word = 0;
        core::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = WORD_BITS * word + words[word].trailing_zeros() as usize;
            let fight = &self.fights[usize::from(self.owners[bit])];
            let mask = fight.field.mask;
            let copies = (words[word] & mask) >> mask.trailing_zeros();
            words[word] &= !mask;
            Some((fight, copies))
        })
    }

    /// `None` if there is no fight left.
    #[inline]
    pub(super) fn top_temperature(&self, board: &PackedBoard) -> Option<i64> {
        self.fights_on(board).next().map(|(fight, _)| fight.temperature)
    }

    /// The least and the most that the first player gains on the mean.
    ///
    /// At a tax that no follow-up outlasts, each fight is a plain switch or a number, so the wall
    /// there comes from taking the temperatures in turn. The stop is at most that tax beyond it.
    #[inline]
    pub(super) fn gain_of_starting(&self, board: &PackedBoard) -> RangeInclusive<i64> {
        let mut tax = 0;
        let mut alternating_sum = 0;
        let mut sign = 1;
        for (fight, copies) in self.fights_on(board) {
            if fight.temperature <= tax {
                break;
            }
            tax = tax.max(fight.plain_from);
            if copies % 2 == 1 {
                alternating_sum += sign * fight.temperature;
                sign = -sign;
            }
        }
        let wall = if sign < 0 { alternating_sum - tax } else { alternating_sum };
        wall..=wall + tax
    }

    /// Calls `visit` with the board after each of `player`'s undominated moves, and the units that
    /// the move carries outside.
    #[inline]
    pub(super) fn each_move(
        &self,
        board: &PackedBoard,
        player: Player,
        mut visit: impl FnMut(PackedBoard, i32),
    ) {
        for (fight, _) in self.fights_on(board) {
            for played in &fight.moves[player] {
                if played.dominated_by.meets(&board.counts) {
                    continue;
                }
                let mut after = *board;
                after.take(fight);
                let cancelled = played.to.map_or(0, |to| self.add(&mut after, to));
                visit(after, played.gain + cancelled);
            }
        }
    }
}
