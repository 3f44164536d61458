//! Any patterns, as the rules of a search for the winner.

use super::planes::{LARGEST_HALF, Planes};
use super::searching::CompiledRules;
use super::studied::Studied;
use crate::contest::{Appraisal, Arena, Board, ContestRules, PositionKey, Reach, hash};
use crate::geometry::bits::{Bits, holds_rectangle};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::search::{Part, SearchRules};
use alloc::boxed::Box;
use alloc::rc::Rc;
use math::{Player, Sides};

// In cells. They are cautious, since nothing is known of what a value costs under a user's rules.
const REACH_ON_STRIP: Reach = Reach { small: 12, beside_larger: 18 };
const REACH_ON_GRID: Reach = Reach { small: 7, beside_larger: 10 };

pub(super) fn arena(rules: &Rc<Studied>, board: &Board) -> Box<dyn Arena> {
    let fits_one_word = holds_rectangle::<u64>(board.rows, board.columns);
    let symbols = rules.patterns.live_symbols.len();
    if symbols <= 2 && fits_one_word {
        board.arena(Box::new(AnyPatterns::<u64, 1>::new(rules, board)))
    } else if symbols <= 4 && fits_one_word {
        board.arena(Box::new(AnyPatterns::<u64, 2>::new(rules, board)))
    } else if holds_rectangle::<u128>(board.rows, board.columns) {
        board.arena(Box::new(AnyPatterns::<u128, LARGEST_HALF>::new(rules, board)))
    } else {
        board.arena(Box::new(AnyPatterns::<Wide, LARGEST_HALF>::new(rules, board)))
    }
}

struct AnyPatterns<B, const HALF: usize> {
    compiled: CompiledRules<B, HALF>,
    is_strip: bool,
    keeps_value_when_half_turned: bool,
    swapping_colours_negates: bool,
    is_impartial: bool,
}

impl<B: Bits, const HALF: usize> AnyPatterns<B, HALF> {
    fn new(rules: &Rc<Studied>, board: &Board) -> Self {
        let compiled = CompiledRules::new(rules.clone(), board.columns + 1);
        Self {
            is_strip: board.rows == 1,
            keeps_value_when_half_turned: rules.symmetries.keep_value_when_half_turned(),
            swapping_colours_negates: compiled.swapping_colours_negates(),
            is_impartial: rules.symmetries.are_impartial(),
            compiled,
        }
    }
}

impl<B: Bits, const HALF: usize> ContestRules<[B; HALF]> for AnyPatterns<B, HALF> {
    fn search_rules(&self) -> &dyn SearchRules<[B; HALF]> {
        &self.compiled
    }

    fn part(&self, grid: &Grid, cells: &[Cell]) -> Part<[B; HALF]> {
        self.compiled.part(grid, cells)
    }

    fn size(&self, part: Part<[B; HALF]>) -> u32 {
        Planes::of_part(part).cells().count()
    }

    fn reach(&self) -> Reach {
        if self.is_strip { REACH_ON_STRIP } else { REACH_ON_GRID }
    }

    /// Reversing the bits makes a half turn, which mirrors a strip.
    fn quick_keys(&self, part: Part<[B; HALF]>) -> Sides<PositionKey> {
        let mut turned = part;
        if self.keeps_value_when_half_turned {
            let distance = B::CAPACITY - 1 - Planes::of_part(part).cells().highest();
            for set in turned.left.iter_mut().chain(&mut turned.right) {
                *set = set.reversed() >> distance;
            }
        }
        let key_from = |first: Player| {
            let halves = |image: Part<[B; HALF]>| (image[first], image[first.opponent()]);
            hash(&halves(part).min(halves(turned)))
        };
        let left = key_from(Player::Left);
        let right =
            if self.swapping_colours_negates { key_from(Player::Right) } else { hash(&left) };
        Sides { left, right }
    }

    fn has_further_symmetries(&self) -> bool {
        !(self.is_strip && self.keeps_value_when_half_turned)
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }

    fn appraise(&self, part: Part<[B; HALF]>) -> Appraisal {
        Appraisal::by_moves(self.compiled.stamps.move_counts(&Planes::of_part(part)))
    }
}
