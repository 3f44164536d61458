//! The values of the tree's leaves, and the signs of comparison.

use crate::Store;
use core::ops::Range;
use diagnostics::Error;
use math::Limit;
use syntax::{Comparison, Literal};
use theory::values::{UpStar, Uptimal};
use theory::{Comparator, Game, Relation};

#[inline]
pub(super) fn integer_value(integer: i32, store: &mut Store) -> Result<Game, Limit> {
    store.number(&i64::from(integer).into())
}

#[inline]
pub(super) fn literal_value(literal: &Literal, store: &mut Store) -> Result<Game, Limit> {
    let small = UpStar { ups: literal.ups, nimber: literal.nimber };
    store.values().number_up_star(&literal.number, small)
}

pub(super) fn uptimal_value(
    written: syntax::Uptimal,
    span: Range<usize>,
    store: &mut Store,
) -> Result<Game, Error> {
    let syntax::Uptimal { owner, order, is_sum } = written;
    let value = store.values().uptimal(Uptimal { owner, order: order.into(), is_sum });
    value.map_err(|error| Error::from(error).at(span))
}

pub(super) fn comparator(sign: Comparison) -> Comparator {
    match sign {
        Comparison::Greater => Comparator::Is(Relation::Greater),
        Comparison::Less => Comparator::Is(Relation::Less),
        Comparison::Equal => Comparator::Is(Relation::Equal),
        Comparison::Confused => Comparator::Is(Relation::Confused),
        Comparison::Unequal => Comparator::Unequal,
        Comparison::AtLeast => Comparator::AtLeast,
        Comparison::AtMost => Comparator::AtMost,
        Comparison::GreaterOrConfused => Comparator::GreaterOrConfused,
        Comparison::LessOrConfused => Comparator::LessOrConfused,
    }
}
