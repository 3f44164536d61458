//! One linear piece, and the walk up two lists of pieces side by side.

use crate::Number;
use core::cmp::Ordering;
use serde::{Deserialize, Serialize};

/// `intercept + slope × tax`, from the tax `from` until the next piece starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) from: Number,
    pub(super) intercept: Number,
    pub(super) slope: Number,
}

impl Piece {
    #[inline]
    pub(super) fn at(&self, tax: &Number) -> Number {
        &self.intercept + tax * &self.slope
    }

    #[inline]
    pub(super) fn is_on_line_of(&self, other: &Self) -> bool {
        self.slope == other.slope && self.intercept == other.intercept
    }

    /// The tax at which the two lines cross, unless they are parallel.
    fn crossing(&self, other: &Self) -> Option<Number> {
        (&other.intercept - &self.intercept).checked_div(&(&self.slope - &other.slope))
    }
}

/// A range of tax on which two functions are both linear.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub(super) from: &'a Number,
    /// `None` for the last stretch, which never ends.
    pub(super) to: Option<&'a Number>,
    pub(super) ours: &'a Piece,
    pub(super) theirs: &'a Piece,
}

impl Stretch<'_> {
    /// Where the two lines cross, if that is before the stretch ends.
    #[inline]
    pub(super) fn crossing(&self) -> Option<Number> {
        self.ours.crossing(self.theirs).filter(|tax| self.to.is_none_or(|to| tax < to))
    }
}

/// Cuts the taxes at every bend of either function, and gives the stretches in rising order.
#[inline]
pub(super) fn stretches<'a>(
    mut our_pieces: &'a [Piece],
    mut their_pieces: &'a [Piece],
) -> impl Iterator<Item = Stretch<'a>> {
    core::iter::from_fn(move || {
        let (ours, our_rest) = our_pieces.split_first()?;
        let (theirs, their_rest) = their_pieces.split_first()?;
        // How the end of our piece compares with the end of theirs, and the earlier of the two.
        let (order, to) = match (our_rest.first(), their_rest.first()) {
            (Some(our_next), Some(their_next)) => match our_next.from.cmp(&their_next.from) {
                Ordering::Greater => (Ordering::Greater, Some(&their_next.from)),
                order @ (Ordering::Less | Ordering::Equal) => (order, Some(&our_next.from)),
            },
            (Some(our_next), None) => (Ordering::Less, Some(&our_next.from)),
            (None, their_next) => (Ordering::Greater, their_next.map(|piece| &piece.from)),
        };
        if order.is_le() {
            our_pieces = our_rest;
        }
        if order.is_ge() {
            their_pieces = their_rest;
        }
        Some(Stretch { from: (&ours.from).max(&theirs.from), to, ours, theirs })
    })
}
