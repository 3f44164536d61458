//! The two players, and a pair of things with one for each.

use crate::Number;
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Index, IndexMut};

/// Left maximises and Right minimises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Prefers greater values.
    Left,
    /// Prefers smaller values.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The other player.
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

    /// `Greater` when this player would rather have `a` than `b`.
    #[inline]
    pub fn compare<T: Ord>(self, a: &T, b: &T) -> Ordering {
        let order = a.cmp(b);
        self.pick(order, order.reverse())
    }

    pub fn best<T: Ord>(self, values: impl IntoIterator<Item = T>) -> Option<T> {
        values.into_iter().max_by(|a, b| self.compare(a, b))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Left", "Right"))
    }
}

/// One `T` for each player, indexed by [`Player`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Sides<T> {
    /// Left's.
    pub left: T,
    /// Right's.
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
