//! The moves of Domineering that the shape of a region does not show to be dominated.
//!
//! A cell that only one player can cover never harms that player. So take a domino at the end of its
//! line, where the cell after it is missing or out of the opponent's reach. Call it *cheap*.
//!
//! - It dominates the next domino in the line, which leaves the end cell to the opponent instead.
//! - It costs the player at most one move. A *safe* domino, which the opponent cannot touch, costs at
//!   least one, since it could have been kept for later.

use crate::geometry::bits::Bits;

/// The first cell of each such domino. Its cells are `along` bits apart, and the opponent's `across`.
#[inline]
pub(crate) fn sensible_starts<B: Bits>(cells: B, along: usize, across: usize) -> B {
    let exposed = cells & (cells << across | cells >> across);
    let mut starts = cells & cells >> along;
    let cheap_first = starts & !(cells << along) & !(exposed >> along >> along);
    let cheap_last = starts & !(starts >> along) & !(exposed << along);
    starts = starts & !(cheap_first << along);
    // Of two that dominate each other, the first has been kept.
    starts = starts & !((cheap_last & starts) >> along);
    let contested = starts & (exposed | exposed >> along);
    if contested.meets(cheap_first | cheap_last) { contested } else { starts }
}
