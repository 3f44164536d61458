//! A thermograph, and the step of the recursion that makes one from its scaffolds.

use crate::{Corner, Number, Piecewise, Player, Sides};
use alloc::vec::Vec;

/// What each player gets by moving first, at every tax.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Thermograph {
    /// The least tax at which the walls meet. By convention a number has −1.
    pub temperature: Number,
    /// The value at which the walls meet.
    pub mean: Number,
    /// The walls, each continued up the mast.
    pub walls: Sides<Piecewise>,
}

impl Thermograph {
    /// A bare mast that stands on the tax `floor`.
    pub(crate) fn mast(floor: &Number, mean: &Number, temperature: Number) -> Self {
        let walls = Sides::new(|_| Piecewise::line(floor.clone(), mean.clone(), Number::ZERO));
        Self { temperature, mean: mean.clone(), walls }
    }

    pub(crate) fn number(value: &Number) -> Self {
        Self::mast(&Number::ZERO, value, Number::MINUS_ONE)
    }

    pub(crate) fn from_scaffolds(scaffolds: &Sides<Piecewise>) -> Self {
        // The last rays lean towards each other, so the scaffolds always meet.
        let temperature = scaffolds.left.falls_to(&scaffolds.right).unwrap_or_default();
        let mean = scaffolds.left.at(&temperature);
        let walls = Sides::new(|player| scaffolds[player].frozen_at(&temperature, &mean));
        Self { temperature, mean, walls }
    }

    /// What `mover` gets by moving to this position plus `offset`: the opponent's wall, less the tax.
    pub(crate) fn contribution(&self, mover: Player, offset: &Number) -> Piecewise {
        self.walls[mover.opponent()].plus_line(offset, &mover.gain(&Number::MINUS_ONE))
    }

    pub(crate) fn shifted(&self, offset: &Number) -> Self {
        Self {
            temperature: self.temperature.clone(),
            mean: &self.mean + offset,
            walls: Sides::new(|player| self.walls[player].plus_line(offset, &Number::ZERO)),
        }
    }

    /// The work of one pass over the walls.
    pub(crate) fn cost(&self) -> u64 {
        self.piece_count() as u64 * self.mean.cost().max(self.temperature.cost())
    }

    pub(crate) fn bytes(&self) -> usize {
        let per_piece = if self.mean.big_bits() > 0 { 400 } else { 48 };
        160 + self.piece_count() * per_piece
    }

    fn piece_count(&self) -> usize {
        self.walls.left.piece_count() + self.walls.right.piece_count()
    }

    /// Whether the position is a number.
    pub fn is_number(&self) -> bool {
        self.temperature.is_negative()
    }

    /// What `player` gets by moving first with no tax.
    pub fn stop(&self, player: Player) -> Number {
        self.walls[player].at(&Number::ZERO)
    }

    /// The corners of a wall from its foot to the temperature, none redundant.
    pub fn corners(&self, player: Player) -> Vec<Corner> {
        self.walls[player].corners_to(&self.temperature)
    }
}
