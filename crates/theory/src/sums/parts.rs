//! The regions of a sum as the search sees them: fights, their moves, and the moves' incentives.

use crate::Game;
use crate::values::Values;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Limit, Map, Number, Player, Sides, cost};

/// Translating a region copies it, and deeper ones seldom turn out to be shared.
const TRANSLATED_HEIGHT: u32 = 8;
/// The thousandths of the budget that one incentive may take before it is left uncompared.
const INCENTIVE_EFFORT: u32 = 1;

/// An index into `Parts::fights`.
pub(super) type FightId = u32;

/// A value split into a fight, unless it is a number, and a number that is carried outside.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) fight: Option<FightId>,
    pub(super) offset: Number,
}

pub(super) struct FightMove {
    pub(super) to: Part,
    /// An index into `Parts::incentives`.
    pub(super) incentive: Option<u32>,
}

/// A value that is not a number, standing for all that differ from it by a number.
#[derive(Clone)]
struct Fight {
    game: Game,
    /// The fight that this one cancels against, and the number that the two add up to.
    opposite: Option<(FightId, Number)>,
    moves: Option<Sides<Rc<[FightMove]>>>,
}

#[derive(Clone, Default)]
pub(super) struct Parts {
    fights: Vec<Fight>,
    fight_ids: Map<Game, FightId>,
    incentives: Vec<Game>,
    incentive_ids: Map<Game, u32>,
    /// `covers[a][b]` tells whether incentive a is at least b, once that is known.
    covers: Vec<Vec<Option<bool>>>,
}

/// A move that survived pruning: the place of its fight in the list, and its own in the fight.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) place: u32,
    pub(super) index: u32,
    incentive: Option<u32>,
}

pub(super) type Choices = smallvec::SmallVec<[Choice; 8]>;

impl Parts {
    pub(super) fn game(&self, fight: FightId) -> Game {
        self.fights[fight as usize].game
    }

    pub(super) fn opposite(&self, fight: FightId) -> Option<&(FightId, Number)> {
        self.fights[fight as usize].opposite.as_ref()
    }

    /// The move that `choice` stands for. `undominated` has listed the fight's moves already.
    pub(super) fn destination(&self, fight: FightId, player: Player, choice: Choice) -> Part {
        let moves = self.fights[fight as usize].moves.as_ref();
        let unmoved = || Part { fight: Some(fight), offset: Number::ZERO };
        moves.map_or_else(unmoved, |moves| moves[player][choice.index as usize].to.clone())
    }

    /// Adds `part` to the sorted `fights`, and gives the number that is carried outside.
    pub(super) fn place(&self, fights: &mut Vec<FightId>, part: Part) -> Number {
        let Some(fight) = part.fight else { return part.offset };
        if let Some((opposite, total)) = &self.fights[fight as usize].opposite
            && let Ok(place) = fights.binary_search(opposite)
        {
            fights.remove(place);
            return part.offset + total;
        }
        fights.insert(fights.partition_point(|&other| other < fight), fight);
        part.offset
    }

    pub(super) fn part(&mut self, game: Game, values: &mut Values) -> Result<Part, Limit> {
        let stop = values.stop(game, Player::Left).clone();
        let offset = match values.height(game) {
            0 => return Ok(Part { fight: None, offset: stop }),
            1..=TRANSLATED_HEIGHT => stop,
            _ => Number::ZERO,
        };
        let game = values.translated(game, &-&offset)?;
        if let Some(&known) = self.fight_ids.get(&game) {
            return Ok(Part { fight: Some(known), offset });
        }
        let negative = values.negative(game)?;
        let fight = self.fights.len() as FightId;
        self.fights.push(Fight { game, opposite: None, moves: None });
        self.fight_ids.insert(game, fight);
        let negative = self.part(negative, values)?;
        self.fights[fight as usize].opposite =
            negative.fight.map(|opposite| (opposite, -negative.offset));
        Ok(Part { fight: Some(fight), offset })
    }

    pub(super) fn moves(
        &mut self,
        fight: FightId,
        player: Player,
        values: &mut Values,
    ) -> Result<Rc<[FightMove]>, Limit> {
        let Fight { game, moves, .. } = &self.fights[fight as usize];
        if let Some(moves) = moves {
            return Ok(moves[player].clone());
        }
        let game = *game;
        let moves = Sides::try_new(|player| {
            let options = values.options(game, player).into_iter();
            let listed = |option| {
                let incentive = values
                    .meter
                    .with_share(INCENTIVE_EFFORT, || values.incentive(game, player, option));
                // If it was the whole budget that ran out, the move must not be kept as unpruned.
                values.meter.spend_exactly(0)?;
                let incentive = incentive.ok().map(|it| self.incentive_id(it));
                Ok(FightMove { to: self.part(option, values)?, incentive })
            };
            options.map(listed).collect()
        })?;
        Ok(self.fights[fight as usize].moves.insert(moves)[player].clone())
    }

    fn incentive_id(&mut self, incentive: Game) -> u32 {
        *self.incentive_ids.entry(incentive).or_insert_with(|| {
            self.incentives.push(incentive);
            self.covers.push(Vec::new());
            self.incentives.len() as u32 - 1
        })
    }

    #[inline]
    pub(super) fn covers(
        &mut self,
        pair: [Option<u32>; 2],
        values: &mut Values,
    ) -> Result<bool, Limit> {
        let [Some(a), Some(b)] = pair.map(|id| id.map(|id| id as usize)) else { return Ok(false) };
        match self.covers[a].get(b) {
            Some(&Some(known)) => Ok(known),
            _ => self.compare(a, b, values),
        }
    }

    #[cold]
    fn compare(&mut self, a: usize, b: usize, values: &mut Values) -> Result<bool, Limit> {
        let answer = values.as_good(Player::Left, self.incentives[a], self.incentives[b])?;
        let row = &mut self.covers[a];
        let added = (b + 1).saturating_sub(row.len());
        row.resize(row.len() + added, None);
        values.meter.hold(added as u64);
        Ok(*row[b].insert(answer))
    }

    /// `player`'s moves in `fights`, less each whose incentive is at most another's: such a move
    /// is a dominated option of the sum.
    #[inline(never)]
    pub(super) fn undominated(
        &mut self,
        fights: &[FightId],
        player: Player,
        values: &mut Values,
    ) -> Result<Choices, Limit> {
        let mut kept = Choices::new();
        for (place, &fight) in fights.iter().enumerate() {
            if place > 0 && fights[place - 1] == fight {
                continue;
            }
            let moves = self.moves(fight, player, values)?;
            values.meter.spend_exactly(moves.len() as u64 * cost::PRUNE_MOVE.of(kept.len()))?;
            'moves: for (index, &FightMove { incentive, .. }) in (0..).zip(&*moves) {
                let mut rival = 0;
                while let Some(other) = kept.get(rival).map(|choice| choice.incentive) {
                    if self.covers([other, incentive], values)? {
                        continue 'moves;
                    }
                    if self.covers([incentive, other], values)? {
                        kept.remove(rival);
                    } else {
                        rival += 1;
                    }
                }
                kept.push(Choice { place: place as u32, index, incentive });
            }
        }
        Ok(kept)
    }
}
