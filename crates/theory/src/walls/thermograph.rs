//! A thermograph, and what can be read off one.
//!
//! Both walls start at the same tax, Left's is nowhere less than Right's, and above the temperature
//! both are the vertical line at the mean.

use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Corner, Interval, Number, Piecewise, Player, Sides, cost};
use serde::{Deserialize, Serialize};

/// What each player gets by moving first, at every tax.
///
/// The walls are apart in a *hill*, and run together as the *mast* everywhere else. A short game has
/// at most one hill and a vertical mast, but nothing here relies on that.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Thermograph {
    /// The highest corner of either wall. By convention a number has −1.
    pub temperature: Number,
    /// The value of the mast above the temperature.
    pub mean: Number,
    /// The walls, each continued up the mast.
    pub walls: Sides<Piecewise>,
    /// Where a long cycle leaves the walls known only within a band: its upper edge. The other
    /// fields are then its lower edge. Only a position that repeats can have one.
    pub high: Option<Box<Self>>,
}

impl Thermograph {
    /// The exact thermograph that has these `walls`.
    pub fn of_walls(walls: Sides<Piecewise>) -> Self {
        let temperature = walls.left.last_corner().max(walls.right.last_corner()).clone();
        Self { mean: walls.left.at(&temperature), temperature, walls, high: None }
    }

    /// The thermograph of a number, from tax 0 up.
    pub fn number(value: &Number) -> Self {
        Self::bare_mast(&Number::ZERO, value, Number::MINUS_ONE)
    }

    pub(super) fn bare_mast(floor: &Number, mean: &Number, temperature: Number) -> Self {
        let walls = Sides::new(|_| Piecewise::line(floor.clone(), mean.clone(), Number::ZERO));
        Self { temperature, mean: mean.clone(), walls, high: None }
    }

    /// The thermograph of this position plus the number `offset`.
    pub fn shifted(&self, offset: &Number) -> Self {
        Self {
            temperature: self.temperature.clone(),
            mean: &self.mean + offset,
            walls: Sides::new(|player| self.walls[player].plus_line(offset, &Number::ZERO)),
            high: self.high.as_ref().map(|high| Box::new(high.shifted(offset))),
        }
    }

    /// The band from this to `high`.
    pub fn up_to(&self, high: &Self) -> Self {
        Self { high: Some(Box::new(high.clone())), ..self.clone() }
    }

    /// Whether the walls are known exactly, and not only within a band.
    pub fn is_exact(&self) -> bool {
        self.high.is_none()
    }

    /// The lower edge of the band and the upper. Both are this, if it is exact.
    pub fn edges(&self) -> [&Self; 2] {
        [self, self.high.as_deref().unwrap_or(self)]
    }

    /// The edge of the band that `player` prefers.
    pub(crate) fn edge_for(&self, player: Player) -> &Self {
        let [low, high] = self.edges();
        player.pick(high, low)
    }

    /// Whether the position is a number.
    pub fn is_number(&self) -> bool {
        self.temperature.is_negative()
    }

    /// The tax that the walls start at.
    pub fn floor(&self) -> &Number {
        self.walls.left.start()
    }

    /// What `player` gets by moving first with no tax.
    pub fn stop(&self, player: Player) -> Number {
        self.walls[player].at(&Number::ZERO)
    }

    /// The corners of a wall from its foot to the temperature, none redundant.
    pub fn corners(&self, player: Player) -> Vec<Corner> {
        self.walls[player].corners_to(&self.temperature)
    }

    /// The taxes between which the walls are apart, rising. Outside them, either wall is the mast.
    pub fn hills(&self) -> Vec<Interval> {
        let mut hills = Vec::new();
        let mut parted_at = Some(self.floor().clone());
        for contact in self.walls.left.contacts(&self.walls.right) {
            if let Some(from) = parted_at
                && from < contact.from
            {
                hills.push(Interval { from, to: contact.from });
            }
            parted_at = contact.to;
        }
        hills
    }

    /// What `mover` gets by moving to this position plus `offset`: the opponent's wall, less the tax.
    pub fn contribution(&self, mover: Player, offset: &Number) -> Piecewise {
        self.walls[mover.opponent()].plus_line(offset, &mover.gain(&Number::MINUS_ONE))
    }

    /// For a number: the tax up to which `mover` loses nothing by moving to `option`, as in miai.
    pub fn free_until(&self, mover: Player, option: &Self) -> Option<Number> {
        let offer = option.contribution(mover, &Number::ZERO);
        let wall = &self.walls[mover];
        if offer.at(self.floor()) != wall.at(self.floor()) {
            return None;
        }
        offer.holds_until(mover, wall).filter(Number::is_positive)
    }

    /// For the meter: the linear pieces of the walls, each counted for as much as its arithmetic
    /// costs.
    pub fn weight(&self) -> usize {
        self.piece_count() * self.mean.cost().max(self.temperature.cost()) as usize
    }

    /// For the meter: about how much memory this takes.
    pub fn bytes(&self) -> u64 {
        cost::thermograph_bytes(&self.mean).of(self.piece_count())
    }

    fn piece_count(&self) -> usize {
        self.walls.left.piece_count() + self.walls.right.piece_count()
    }
}
