//! The two players, and a pair of things with one for each.

use crate::Number;
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Index, IndexMut};
use serde::{Deserialize, Serialize};

/// Left maximises and Right minimises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Left,
    Right,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[inline]
    pub fn opponent(self) -> Self {
        self.pick(Self::Right, Self::Left)
    }

    /// The first argument for Left and the second for Right.
    #[inline]
    pub fn pick<T>(self, left: T, right: T) -> T {
        match self {
            Self::Left => left,
            Self::Right => right,
        }
    }

    /// What gaining `amount` adds to the score: itself for Left, its negative for Right.
    #[inline]
    pub fn gain(self, amount: &Number) -> Number {
        match self {
            Self::Left => amount.clone(),
            Self::Right => -amount,
        }
    }

    /// `Greater` when this player would rather have `first` than `second`.
    #[inline]
    pub fn compare<T: Ord>(self, first: &T, second: &T) -> Ordering {
        let order = first.cmp(second);
        self.pick(order, order.reverse())
    }

    /// The one of `values` that this player prefers. Of several that are equal, it is the last.
    pub fn best<T: Ord>(self, values: impl IntoIterator<Item = T>) -> Option<T> {
        values.into_iter().max_by(|first, second| self.compare(first, second))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Left", "Right"))
    }
}

/// One `T` for each player, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sides<T> {
    pub left: T,
    pub right: T,
}

impl<T> Sides<T> {
    /// Builds Left's, then Right's.
    #[inline]
    pub fn new(mut build: impl FnMut(Player) -> T) -> Self {
        Self { left: build(Player::Left), right: build(Player::Right) }
    }

    /// Like [`Sides::new`], stopping at the first error.
    #[inline]
    pub fn try_new<E>(mut build: impl FnMut(Player) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { left: build(Player::Left)?, right: build(Player::Right)? })
    }
}

impl<T> Index<Player> for Sides<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        player.pick(&self.left, &self.right)
    }
}

impl<T> IndexMut<Player> for Sides<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        player.pick(&mut self.left, &mut self.right)
    }
}
