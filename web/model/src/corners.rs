//! The heights that a slider snaps to.

use math::{Number, Player};
use theory::Thermograph;

/// The edge of a band may only have closed in on a corner, with a fraction that nobody could read.
const UNREADABLE_DENOMINATOR: i64 = 1000;

/// The taxes at which something happens to `thermograph`.
pub fn corner_heights(thermograph: &Thermograph) -> impl Iterator<Item = Number> {
    let mut heights = Vec::new();
    for edge in thermograph.edges() {
        for player in Player::BOTH {
            for corner in edge.corners(player) {
                if thermograph.is_exact() || is_readable(&corner.tax) {
                    heights.push(corner.tax);
                }
            }
        }
    }
    heights.into_iter()
}

fn is_readable(tax: &Number) -> bool {
    tax.denominator() < Number::from(UNREADABLE_DENOMINATOR)
}
