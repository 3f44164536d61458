//! The options that the search has listed, each as a run of terms, one for each of its parts.

use crate::geometry::bits::Bits;
use alloc::vec::Vec;
use core::hash::Hash;
use core::ops::Range;
use math::Sides;
use theory::Game;
use theory::values::Options;

/// One or more sets of cells.
pub(crate) trait Half: Copy + Ord + Hash {
    fn empty() -> Self;
}

impl<B: Bits> Half for B {
    #[inline]
    fn empty() -> Self {
        B::EMPTY
    }
}

impl<B: Bits, const COUNT: usize> Half for [B; COUNT] {
    #[inline]
    fn empty() -> Self {
        [B::EMPTY; COUNT]
    }
}

/// A part, as what each cell of the position that is being solved holds.
pub(crate) type Part<B> = Sides<B>;

pub(super) struct Term<B> {
    pub part: Part<B>,
    /// Its value, once that is known, and then the sum of its option up to here.
    pub value: Game,
    pub is_known: bool,
    pub starts_option: bool,
}

impl<B> Term<B> {
    #[inline]
    pub fn set_value(&mut self, value: Game) {
        self.value = value;
        self.is_known = true;
    }
}

/// The parts of the options of all the parts that are being solved.
pub(crate) struct TermStack<B> {
    pub(super) list: Vec<Term<B>>,
    /// Where the option that is being listed starts.
    pub(super) option_start: usize,
}

impl<B: Half> TermStack<B> {
    pub fn new() -> Self {
        Self { list: Vec::new(), option_start: 0 }
    }

    /// Adds a part to the option that is being listed.
    #[inline]
    pub fn push(&mut self, part: Part<B>) {
        let starts_option = self.list.len() == self.option_start;
        self.list.push(Term { part, value: Game::ZERO, is_known: false, starts_option });
    }

    /// An option with no parts gets the one term 0.
    #[inline]
    pub fn end_option(&mut self) {
        if self.list.len() == self.option_start {
            let part = Sides::new(|_| B::empty());
            self.list.push(Term { part, value: Game::ZERO, is_known: true, starts_option: true });
        }
        self.option_start = self.list.len();
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.option_start = 0;
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// The part of the term at `index`, unless it stands for an option that has none.
    #[inline]
    pub fn part(&self, index: usize) -> Option<Part<B>> {
        let term = &self.list[index];
        (!term.is_known).then_some(term.part)
    }

    #[inline]
    pub fn ends_option(&self, index: usize) -> bool {
        self.list.get(index + 1).is_none_or(|next| next.starts_option)
    }

    /// Adds to `options` the value of each option in `range`, whose terms are all summed.
    #[inline]
    pub(super) fn collect_options(&self, range: Range<usize>, options: &mut Options) {
        let mut ends_option = true;
        for term in self.list[range].iter().rev() {
            if ends_option && !options.contains(&term.value) {
                options.push(term.value);
            }
            ends_option = term.starts_option;
        }
    }
}
