//! One piecewise-linear function: reading it, and moving it.
//!
//! A function has at least one piece. The pieces are in rising order, each starts at the value at
//! which the last ended, and no two neighbours lie on one line. So equal functions are equal as data.

use super::piece::{Piece, Stretch, stretches};
use crate::Number;
use alloc::vec;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// A point of a [`Piecewise`] function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Corner {
    pub tax: Number,
    pub value: Number,
}

/// A closed range of numbers, which may be a single one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Interval {
    pub from: Number,
    pub to: Number,
}

/// A function's value at some tax, and its slope just above that tax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tangent {
    pub value: Number,
    pub slope: Number,
}

/// A continuous piecewise-linear function with exact corners and a last ray that never ends.
///
/// Neither its corners nor its slopes are restricted. Functions that are combined must start at
/// the same tax.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Piecewise {
    pieces: Vec<Piece>,
}

impl Piecewise {
    /// `intercept + slope × tax`, for the taxes from `from` up.
    pub fn line(from: Number, intercept: Number, slope: Number) -> Self {
        Self { pieces: vec![Piece { from, intercept, slope }] }
    }

    /// The value at `tax`. Below the start, the first piece is extended.
    pub fn at(&self, tax: &Number) -> Number {
        self.piece_above(tax).map_or(Number::ZERO, |piece| piece.at(tax))
    }

    /// Two functions agree from `tax` up to some higher tax just when their tangents are equal.
    pub fn tangent_above(&self, tax: &Number) -> Tangent {
        let slope = self.piece_above(tax).map_or(Number::ZERO, |piece| piece.slope.clone());
        Tangent { value: self.at(tax), slope }
    }

    /// Whether the slope is 0 just below `tax`. A thermograph draws the tax upwards.
    pub fn is_vertical_below(&self, tax: &Number) -> bool {
        self.piece_below(tax).is_some_and(|piece| piece.slope.is_zero())
    }

    fn index_above(&self, tax: &Number) -> usize {
        self.pieces.partition_point(|piece| piece.from <= *tax).saturating_sub(1)
    }

    /// The piece that holds just above `tax`, or the first if `tax` is below the start.
    fn piece_above(&self, tax: &Number) -> Option<&Piece> {
        self.pieces.get(self.index_above(tax))
    }

    /// The piece that holds just below `tax`, or the first if `tax` is not above the start.
    fn piece_below(&self, tax: &Number) -> Option<&Piece> {
        self.pieces.get(self.pieces.partition_point(|piece| piece.from < *tax).saturating_sub(1))
    }

    /// The lowest tax.
    pub fn start(&self) -> &Number {
        self.pieces.first().map_or(&Number::ZERO, |piece| &piece.from)
    }

    /// The taxes at which the slope changes, rising.
    pub fn bends(&self) -> impl Iterator<Item = &Number> {
        self.pieces.iter().skip(1).map(|piece| &piece.from)
    }

    /// The highest bend, or the start if there is none.
    pub fn last_corner(&self) -> &Number {
        self.pieces.last().map_or(&Number::ZERO, |piece| &piece.from)
    }

    /// The start, the bends below `top`, and the point at `top` if that is above the start.
    pub fn corners_to(&self, top: &Number) -> Vec<Corner> {
        let corner = |tax: &Number| Corner { tax: tax.clone(), value: self.at(tax) };
        let mut corners = Vec::with_capacity(self.pieces.len() + 1);
        corners.push(corner(self.start()));
        for bend in self.bends().take_while(|&bend| bend < top) {
            corners.push(corner(bend));
        }
        if self.start() < top {
            corners.push(corner(top));
        }
        corners
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// The start, the intercept and the slope of each piece, in floating point.
    pub fn approximate(&self) -> impl DoubleEndedIterator<Item = [f64; 3]> {
        self.pieces
            .iter()
            .map(|piece| [&piece.from, &piece.intercept, &piece.slope].map(Number::approximate))
    }

    /// This function plus `offset + slope × tax`.
    pub fn plus_line(&self, offset: &Number, slope: &Number) -> Self {
        let pieces = self.pieces.iter().map(|piece| Piece {
            from: piece.from.clone(),
            intercept: &piece.intercept + offset,
            slope: &piece.slope + slope,
        });
        Self { pieces: pieces.collect() }
    }

    pub fn negated(&self) -> Self {
        let pieces = self.pieces.iter().map(|piece| Piece {
            from: piece.from.clone(),
            intercept: -&piece.intercept,
            slope: -&piece.slope,
        });
        Self { pieces: pieces.collect() }
    }

    /// The function from 0 up whose value at t is this one's at t + `height`.
    pub fn lowered(&self, height: &Number) -> Self {
        let pieces = self.pieces[self.index_above(height)..].iter().map(|piece| Piece {
            from: (&piece.from - height).max(Number::ZERO),
            intercept: piece.at(height),
            slope: piece.slope.clone(),
        });
        Self { pieces: pieces.collect() }
    }

    /// A function that has no piece yet. The caller must push one before it lets the function out.
    #[inline]
    pub(super) fn with_capacity(pieces: usize) -> Self {
        Self { pieces: Vec::with_capacity(pieces) }
    }

    /// Continues the function along the line of `piece`, from the tax `from` up.
    #[inline]
    pub(super) fn push(&mut self, from: &Number, piece: &Piece) {
        if !self.last_piece().is_some_and(|last| last.is_on_line_of(piece)) {
            self.pieces.push(Piece {
                from: from.clone(),
                intercept: piece.intercept.clone(),
                slope: piece.slope.clone(),
            });
        }
    }

    #[inline]
    pub(super) fn last_piece(&self) -> Option<&Piece> {
        self.pieces.last()
    }

    #[inline]
    pub(super) fn stretches<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Stretch<'a>> {
        stretches(&self.pieces, &other.pieces)
    }
}
