//! The values of some forms with few options, as they last came up.

use super::{Game, Options};
use alloc::vec::Vec;
use math::Sides;

/// At 32 bytes a slot, the table stays in the processor's second cache.
const MOST_SLOTS: usize = 1 << 14;
const WORDS: usize = 7;

/// Each option as twice its id, plus 1 for Left and 2 for Right. They are in order, after zeros.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct ShortForm([u32; WORDS]);

impl ShortForm {
    #[inline]
    pub(super) fn of(options: &Sides<Options>) -> Option<Self> {
        let mut words = [0; WORDS];
        let (lefts, rights) = words.split_at_mut_checked(options.left.len())?;
        lefts.iter_mut().zip(&options.left).for_each(|(word, it)| *word = 2 * it.0 + 1);
        rights
            .get_mut(..options.right.len())?
            .iter_mut()
            .zip(&options.right)
            .for_each(|(word, it)| *word = 2 * it.0 + 2);
        // A fixed network has no branches for the processor to guess wrong.
        for (a, b) in [
            (0, 6),
            (2, 3),
            (4, 5),
            (0, 2),
            (1, 4),
            (3, 6),
            (0, 1),
            (2, 5),
            (3, 4),
            (1, 2),
            (4, 6),
            (2, 3),
            (4, 5),
            (1, 2),
            (3, 4),
            (5, 6),
        ] {
            (words[a], words[b]) = (words[a].min(words[b]), words[a].max(words[b]));
        }
        Some(Self(words))
    }

    #[inline]
    fn hash(&self) -> usize {
        let sum = self
            .0
            .iter()
            .fold(0_u64, |sum, &it| (sum + u64::from(it)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1);
        (sum >> 40) as usize
    }
}

#[derive(Clone, Default)]
pub(super) struct RecentForms {
    slots: Vec<(ShortForm, Game)>,
    insertions: usize,
}

impl RecentForms {
    #[inline]
    pub(super) fn get(&self, form: &ShortForm) -> Option<Game> {
        let slot = self.slots.get(form.hash() & self.slots.len().wrapping_sub(1))?;
        (slot.0 == *form).then_some(slot.1)
    }

    #[inline]
    pub(super) fn insert(&mut self, form: ShortForm, value: Game) {
        self.insertions += 1;
        if self.insertions > self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.slots =
                alloc::vec![(ShortForm::default(), Game::ZERO); (4 * self.slots.len()).max(64)];
        }
        let index = form.hash() & (self.slots.len() - 1);
        self.slots[index] = (form, value);
    }
}
