//! The regions of a board as the searches see them: fights, their moves, and which moves are worth
//! trying.
//!
//! By the number translation theorem, a number can be carried outside a sum. So a board is a number
//! and a list of fights, and boards that differ by a number share their search. That list is kept
//! sorted, and no two fights in it cancel.

use super::incentives::{IncentiveId, Incentives};
use crate::values::{Game, Values};
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Limit, Map, Number, Player, Sides, cost};
use smallvec::SmallVec;

/// No taller region has its stop carried outside. Translating a region copies it, and deeper ones
/// seldom turn out to be shared.
const TRANSLATED_HEIGHT: u32 = 8;

/// An index into [`Fights`].
pub(super) type FightId = u32;

/// A value split into a fight, unless it is a number, and a number that is carried outside.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) fight: Option<FightId>,
    pub(super) offset: Number,
}

pub(super) struct FightMove {
    pub(super) to: Part,
    /// `None` if it was too hard to work out.
    pub(super) incentive: Option<IncentiveId>,
}

/// The fight that another cancels against.
#[derive(Clone)]
pub(super) struct Opposite {
    pub(super) fight: FightId,
    /// The number that the two add up to.
    pub(super) total: Number,
}

/// A value that is not a number, standing for all that differ from it by a number.
#[derive(Clone)]
struct Fight {
    game: Game,
    opposite: Option<Opposite>,
    /// In the order of the canonical options. They are listed when they are first asked for.
    moves: Option<Sides<Rc<[FightMove]>>>,
}

/// A move on a board that survived pruning.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// The place of its fight in the board's list.
    pub(super) place: u32,
    /// Its place among that fight's moves.
    pub(super) index: u32,
    incentive: Option<IncentiveId>,
}

pub(super) type Choices = SmallVec<[Choice; 8]>;

/// Every fight that has come up.
#[derive(Clone, Default)]
pub(super) struct Fights {
    all: Vec<Fight>,
    ids: Map<Game, FightId>,
    pub(super) incentives: Incentives,
}

impl Fights {
    pub(super) fn game(&self, fight: FightId) -> Game {
        self.all[fight as usize].game
    }

    pub(super) fn opposite(&self, fight: FightId) -> Option<&Opposite> {
        self.all[fight as usize].opposite.as_ref()
    }

    /// Splits `game` into a fight and a number. A new fight brings its opposite in with it.
    pub(super) fn split(&mut self, game: Game, values: &mut Values) -> Result<Part, Limit> {
        let stop = values.stop(game, Player::Left).clone();
        let offset = match values.height(game) {
            0 => return Ok(Part { fight: None, offset: stop }),
            1..=TRANSLATED_HEIGHT => stop,
            _ => Number::ZERO,
        };
        let game = values.translated(game, &-&offset)?;
        if let Some(&known) = self.ids.get(&game) {
            return Ok(Part { fight: Some(known), offset });
        }
        let negative = values.negative(game)?;
        let fight = self.all.len() as FightId;
        self.all.push(Fight { game, opposite: None, moves: None });
        self.ids.insert(game, fight);
        let negative = self.split(negative, values)?;
        self.all[fight as usize].opposite =
            negative.fight.map(|opposite| Opposite { fight: opposite, total: -negative.offset });
        Ok(Part { fight: Some(fight), offset })
    }

    /// Adds `part` to `board`, and gives the number that is carried outside.
    pub(super) fn add(&self, board: &mut Vec<FightId>, part: Part) -> Number {
        let Some(fight) = part.fight else { return part.offset };
        if let Some(opposite) = self.opposite(fight)
            && let Ok(place) = board.binary_search(&opposite.fight)
        {
            board.remove(place);
            return part.offset + &opposite.total;
        }
        board.insert(board.partition_point(|&other| other < fight), fight);
        part.offset
    }

    /// Makes `player`'s move `choice` on `board`, and gives the number that it carries outside.
    #[inline]
    pub(super) fn play(&self, board: &mut Vec<FightId>, player: Player, choice: Choice) -> Number {
        let fight = board.remove(choice.place as usize);
        let moves = self.all[fight as usize].moves.as_ref();
        let moves = moves.expect("a choice is one of the moves that are listed");
        self.add(board, moves[player][choice.index as usize].to.clone())
    }

    pub(super) fn moves(
        &mut self,
        fight: FightId,
        player: Player,
        values: &mut Values,
    ) -> Result<Rc<[FightMove]>, Limit> {
        if let Some(moves) = &self.all[fight as usize].moves {
            return Ok(moves[player].clone());
        }
        let game = self.game(fight);
        let moves = Sides::try_new(|mover| self.list_moves(game, mover, values))?;
        Ok(self.all[fight as usize].moves.insert(moves)[player].clone())
    }

    fn list_moves(
        &mut self,
        game: Game,
        player: Player,
        values: &mut Values,
    ) -> Result<Rc<[FightMove]>, Limit> {
        let options = values.options(game, player);
        let mut moves = Vec::with_capacity(options.len());
        for option in options {
            let incentive = self.incentives.of_move(game, player, option, values)?;
            moves.push(FightMove { to: self.split(option, values)?, incentive });
        }
        Ok(moves.into())
    }

    /// `player`'s moves on `board`, less each whose incentive is at most another's.
    #[inline(never)]
    pub(super) fn undominated(
        &mut self,
        board: &[FightId],
        player: Player,
        values: &mut Values,
    ) -> Result<Choices, Limit> {
        let mut kept = Choices::new();
        for (place, &fight) in board.iter().enumerate() {
            if place > 0 && board[place - 1] == fight {
                continue;
            }
            let moves = self.moves(fight, player, values)?;
            values.meter.spend_exactly(moves.len() as u64 * cost::PRUNE_MOVE.of(kept.len()))?;
            for (index, &FightMove { incentive, .. }) in moves.iter().enumerate() {
                let choice = Choice { place: place as u32, index: index as u32, incentive };
                self.keep_if_undominated(&mut kept, choice, values)?;
            }
        }
        Ok(kept)
    }

    /// Adds `choice` to `kept` unless one of those is as good, and drops those that it beats.
    #[inline(always)]
    fn keep_if_undominated(
        &mut self,
        kept: &mut Choices,
        choice: Choice,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let mut next = 0;
        while let Some(&rival) = kept.get(next) {
            if self.incentives.is_at_least(rival.incentive, choice.incentive, values)? {
                return Ok(());
            }
            if self.incentives.is_at_least(choice.incentive, rival.incentive, values)? {
                kept.remove(next);
            } else {
                next += 1;
            }
        }
        kept.push(choice);
        Ok(())
    }
}
