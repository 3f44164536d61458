//! What every move in a Go region loses.

use go::MoveBounds;
use math::{Number, Player};
use rules::Cell;
use theory::Thermograph;

wire_structs! {
    /// What each of one player's moves in a region gives.
    pub struct Losses {
        /// Whose moves they are.
        pub player: Player,
        /// The walls of the region.
        pub walls: Thermograph,
        /// One for each legal move outside settled areas.
        pub offers: Vec<MoveBounds>,
    }
}

impl Losses {
    /// For each move, the least and the most by which it falls short of the wall at `tax`. The most is
    /// `None` if nothing is known of it.
    pub fn at(&self, tax: &Number) -> Vec<(Cell, Number, Option<Number>)> {
        let (worst, best) = self.player.pick((0, 1), (1, 0));
        let loss = |offer: &MoveBounds, wall: usize, own: usize| {
            let gap = self.walls.edges()[wall].walls[self.player].at(tax)
                - offer.bounds[own].as_ref()?.at(tax);
            Some(self.player.gain(&gap).max(Number::ZERO))
        };
        let of = |it: &MoveBounds| {
            (it.cell, loss(it, worst, best).unwrap_or_default(), loss(it, best, worst))
        };
        self.offers.iter().map(of).collect()
    }
}
