//! The values that searches have found, and the memory that they are charged for.

use super::rules::{Key, SignedKey};
use super::terms::{Half, Part};
use math::{Limit, Map, Sides, cost};
use theory::Game;
use theory::values::Values;

#[derive(Clone)]
pub(super) struct KnownValues<B> {
    /// Parts of any position, up to symmetry.
    by_key: Map<Key, Game>,
    /// The parts of one position, as they lie in it. If swapping the colours negates a part, the
    /// two share an entry.
    by_place: Map<Part<B>, PlacedValue>,
}

impl<B> Default for KnownValues<B> {
    fn default() -> Self {
        Self { by_key: Map::default(), by_place: Map::default() }
    }
}

#[derive(Clone, Copy)]
struct PlacedValue {
    value: Game,
    /// Whether the value is of the entry's part with the colours swapped.
    is_swapped: bool,
}

impl<B: Half> KnownValues<B> {
    const PLACED_BYTES: u64 = cost::hash_entry_bytes(size_of::<(Part<B>, PlacedValue)>());

    pub fn by_key(&self, key: &SignedKey, values: &mut Values) -> Result<Option<Game>, Limit> {
        match self.by_key.get(&key.key) {
            Some(&value) if key.is_negated => values.negative(value).map(Some),
            known => Ok(known.copied()),
        }
    }

    pub fn keep_by_key(
        &mut self,
        SignedKey { key, is_negated }: SignedKey,
        value: Game,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let heap_bytes = if key.spilled() { size_of_val(key.as_slice()) } else { 0 };
        values.meter.hold(cost::hash_entry_bytes(size_of::<(Key, Game)>() + heap_bytes));
        self.by_key.insert(key, if is_negated { values.negative(value)? } else { value });
        Ok(())
    }

    #[inline(always)]
    pub fn by_place(
        &self,
        part: Part<B>,
        may_swap: bool,
        values: &mut Values,
    ) -> Result<Option<Game>, Limit> {
        let (entry, is_swapped) = entry(part, may_swap);
        match self.by_place.get(&entry) {
            Some(placed) if placed.is_swapped == is_swapped => Ok(Some(placed.value)),
            Some(placed) => values.negative(placed.value).map(Some),
            None => Ok(None),
        }
    }

    #[inline]
    pub fn keep_by_place(&mut self, part: Part<B>, may_swap: bool, value: Game, values: &Values) {
        values.meter.hold(Self::PLACED_BYTES);
        let (entry, is_swapped) = entry(part, may_swap);
        self.by_place.insert(entry, PlacedValue { value, is_swapped });
    }

    pub fn forget_places(&mut self, values: &Values) {
        let forgotten = core::mem::take(&mut self.by_place);
        values.meter.release(Self::PLACED_BYTES * forgotten.len() as u64);
    }
}

/// The part that `part` is filed under, and whether that has the colours swapped. The part is not
/// computed from the flag, since then the processor makes each look-up wait for the one before it.
#[inline]
fn entry<B: Half>(part: Part<B>, may_swap: bool) -> (Part<B>, bool) {
    if !may_swap {
        return (part, false);
    }
    let Sides { left, right } = part;
    (Sides { left: left.min(right), right: left.max(right) }, left > right)
}
