//! A stable sort that adds little code for each place that uses it.
//!
//! Every use of the standard library's sorts is compiled anew, at two or three kilobytes of the
//! gzipped download. Here only an insertion sort is, and long lists share one copy of the rest.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// The standard library, too, sorts up to this many items by insertion.
const MOST_SORTED_BY_INSERTION: usize = 20;

pub fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

#[inline]
pub fn by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    by(items, |first, second| key(first).cmp(&key(second)));
}

#[inline]
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() > MOST_SORTED_BY_INSERTION {
        let swaps = swaps_that_sort(items.len(), &|one, other| compare(&items[one], &items[other]));
        for (place, &source) in swaps.iter().enumerate() {
            items.swap(place, source);
        }
        return;
    }
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && compare(&items[place], &items[place - 1]).is_lt() {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps_that_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    for place in 0..count {
        // An item that was in an earlier place has been swapped out of it by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_lists_are_sorted_stably() {
        for count in 0..10 * MOST_SORTED_BY_INSERTION {
            let key = |&item: &usize| (item * item + count) % 17;
            let mut items: Vec<usize> = (0..count).rev().collect();
            let mut expected = items.clone();
            expected.sort_by_key(key);
            by_key(&mut items, key);
            assert_eq!(items, expected);
        }
    }
}
