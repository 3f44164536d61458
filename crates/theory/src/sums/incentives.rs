//! The incentives of the moves on a board, and their order.
//!
//! A move changes a sum by just its incentive. So a move whose incentive is at most another's is a
//! dominated option of every sum in which both can be made.

use crate::values::{Game, Values};
use alloc::vec::Vec;
use math::{Limit, Map, Player};

/// The thousandths of the budget that one incentive may take before it is left uncompared.
const INCENTIVE_EFFORT: u32 = 1;

/// An index into [`Incentives`].
pub(super) type IncentiveId = u32;

#[derive(Clone, Default)]
pub(super) struct Incentives {
    games: Vec<Game>,
    ids: Map<Game, IncentiveId>,
    /// `at_least[i][j]` tells whether incentive i is at least incentive j, once that is known.
    at_least: Vec<Vec<Option<bool>>>,
}

impl Incentives {
    /// The incentive of `player`'s move from `game` to `option`, unless it is too hard to work out.
    pub(super) fn of_move(
        &mut self,
        game: Game,
        player: Player,
        option: Game,
        values: &mut Values,
    ) -> Result<Option<IncentiveId>, Limit> {
        let meter = values.meter;
        let incentive =
            meter.with_share(INCENTIVE_EFFORT, || values.incentive(game, player, option));
        // If it was the whole budget that ran out, the move must not be kept as unpruned.
        meter.spend_exactly(0)?;
        Ok(incentive.ok().map(|incentive| self.id(incentive)))
    }

    fn id(&mut self, incentive: Game) -> IncentiveId {
        *self.ids.entry(incentive).or_insert_with(|| {
            self.games.push(incentive);
            self.at_least.push(Vec::new());
            self.games.len() as IncentiveId - 1
        })
    }

    /// Whether `own` is at least `other`. It is not, if either was left out as too hard.
    #[inline]
    pub(super) fn is_at_least(
        &mut self,
        own: Option<IncentiveId>,
        other: Option<IncentiveId>,
        values: &mut Values,
    ) -> Result<bool, Limit> {
        let (Some(own), Some(other)) = (own, other) else { return Ok(false) };
        match self.at_least[own as usize].get(other as usize) {
            Some(&Some(known)) => Ok(known),
            _ => self.compare(own as usize, other as usize, values),
        }
    }

    #[cold]
    fn compare(&mut self, own: usize, other: usize, values: &mut Values) -> Result<bool, Limit> {
        let answer = values.as_good(Player::Left, self.games[own], self.games[other])?;
        let row = &mut self.at_least[own];
        if row.len() <= other {
            // Each entry takes a byte.
            values.meter.hold((other + 1 - row.len()) as u64);
            row.resize(other + 1, None);
        }
        row[other] = Some(answer);
        Ok(answer)
    }
}
