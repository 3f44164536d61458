//! The outlook of each value that has come up as a term.

use super::key::hash;
use super::outlook::{Appraisal, ONE, Outlook, SureLead};
use alloc::vec::Vec;
use math::{Limit, Number, Player, Sides};
use theory::Game;
use theory::values::{AllSmallWeights, ValueCache, Values};

const NOT_SEEN: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct ValueTerms {
    /// For each value, by its index, its place in `outlooks`.
    places: Vec<u32>,
    outlooks: Vec<Outlook>,
    weights: AllSmallWeights,
}

impl ValueTerms {
    /// `game` must have been studied.
    #[inline]
    pub fn outlook(&self, game: Game) -> &Outlook {
        &self.outlooks[self.places[game.index() as usize] as usize]
    }

    #[inline]
    pub fn study(&mut self, game: Game, values: &mut Values) -> Result<(), Limit> {
        match self.places.get(game.index() as usize) {
            None | Some(&NOT_SEEN) => self.study_new(game, values),
            Some(_) => Ok(()),
        }
    }

    #[inline(never)]
    fn study_new(&mut self, game: Game, values: &mut Values) -> Result<(), Limit> {
        let as_seen_by = Sides { left: game, right: values.negative(game)? };
        let weight = values.all_small_weight(game, &mut self.weights)?;
        let sure_of = |game: Game| Sides::new(|player| SureLead::of(game, player, values));
        let outlook = Outlook {
            keys: Sides::new(|player| hash(&values.fingerprint(as_seen_by[player]))),
            sure_lead: sure_of(game),
            sure_weight: weight.map_or(Sides::new(|_| SureLead::UNKNOWN), sure_of),
            guess: match weight {
                Some(weight) => middle(weight, values) / (ONE / Appraisal::ONE_UP),
                None => middle(game, values),
            },
            effort: 0,
        };
        let index = game.index() as usize;
        if self.places.len() <= index {
            self.places.resize(index + 1, NOT_SEEN);
        }
        self.places[index] = self.outlooks.len() as u32;
        self.outlooks.push(outlook);
        values.meter.hold(size_of::<Outlook>() as u64);
        Ok(())
    }
}

/// Halfway between the stops of `game`, or 0 if they are not short.
fn middle(game: Game, values: &ValueCache) -> i32 {
    let in_units = |rank: i32| rank / ((1 << Number::SHORT_BITS) / ONE);
    let sum = |ranks: Sides<i32>| Player::BOTH.map(|player| in_units(ranks[player])).iter().sum();
    values.own_ranks(game).map_or(0, sum) / 2
}
