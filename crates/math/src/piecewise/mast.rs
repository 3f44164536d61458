//! From two scaffolds to two walls, as in Berlekamp's generalised thermography.
//!
//! Where Left's scaffold is the greater, the walls are the scaffolds, and make a *hill*. Elsewhere
//! the scaffolds make a *cave*, and both walls are the *mast*. It rises through the cave like a
//! balloon: straight up, unless a scaffold leans into it and pushes it along.

use super::function::Piecewise;
use super::piece::{Piece, Stretch};
use crate::{Number, Player, Sides};

impl Piecewise {
    /// The walls that two scaffolds give. If the scaffolds start in a cave, the mast starts at the
    /// value between them that is nearest to `foot`.
    pub fn walls_between(scaffolds: Sides<&Self>, foot: &Number) -> Sides<Self> {
        let mut walls =
            Sides::new(|player| Self::with_capacity(scaffolds[player].piece_count() + 1));
        for stretch in scaffolds.left.stretches(scaffolds.right) {
            let Stretch { from, ours: left, theirs: right, .. } = stretch;
            let trend = left.slope.cmp(&right.slope);
            let lead = left.at(from).cmp(&right.at(from)).then(trend);
            let is_closing = trend.is_ne() && trend != lead;
            if is_closing && let Some(crossing) = stretch.crossing() {
                let below = Stretch { to: Some(&crossing), ..stretch };
                let above = Stretch { from: &crossing, ..stretch };
                extend_walls(&mut walls, &below, lead.is_gt(), foot);
                extend_walls(&mut walls, &above, trend.is_gt(), foot);
            } else {
                extend_walls(&mut walls, &stretch, lead.is_gt(), foot);
            }
        }
        walls
    }
}

/// Continues the walls through a stretch that is all hill or all cave. Left's scaffold is `ours`.
fn extend_walls(walls: &mut Sides<Piecewise>, stretch: &Stretch, is_hill: bool, foot: &Number) {
    if is_hill {
        walls.left.push(stretch.from, stretch.ours);
        walls.right.push(stretch.from, stretch.theirs);
    } else {
        raise_mast(walls, stretch, foot);
    }
}

#[inline]
fn raise_mast(walls: &mut Sides<Piecewise>, cave: &Stretch, foot: &Number) {
    let Stretch { from, ours: left, theirs: right, .. } = *cave;
    let value = match walls.left.last_piece() {
        Some(below) => below.at(from),
        None => foot.clone().clamp(left.at(from), right.at(from)),
    };
    let straight = Piece { from: from.clone(), intercept: value, slope: Number::ZERO };
    let push = first_push(cave, &straight);
    for player in Player::BOTH {
        if push.as_ref().is_none_or(|push| push.tax > *from) {
            walls[player].push(from, &straight);
        }
        if let Some(push) = &push {
            walls[player].push(&push.tax, push.scaffold);
        }
    }
}

/// A scaffold reaches the mast at `tax`, and the mast follows it from there.
struct Push<'a> {
    tax: Number,
    scaffold: &'a Piece,
}

/// The first scaffold to reach a `mast` that rises straight through the `cave`, if either does.
#[inline]
fn first_push<'a>(cave: &Stretch<'a>, mast: &Piece) -> Option<Push<'a>> {
    let push_by = |scaffold: &'a Piece| {
        let tax = Stretch { ours: scaffold, theirs: mast, ..*cave }.crossing()?;
        Some(Push { tax, scaffold })
    };
    let by_left = if cave.ours.slope.is_positive() { push_by(cave.ours) } else { None };
    let by_right = if cave.theirs.slope.is_negative() { push_by(cave.theirs) } else { None };
    match (by_left, by_right) {
        (Some(left), Some(right)) => Some(if left.tax <= right.tax { left } else { right }),
        (left, right) => left.or(right),
    }
}
