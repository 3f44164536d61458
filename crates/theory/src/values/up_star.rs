//! The infinitesimals n·↑ + *m. A number plus one of them is stored packed, and adds and compares
//! without recursion.

use math::Player;

/// The infinitesimal n·↑ + *m.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpStar {
    /// The n, which is negative for downs.
    pub ups: i32,
    /// The m.
    pub nimber: u32,
}

impl UpStar {
    pub const ZERO: Self = Self { ups: 0, nimber: 0 };
    pub(super) const UP: Self = Self { ups: 1, nimber: 0 };

    pub fn star(nimber: u32) -> Self {
        Self { ups: 0, nimber }
    }

    /// Ups add as integers, and nimbers by exclusive or.
    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { ups: self.ups + other.ups, nimber: self.nimber ^ other.nimber }
    }

    /// A nimber is its own negative.
    #[inline]
    pub(super) fn negative(self) -> Self {
        Self { ups: -self.ups, nimber: self.nimber }
    }

    /// The ups for Left, and the downs for Right.
    pub(super) fn ups_for(self, player: Player) -> i32 {
        player.pick(self.ups, -self.ups)
    }

    /// Whether `player` wins this moving second. Two ups beat every nimber, and one beats all but *.
    pub(super) fn favours(self, player: Player) -> bool {
        let ups = self.ups_for(player);
        self == Self::ZERO || ups > 1 || (ups == 1 && self.nimber != 1)
    }

    /// The length of its longest line of play.
    pub(super) fn height(self) -> u32 {
        self.nimber + self.ups.unsigned_abs() + u32::from(self.ups != 0)
    }
}
