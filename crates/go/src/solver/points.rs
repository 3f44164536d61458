//! Sets of the points of one region, as the bits of a word. A single point is a set of one.

pub(super) type Points = u64;

#[inline]
pub(super) fn count(set: Points) -> i32 {
    set.count_ones() as i32
}

/// The lowest point of `set`, or none if it is empty.
#[inline]
pub(super) fn first(set: Points) -> Points {
    set & set.wrapping_neg()
}

/// Two points of `set`, or fewer if it has no more.
#[inline]
pub(super) fn first_two(set: Points) -> Points {
    first(set) | first(set ^ first(set))
}

#[inline]
pub(super) fn has_several(set: Points) -> bool {
    set != first(set)
}

#[inline]
pub(super) fn each(mut set: Points) -> impl Iterator<Item = Points> {
    core::iter::from_fn(move || {
        let point = first(set);
        set ^= point;
        (point != 0).then_some(point)
    })
}
