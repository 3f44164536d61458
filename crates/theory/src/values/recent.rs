//! The values of some forms with few options, as they last came up.
//!
//! Each form has one slot, and takes it from whichever form was there. So a look-up may miss, but
//! is never wrong: an empty slot holds the form with no options, and its value 0.

use super::game::{Game, Options};
use alloc::vec;
use alloc::vec::Vec;
use math::Sides;

/// The most options of a short form. With its value, it fills a slot of 32 bytes.
const WORDS: usize = 7;
const FEWEST_SLOTS: usize = 64;
/// With no more than this, the slots stay in the processor's second cache.
const MOST_SLOTS: usize = 1 << 14;
/// The slots are indexed by a mask, so this and the two counts must be powers of 2.
const GROWTH: usize = 4;

/// Putting each of these pairs of places in order, in turn, sorts any seven words. A fixed network
/// has no branches for the processor to guess wrong.
#[rustfmt::skip]
const SORTING_NETWORK: [(usize, usize); 16] = [
    (0, 6), (2, 3), (4, 5),
    (0, 2), (1, 4), (3, 6),
    (0, 1), (2, 5), (3, 4),
    (1, 2), (4, 6),
    (2, 3), (4, 5),
    (1, 2), (3, 4), (5, 6),
];

/// Each option as twice its id, plus 1 for Left and 2 for Right. They are in order, after zeros.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ShortForm([u32; WORDS]);

impl ShortForm {
    /// `None` if there are too many `options`.
    #[inline]
    pub(super) fn of(options: &Sides<Options>) -> Option<Self> {
        let mut words = [0; WORDS];
        let (left_words, rest) = words.split_at_mut_checked(options.left.len())?;
        for (word, option) in left_words.iter_mut().zip(&options.left) {
            *word = 2 * option.index() + 1;
        }
        let right_words = rest.get_mut(..options.right.len())?;
        for (word, option) in right_words.iter_mut().zip(&options.right) {
            *word = 2 * option.index() + 2;
        }
        for (first, second) in SORTING_NETWORK {
            let lesser = words[first].min(words[second]);
            let greater = words[first].max(words[second]);
            words[first] = lesser;
            words[second] = greater;
        }
        Some(Self(words))
    }

    #[inline]
    fn hash(&self) -> usize {
        let mut hash = 0_u64;
        for &word in &self.0 {
            hash = (hash + u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1;
        }
        // The high bits of a product are the well mixed ones.
        (hash >> 40) as usize
    }
}

#[derive(Clone, Copy)]
struct Slot {
    form: ShortForm,
    value: Game,
}

#[derive(Clone, Default)]
pub(super) struct RecentForms {
    slots: Vec<Slot>,
    insertions: usize,
}

impl RecentForms {
    #[inline]
    pub(super) fn get(&self, form: &ShortForm) -> Option<Game> {
        let slot = self.slots.get(self.index_of(form))?;
        (slot.form == *form).then_some(slot.value)
    }

    /// Growing forgets every form.
    #[inline]
    pub(super) fn insert(&mut self, form: ShortForm, value: Game) {
        self.insertions += 1;
        if self.insertions > self.slots.len() && self.slots.len() < MOST_SLOTS {
            let empty = Slot { form: ShortForm([0; WORDS]), value: Game::ZERO };
            self.slots = vec![empty; (GROWTH * self.slots.len()).max(FEWEST_SLOTS)];
        }
        let index = self.index_of(&form);
        self.slots[index] = Slot { form, value };
    }

    #[inline]
    fn index_of(&self, form: &ShortForm) -> usize {
        form.hash() & self.slots.len().wrapping_sub(1)
    }
}
