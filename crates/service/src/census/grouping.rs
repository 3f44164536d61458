//! Sorts and groups the rows of a census, with signs of life.

use super::heartbeat::Heartbeat;
use super::rows::Entry;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;

/// Entries that have the same key.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub(super) first: &'a Entry,
    pub(super) count: usize,
}

/// The groups of those entries that have a key, the largest group first.
pub(super) fn groups<'a, Key: Eq + Hash>(
    entries: &[&'a Entry],
    heartbeat: &Heartbeat,
    key_of: impl Fn(&'a Entry) -> Option<Key>,
) -> Vec<Group<'a>> {
    let mut indices = HashMap::new();
    let mut groups = Vec::new();
    for &entry in heartbeat.ticking(entries) {
        let Some(key) = key_of(entry) else { continue };
        let index = *indices.entry(key).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Group { first: entry, count: 0 });
        }
        groups[index].count += 1;
    }
    let larger_first = |one: usize, other: usize| groups[other].count.cmp(&groups[one].count);
    let order = sorted_indices(groups.len(), heartbeat, &larger_first);
    order.into_iter().map(|index| groups[index]).collect()
}

/// The indices below `count`, stably sorted. One copy of the sort serves every use.
pub(super) fn sorted_indices(
    count: usize,
    heartbeat: &Heartbeat,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<usize> {
    let mut indices: Vec<_> = (0..count).collect();
    indices.sort_unstable_by(|&one, &other| {
        heartbeat.tick();
        compare(one, other).then(one.cmp(&other))
    });
    indices
}
