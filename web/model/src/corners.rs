//! The heights that a slider snaps to.

use math::{Number, Player};
use theory::Thermograph;

/// The taxes at which something happens to `thermograph`.
pub fn corner_heights(thermograph: &Thermograph) -> impl Iterator<Item = Number> {
    // The edge of a band may only have closed in on a corner, with a fraction that nobody could read.
    let is_plain =
        |tax: &Number| thermograph.is_exact() || tax.as_fraction().1 < Number::from(1000);
    let of_edge = |edge: &Thermograph| Player::BOTH.map(|player| edge.corners(player));
    thermograph
        .edges()
        .into_iter()
        .flat_map(of_edge)
        .flatten()
        .map(|corner| corner.tax)
        .filter(is_plain)
}
